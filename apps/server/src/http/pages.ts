import { sep } from 'node:path'
import fastifyStatic from '@fastify/static'
import { SECTIONS, type RefusalCode } from '@tenk/protocol'
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { Config } from '../lib/config.ts'
import { Refused } from '../lib/refused.ts'
import type { Records } from '../rooms/records.ts'
import type { Room } from '../rooms/room.ts'
import { firstSeatOf } from '../rooms/state/seats.ts'
import { answerError, refuse, statusOf } from './errors.ts'
import { headOf, isolated, type Preview } from './head.ts'
import { askerOf, type Asker } from './router.ts'
import type { WebClient } from './web-client.ts'

const HOME: Preview = {
  title: '10,000',
  description: 'Play the dice game 10,000 with up to nine others, each on their own device.',
}

function invitation({ code, state: { table } }: Room): Preview {
  const host = table.host && firstSeatOf(table, table.host)
  return {
    title: `${host ? `${isolated(host.name)} invites you` : 'You are invited'} to play 10,000`,
    description: `Take a seat at table ${code}. There is no account to make and nothing to install.`,
  }
}

const review = (players: string[]): Preview => ({
  title: `A game of 10,000: ${players.map(isolated).join(', ')}`,
  description: 'Was it luck or judgement? See how the game turned, and check its dice.',
})

/** The route under which the static files are served. */
const FILES = '/*'

export const isForFile = (request: FastifyRequest) => request.routeOptions.url === FILES

const wantsPage = ({ headers, url }: FastifyRequest) =>
  headers.accept?.includes('text/html') && !url.startsWith('/api/')

export interface PageNeeds {
  config: Config
  web: WebClient
  records: Records
  findRoom(asker: Asker, typedCode: string): Promise<Room | RefusalCode>
}

export async function pages(http: FastifyInstance, context: PageNeeds): Promise<void> {
  const { folder, page, build } = context.web
  const hidden = { schema: { hide: true }, errorHandler }

  function send(request: FastifyRequest, reply: FastifyReply, preview: Preview, status = 200) {
    if (page === null) return refuse(reply, 'not_found', 'The web client has not been built.')
    const [path = '/'] = request.url.split('?')
    const head = headOf(preview, { path, build, root: askerOf(request, context.config).root })
    if (path !== '/') void reply.header('x-robots-tag', 'noindex')
    // A function, because `$&` in a name means something to a replacement string.
    return reply
      .code(status)
      .type('text/html; charset=utf-8')
      .send(page.replace('<!--head-->', () => head))
  }

  /** The page waits out an outage by itself, unless a proxy replaces it with one of its own. */
  const sendWithout = (request: FastifyRequest, reply: FastifyReply, why: RefusalCode) =>
    send(
      request,
      reply,
      HOME,
      why === 'unavailable' || why === 'room_private' ? 200 : statusOf(why),
    )

  /** A person who is refused, as for asking too often, gets the page, which can say so and try again. */
  function errorHandler(
    error: FastifyError | Refused,
    request: FastifyRequest,
    reply: FastifyReply,
  ) {
    if (error instanceof Refused && wantsPage(request)) void sendWithout(request, reply, error.code)
    else void answerError(error, request, reply)
  }

  type Link = { Params: { key: string } }

  async function roomPage(request: FastifyRequest<Link>, reply: FastifyReply) {
    // Some messengers escape the # of a seat link, which makes its key part of the path.
    const [code = ''] = request.params.key.split('#')
    const room = await context.findRoom(askerOf(request, context.config), code)
    return typeof room === 'string'
      ? sendWithout(request, reply, room)
      : send(request, reply, invitation(room))
  }

  async function gamePage(request: FastifyRequest<Link>, reply: FastifyReply) {
    const record = await context.records
      .find(request.params.key)
      .catch(() => 'unavailable' as const)
    if (typeof record === 'string') return sendWithout(request, reply, record)
    if (record.sealed) return send(request, reply, HOME)
    return send(request, reply, review(record.match.players.map(({ name }) => name)))
  }

  // People change a link's case, and messengers take the punctuation after it for part of it.
  for (const [section, handler] of [
    ['r', roomPage],
    ['R', roomPage],
    ['g', gamePage],
    ['G', gamePage],
  ] as const) {
    for (const rest of ['', '/:rest']) http.get<Link>(`/${section}/:key${rest}`, hidden, handler)
  }
  http.get('/', hidden, (request, reply) => send(request, reply, HOME))
  http.get('/:page(^[fF][aA][iI][rR]\\W*$)', hidden, (request, reply) => send(request, reply, HOME))

  http.setNotFoundHandler((request, reply) => {
    const section = /^\/([a-z]+)/i.exec(request.url)?.[1]?.toLowerCase()
    if (request.method === 'GET' && SECTIONS.some((each) => each === section))
      return send(request, reply, HOME)
    return wantsPage(request) ? send(request, reply, HOME, 404) : refuse(reply, 'not_found')
  })

  if (page === null) return
  await http.register(fastifyStatic, {
    root: folder,
    index: false,
    preCompressed: true,
    cacheControl: false,
    allowedPath: (path) => !path.endsWith('index.html'),
    setHeaders(reply, path) {
      const hashed = path.startsWith(`${folder}${sep}assets${sep}`)
      void reply.header(
        'cache-control',
        hashed ? 'public, max-age=31536000, immutable' : 'no-cache',
      )
    },
  })
}

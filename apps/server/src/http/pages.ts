import { sep } from 'node:path'
import { gzipSync } from 'node:zlib'
import { negotiate } from '@fastify/accept-negotiator'
import fastifyStatic from '@fastify/static'
import { PLAIN_PAGES_FILE, SLOTS, type PlainPage, type RefusalCode } from '@tenk/protocol'
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { Config } from '../lib/config.ts'
import { Refused } from '../lib/refused.ts'
import type { Records } from '../rooms/records.ts'
import type { Room } from '../rooms/room.ts'
import { firstSeatOf } from '../rooms/state/seats.ts'
import { addressTags, crawlerRoutes, isIndexed, ROBOTS_HEADER } from './crawlers.ts'
import { answerError, refuse, statusOf } from './errors.ts'
import { headOf, isolated, rootFrom, type Preview } from './head.ts'
import { askerOf, type Asker } from './router.ts'
import { isInSection } from './sections.ts'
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

const HTML = 'text/html; charset=utf-8'
const HEAD = '<!--head-->'
const BODY = /(?<=<body>).*(?=<\/body>)/s
const LANGUAGE = /(?<=<html lang=")\w+/

/** It passes a function, because `$&` in a name means something to a replacement string. */
const fill = (html: string, slot: string | RegExp, text: string) => html.replace(slot, () => text)

/** The route under which the static files are served. */
const FILES = '/*'

export const isForFile = (request: FastifyRequest) => request.routeOptions.url === FILES

const wantsPage = ({ headers, url }: FastifyRequest) =>
  headers.accept?.includes('text/html') && !url.startsWith('/api/')

/** Whether `path` is a page's but for its case, and the punctuation that a sentence has left after it. */
const isMistyped = (path: string, page: string) =>
  new RegExp(`^/${page}(%[\\da-f]{2}|[^a-z\\d%])*$`, 'i').test(path)

export interface PageNeeds {
  config: Config
  web: WebClient
  /** The operator's text, as HTML. */
  about: string | null
  records: Records
  findRoom(asker: Asker, typedCode: string): Promise<Room | RefusalCode>
}

export async function pages(http: FastifyInstance, context: PageNeeds): Promise<void> {
  const { config, about } = context
  const { folder, page, plain, build } = context.web
  const { frame, styles } = plain
  const hidden = { schema: { hide: true }, errorHandler }

  function headFor(request: FastifyRequest, preview: Preview): string {
    const [path = '/'] = request.url.split('?')
    const { root } = askerOf(request, config)
    return headOf(preview, { path, build, root, hasAbout: about !== null })
  }

  function send(request: FastifyRequest, reply: FastifyReply, preview: Preview, status = 200) {
    if (page === null) return refuse(reply, 'not_found', 'The web client has not been built.')
    return reply
      .code(status)
      .type(HTML)
      .send(fill(page, HEAD, headFor(request, preview)))
  }

  function sendPlain(request: FastifyRequest, reply: FastifyReply, shown: PlainPage) {
    const isHome = shown.kind === 'home'
    // The game takes the home page's place, so a player has no use for these styles.
    const head = [headFor(request, shown), isHome ? `<noscript>${styles}</noscript>` : styles]
    if (isIndexed(shown, config)) {
      head.push(...addressTags(shown, askerOf(request, config).root))
      reply.removeHeader(ROBOTS_HEADER)
    }
    const linked = fill(shown.body, SLOTS.aboutLink, about === null ? '' : shown.aboutLink)
    // Under the page's base, a link to one of its own headings would lead to the home page.
    const text = about?.replaceAll('<a href="#', `<a href="${shown.path}#`) ?? ''
    const body = fill(linked, SLOTS.aboutText, text)
    const empty = fill(isHome && page ? page : frame, LANGUAGE, shown.language)
    const html = fill(fill(empty, BODY, body), HEAD, head.join('\n'))

    // Compressed, the home page with its text is smaller than an empty one that is not.
    void reply.type(HTML).header('vary', 'accept-encoding')
    return negotiate(request.headers['accept-encoding'] ?? '', ['gzip'])
      ? reply.header('content-encoding', 'gzip').send(gzipSync(html))
      : reply.send(html)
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
    const room = await context.findRoom(askerOf(request, config), code)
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
  const served = plain.pages.filter(({ kind }) => kind !== 'about' || about !== null)
  for (const each of served) {
    http.get(`/${each.path}`, hidden, (request, reply) => sendPlain(request, reply, each))
  }
  if (plain.pages.length === 0)
    http.get('/', hidden, (request, reply) => send(request, reply, HOME))
  crawlerRoutes(http, config, plain.pages)
  http.get('/:page(^[fF][aA][iI][rR]\\W*$)', hidden, (request, reply) => send(request, reply, HOME))

  http.setNotFoundHandler((request, reply) => {
    if (['GET', 'HEAD'].includes(request.method)) {
      if (isInSection(request.url)) return send(request, reply, HOME)
      const [path = '/'] = request.url.split('?')
      const meant = served.find((each) => each.path && isMistyped(path, each.path))
      if (meant) return reply.redirect(rootFrom(path) + meant.path, 301)
    }
    return wantsPage(request) ? send(request, reply, HOME, 404) : refuse(reply, 'not_found')
  })

  if (page === null) return
  await http.register(fastifyStatic, {
    root: folder,
    index: false,
    preCompressed: true,
    cacheControl: false,
    allowedPath: (path) => !['index.html', PLAIN_PAGES_FILE].some((name) => path.endsWith(name)),
    setHeaders(reply, path) {
      const hashed = path.startsWith(`${folder}${sep}assets${sep}`)
      void reply.header(
        'cache-control',
        hashed ? 'public, max-age=31536000, immutable' : 'no-cache',
      )
    },
  })
}

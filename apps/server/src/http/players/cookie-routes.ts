import fastifyCookie from '@fastify/cookie'
import { cookieRequestSchema, errorSchema, profileSchema, restoredSchema } from '@tenk/protocol'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { DAY_MS, SECOND_MS } from '../../lib/clock.ts'
import { limitedTo, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { callerOf, checkSameOrigin, profileOf } from './caller.ts'

/** Version 1.1 set the cookie under this very name. */
const COOKIE = 'tenk_player'
/** How many of a browser's cookies are tried. */
const COOKIES_TRIED = 8
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = (400 * DAY_MS) / SECOND_MS

const body = z.nullish(cookieRequestSchema)
const noContent = { 204: z.undefined(), default: errorSchema }

/** A browser sends a cookie to every port of a host name, so the port that it sees is in the name. */
function cookieName({ headers: { origin = '' }, protocol, host }: FastifyRequest): string {
  const site = [origin, `${protocol}://${host}`].find((url) => URL.canParse(url))
  const url = new URL(site ?? 'http://localhost')
  return `${COOKIE}_${url.port || (url.protocol === 'https:' ? 443 : 80)}`
}

/** The routes that read, set or clear the cookie. No other can see it. */
export async function cookieRoutes(http: FastifyInstance, context: HttpContext): Promise<void> {
  const { config, limits, players } = context
  await http.register(fastifyCookie)

  const publicRoot = new URL(config.PUBLIC_URL ?? 'http://localhost/').pathname
  const attributes = (request: FastifyRequest, path = publicRoot) => ({
    path,
    httpOnly: true,
    sameSite: 'strict' as const,
    // A browser drops a secure cookie that comes over plain HTTP. Only it knows what it used.
    secure: (request.headers.origin ?? `${request.protocol}:`).startsWith('https:'),
  })

  /** One under another name still counts if it is this server's, which may have changed its port. */
  function cookieOf(request: FastifyRequest) {
    const others = Object.keys(request.cookies).filter((name) => name.startsWith(COOKIE))
    const names = [...new Set([cookieName(request), ...others])].slice(0, COOKIES_TRIED)
    return players.cookies.firstKnown(names.flatMap((name) => request.cookies[name] ?? []))
  }

  typed(http).post(
    '/api/me/restore',
    {
      schema: {
        summary: 'Link a fresh token to the player of this browser’s cookie, if it has one',
        security: WITH_TOKEN,
        body,
        response: { 200: restoredSchema, default: errorSchema },
      },
    },
    async (request) => {
      checkSameOrigin(request, context)
      const caller = callerOf(request, request.body?.installed)
      const restored = await players.cookies.restore(caller, await cookieOf(request))
      return { profile: restored ? await profileOf(caller, context) : null }
    },
  )

  typed(http).post(
    '/api/me/cookie',
    {
      config: limitedTo(limits.profileChangesPerAddress),
      schema: {
        summary: 'Try this browser’s cookie as restore does, and then set or renew it',
        security: WITH_TOKEN,
        body,
        response: { 200: profileSchema, default: errorSchema },
      },
    },
    async (request, reply) => {
      checkSameOrigin(request, context)
      const caller = callerOf(request, request.body?.installed)
      const sent = await cookieOf(request)
      const cookie = await players.cookies.renew(caller, sent)
      const profile = await profileOf(caller, context)
      const options = attributes(request, request.body?.root)
      reply.setCookie(cookieName(request), cookie, { ...options, maxAge: COOKIE_SECONDS })
      if (sent && request.cookies[COOKIE] === sent) reply.clearCookie(COOKIE, options)
      return reply.send(profile)
    },
  )

  typed(http).post(
    '/api/me/forget',
    {
      config: limitedTo(limits.linkChangesPerAddress),
      schema: {
        summary: 'Take this device from its player, and clear its cookie',
        security: WITH_TOKEN,
        body,
        response: noContent,
      },
    },
    async (request, reply) => {
      await players.devices.forget(callerOf(request))
      const options = attributes(request, request.body?.root)
      return reply.clearCookie(cookieName(request), options).code(204).send()
    },
  )

  typed(http).delete(
    '/api/me',
    {
      config: limitedTo(limits.linkChangesPerAddress),
      schema: { summary: 'Erase this player', security: WITH_TOKEN, response: noContent },
    },
    async (request, reply) => {
      await players.erasure.erase(callerOf(request).device)
      return reply.clearCookie(cookieName(request), attributes(request)).code(204).send()
    },
  )
}

import fastifyCookie from '@fastify/cookie'
import { cookieRequestSchema, errorSchema, profileSchema, restoredSchema } from '@tenk/protocol'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { DAY_MS, SECOND_MS } from '../../lib/clock.ts'
import { limitedTo, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { callerOf, checkSameOrigin, profileOf } from './caller.ts'

const COOKIE = 'tenk_player'
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = (400 * DAY_MS) / SECOND_MS

const body = z.nullish(cookieRequestSchema)
const noContent = { 204: z.undefined(), default: errorSchema }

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
      const restored = await players.cookies.restore(caller, request.cookies[COOKIE])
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
      const cookie = await players.cookies.renew(caller, request.cookies[COOKIE])
      const profile = await profileOf(caller, context)
      const options = { ...attributes(request, request.body?.root), maxAge: COOKIE_SECONDS }
      return reply.setCookie(COOKIE, cookie, options).send(profile)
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
      return reply.clearCookie(COOKIE, attributes(request, request.body?.root)).code(204).send()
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
      return reply.clearCookie(COOKIE, attributes(request)).code(204).send()
    },
  )
}

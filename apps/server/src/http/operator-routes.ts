import { errorSchema } from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { isSameSecret } from '../lib/fingerprint.ts'
import { rootUrl, typed, type HttpContext } from './context.ts'
import { HttpRefusal } from './errors.ts'

const okSchema = z.object({ ok: z.literal(true) })
const OK = { ok: true } as const
const unlimited = { unlimited: true }

export function operatorRoutes(http: FastifyInstance, context: HttpContext): void {
  typed(http).get(
    '/healthz',
    { config: unlimited, schema: { summary: 'The process lives', response: { 200: okSchema } } },
    () => OK,
  )

  typed(http).get(
    '/readyz',
    {
      config: unlimited,
      schema: { summary: 'Games can be served', response: { 200: okSchema, 503: errorSchema } },
    },
    async () => {
      if (await context.isReady()) return OK
      throw new HttpRefusal('unavailable')
    },
  )

  http.get('/api/openapi.json', { schema: { hide: true } }, (request) => ({
    ...http.swagger(),
    servers: [{ url: rootUrl(request, context.config).slice(0, -1) }],
  }))

  const token = context.config.METRICS_TOKEN
  const registry = context.metrics?.registry
  if (!token || !registry) return
  http.get('/metrics', { schema: { hide: true } }, async (request, reply) => {
    const given = request.headers.authorization?.replace(/^bearer\s+/i, '') ?? ''
    if (!isSameSecret(given, token)) {
      throw new HttpRefusal('wrong_password', 'Send METRICS_TOKEN as a bearer token.')
    }
    return reply.type(registry.contentType).send(await registry.metrics())
  })
}

import type { FastifyInstance } from 'fastify'
import type { Config } from '../lib/config.ts'
import { isSameSecret } from '../lib/fingerprint.ts'
import type { Metrics } from '../lib/metrics.ts'
import { Refused } from '../lib/refused.ts'
import { askerOf } from './router.ts'

/** The two routes that describe the server, and so are not part of the contract themselves. */
export function operatorRoutes(
  http: FastifyInstance,
  { config, metrics }: { config: Config; metrics: Metrics | null },
): void {
  http.get('/api/openapi.json', { schema: { hide: true } }, (request) => ({
    ...http.swagger(),
    servers: [{ url: askerOf(request, config).root.slice(0, -1) }],
  }))

  const token = config.METRICS_TOKEN
  if (!token || !metrics) return
  http.get('/metrics', { schema: { hide: true } }, async (request, reply) => {
    const given = request.headers.authorization?.replace(/^bearer\s+/i, '') ?? ''
    if (!isSameSecret(given, token))
      throw new Refused('wrong_password', 'Send METRICS_TOKEN as a bearer token.')
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics())
  })
}

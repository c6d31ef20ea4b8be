import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import type { FastifyInstance } from 'fastify'
import { LIMITS } from '../../src/features/limits.ts'
import type { Rate } from '../../src/lib/rate.ts'
import { startApp } from './app.ts'
import { METRICS_TOKEN } from './metrics.ts'

export interface Route {
  method: string
  url: string
  rate: Rate
}

/** Every route that a server registers, the pages and those that OpenAPI hides included. */
export async function allRoutes(): Promise<Route[]> {
  const routes: Route[] = []
  const watch = (message: unknown) =>
    (message as { fastify: FastifyInstance }).fastify.addHook('onRoute', (route) => {
      const rate = route.config?.rate ?? LIMITS.requestsPerAddress
      for (const method of [route.method].flat()) {
        if (method !== 'HEAD') routes.push({ method, url: route.url, rate })
      }
    })
  subscribe('fastify.initialization', watch)
  const app = await startApp({ env: { RATE_LIMITS: 'on', METRICS_TOKEN } })
  unsubscribe('fastify.initialization', watch)
  await app.close()
  return routes
}

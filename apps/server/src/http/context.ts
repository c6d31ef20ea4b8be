import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { ZodTypeProvider } from 'fastify-type-provider-zod'
import { clientAddress } from '../lib/addresses.ts'
import type { Strategist } from '../analysis/strategist.ts'
import type { Config } from '../lib/config.ts'
import type { Limits, Rate } from '../lib/limits.ts'
import type { Metrics } from '../lib/metrics.ts'
import type { Door } from '../rooms/door.ts'
import type { Rooms } from '../rooms/rooms.ts'
import type { Store } from '../store/store.ts'
import type { WebClient } from './web-client.ts'

/** What the routes are given. */
export interface HttpContext {
  config: Config
  limits: Limits
  metrics: Metrics | null
  store: Store
  rooms: Rooms
  door: Door
  strategist: Strategist
  web: WebClient
  isReady(): Promise<boolean>
}

export const typed = (http: FastifyInstance) => http.withTypeProvider<ZodTypeProvider>()

/** A route's `config` that holds each address to a rate. */
export function limitedTo({ burst, refillMs }: Rate) {
  return { rateLimit: burst < Infinity && { max: burst, timeWindow: burst * refillMs } }
}

export const rootUrl = (request: FastifyRequest, config: Config) =>
  config.PUBLIC_URL ?? `${request.protocol}://${request.host}/`

export const findRoom = (
  request: FastifyRequest,
  { door, config }: HttpContext,
  typedCode: string,
) => door.open(typedCode, clientAddress(request.raw, config.TRUST_PROXY))

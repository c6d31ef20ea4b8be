import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { ZodTypeProvider } from 'fastify-type-provider-zod'
import { clientAddress } from '../lib/addresses.ts'
import type { Analysis } from '../analysis/analysis.ts'
import type { Clock } from '../lib/clock.ts'
import type { Config } from '../lib/config.ts'
import type { Limits, Rate } from '../lib/limits.ts'
import type { Metrics } from '../lib/metrics.ts'
import type { RoomLookup } from '../rooms/lookup.ts'
import type { Records } from '../rooms/records.ts'
import type { Rooms } from '../rooms/rooms.ts'
import type { WebClient } from './web-client.ts'

/** What the routes are given. */
export interface HttpContext {
  config: Config
  limits: Limits
  metrics: Metrics | null
  clock: Clock
  rooms: Rooms
  lookup: RoomLookup
  records: Records
  analysis: Analysis
  web: WebClient
  /** The game's root as other devices reach it, for a page opened at this host. */
  shareUrl(host: string): string | null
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
  { lookup, config }: HttpContext,
  typedCode: string,
) => lookup.find(typedCode, clientAddress(request.raw, config.TRUST_PROXY))

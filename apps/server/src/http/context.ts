import { handshakeSchema, TOKEN_HEADER } from '@tenk/protocol'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { ZodTypeProvider } from 'fastify-type-provider-zod'
import type { Features } from '../features.ts'
import { clientAddress } from '../lib/addresses.ts'
import type { Config } from '../lib/config.ts'
import type { Rate } from '../lib/rate.ts'
import type { Player } from '../players/players.ts'
import type { RoomLookup } from '../rooms/lookup.ts'
import { HttpRefusal } from './errors.ts'
import type { WebClient } from './web-client.ts'

/** What the routes are given. */
export interface HttpContext extends Features {
  lookup: RoomLookup
  web: WebClient
  /** The game's root as other devices reach it, for a page opened at this host. */
  shareUrl(host: string): string | null
  isReady(): Promise<boolean>
}

export const typed = (http: FastifyInstance) => http.withTypeProvider<ZodTypeProvider>()

/** A route's `config` that holds each address to a rate. */
export const limitedTo = (rate: Rate) => ({ rate })

export const rootUrl = (request: FastifyRequest, config: Config) =>
  config.PUBLIC_URL ?? `${request.protocol}://${request.host}/`

/** A private table is found by the request's token, or by a `key` in its query. */
export async function findRoom(request: FastifyRequest, context: HttpContext, typedCode: string) {
  const { lookup, config, players, clubs } = context
  const token = tokenOf(request)
  const player = token ? await players.of(token) : null
  const { key } = request.query as { key?: unknown }
  return lookup.find(typedCode, clientAddress(request.raw, config.TRUST_PROXY), {
    holders: player?.holders ?? [],
    key: typeof key === 'string' ? key : null,
    isMemberOf: async (club) => player !== null && (await clubs.roleOf(club, player)) !== null,
  })
}

/** The two ways to send a token, as OpenAPI describes them. */
export const TOKEN_SCHEMES = {
  token: { type: 'http', scheme: 'bearer' },
  tokenHeader: { type: 'apiKey', in: 'header', name: TOKEN_HEADER },
} as const

/** A route's `schema.security` that tells OpenAPI of the token. */
export const WITH_TOKEN = Object.keys(TOKEN_SCHEMES).map((scheme) => ({ [scheme]: [] }))

/** Undefined without a well-formed token. Beside the game's own header, `Authorization` is a proxy's. */
export function tokenOf({ headers }: FastifyRequest): string | undefined {
  const given = headers[TOKEN_HEADER] ?? /^bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1]
  return handshakeSchema.shape.token.safeParse(given).data
}

/** Refuses a request without a token. */
export function playerOf(request: FastifyRequest, { players }: HttpContext): Promise<Player> {
  const token = tokenOf(request)
  return token ? players.of(token) : Promise.reject(new HttpRefusal('token_needed'))
}

import type { Readable } from 'node:stream'
import {
  errorSchema,
  handshakeSchema,
  ROUTES,
  solvingSchema,
  TOKEN_HEADER,
  type AnswerOf,
  type ParamsOf,
  type PartOf,
  type Refusal,
  type Route,
  type RouteName,
  type RouteOf,
} from '@tenk/protocol'
import type { FastifyContextConfig, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { clientAddress } from '../lib/addresses.ts'
import type { Config } from '../lib/config.ts'
import type { Rate } from '../lib/rate.ts'
import { orRefuse, Refused } from '../lib/refused.ts'

/** Who is asking, and from where. */
export interface Asker {
  /** Undefined without a well-formed token. */
  token: string | undefined
  /** What limits count the request under. */
  address: string
  /** The game's root as the asker sees it, ending in a slash. */
  root: string
  /** A private table's key, from the query. */
  key: string | null
}

/** A request that has passed its route's checks. */
type Call<Name extends RouteName> = Asker & {
  params: ParamsOf<Name>
  query: PartOf<Name, 'query'>
  body: PartOf<Name, 'body'>
  request: FastifyRequest
  reply: FastifyReply
} & (RouteOf<Name> extends { token: 'needed' | 'member' } ? { token: string } : unknown)

/** The answer of a route that `solves`, while it does. */
export class Solving<Estimate = never> {
  readonly code = 'solving'
  readonly message = 'These rules are still being solved. Ask again.'

  constructor(
    readonly progress: number,
    readonly estimate?: Estimate,
  ) {}
}

/** The answer of a route that `waits`, while it does. */
export class Waiting {
  constructor(readonly body: object) {}
}

/** A stream is sent as it is. What a route without an answer gives is dropped, unless it refuses. */
type Outcome<Name extends RouteName> =
  RouteOf<Name> extends { answer: unknown } | { file: string }
    ? AnswerOf<Name> | Refusal | Readable | Solving<AnswerOf<Name>> | Waiting
    : unknown

type Serve = <Name extends RouteName>(
  name: Name,
  handler: (call: Call<Name>) => Outcome<Name> | Promise<Outcome<Name>>,
) => void

/** Gives a route of `ROUTES` its handler. Those that name no rate share the general one. */
export interface Router extends Serve {
  /** Holds each address to a rate, at each route by itself. */
  limitedTo(rate: Rate): Serve
  /** For a health check, which is answered however busy the server is. */
  unlimited: Serve
}

/** The two ways to send a token, as OpenAPI describes them. */
export const TOKEN_SCHEMES = {
  token: { type: 'http', scheme: 'bearer' },
  tokenHeader: { type: 'apiKey', in: 'header', name: TOKEN_HEADER },
} as const
const WITH_TOKEN = Object.keys(TOKEN_SCHEMES).map((scheme) => ({ [scheme]: [] }))

export function askerOf(request: FastifyRequest, config: Config): Asker {
  const { headers, protocol, host, raw } = request
  // Beside the game's own header, `Authorization` is a proxy's.
  const given = headers[TOKEN_HEADER] ?? /^bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1]
  const { key } = request.query as { key?: unknown }
  return {
    token: handshakeSchema.shape.token.safeParse(given).data,
    address: clientAddress(raw, config.TRUST_PROXY),
    root: config.PUBLIC_URL ?? `${protocol}://${host}/`,
    key: typeof key === 'string' ? key : null,
  }
}

const statusOf = ({ answer, file, creates }: Route) =>
  creates ? 201 : (answer ?? file) ? 200 : 204

function schemaOf(url: string, route: Route) {
  const { summary, token, query, body, answer, solves, file } = route
  const params = Array.from(url.matchAll(/:(\w+)/g), ([, name = '']) => [name, z.string()] as const)
  return {
    summary,
    ...(token && { security: token === 'optional' ? [{}, ...WITH_TOKEN] : WITH_TOKEN }),
    ...(params.length > 0 && {
      params: z.object({ ...Object.fromEntries(params), ...route.params }),
    }),
    ...(query && { querystring: query }),
    ...(body ? { body } : route.upload && { consumes: ['application/octet-stream'] }),
    response: {
      ...(!file && { [statusOf(route)]: answer ?? z.undefined() }),
      ...(solves && answer && { 202: solvingSchema(answer) }),
      ...(route.waits && { 202: route.waits }),
      default: errorSchema,
    },
  }
}

/** Serves `ROUTES` with the handlers that `addRoutes` gives. It throws if one is missing. */
export function serveRoutes(
  http: FastifyInstance,
  config: Config,
  addRoutes: (route: Router) => void,
): void {
  const unserved = new Set(Object.keys(ROUTES))
  const serveWith =
    (limits: FastifyContextConfig): Serve =>
    (name, handle) => {
      const route: Route = ROUTES[name]
      const [method = '', url = ''] = name.split(' ')
      unserved.delete(name)

      async function handler(request: FastifyRequest, reply: FastifyReply) {
        const asker = askerOf(request, config)
        if (!asker.token && route.token === 'needed') throw new Refused('token_needed')
        if (!asker.token && route.token === 'member') throw new Refused('not_member')
        const { params, query, body } = request
        const call = { ...asker, params, query, body, request, reply } as Call<typeof name>
        const outcome = orRefuse<unknown>(await handle(call))
        if (outcome instanceof Waiting) return reply.code(202).send(outcome.body)
        const status = outcome instanceof Solving ? 202 : statusOf(route)
        if (route.file) void reply.type(route.file)
        return reply.code(status).send(status === 204 ? undefined : outcome)
      }
      const schema = schemaOf(url, route)
      const { upload } = route
      http.route({ method, url, config: { ...limits, upload }, bodyLimit: upload, schema, handler })
    }

  const limitedTo = (rate: Rate) => serveWith({ rate })
  addRoutes(Object.assign(serveWith({}), { limitedTo, unlimited: serveWith({ unlimited: true }) }))
  if (unserved.size > 0)
    throw new Error(`These routes have no handler: ${[...unserved].join(', ')}`)
}

import cookie from '@fastify/cookie'
import helmet from '@fastify/helmet'
import swagger from '@fastify/swagger'
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify'
import { jsonSchemaTransform, serializerCompiler } from 'fastify-type-provider-zod'
import { SECOND_MS, type Clock } from '../lib/clock.ts'
import { explain } from '../lib/explain.ts'
import type { Limits } from '../lib/limits.ts'
import type { Metrics } from '../lib/metrics.ts'
import { Refused } from '../lib/refused.ts'
import { VERSION } from '../lib/version.ts'
import { limitConnections } from './connections.ts'
import { ROBOTS_HEADER } from './crawlers.ts'
import { answerError } from './errors.ts'
import { limitRequests } from './limits.ts'
import { subPathOf } from './listener.ts'
import { operatorRoutes } from './operator-routes.ts'
import { pages, type PageNeeds } from './pages.ts'
import { serveRoutes, TOKEN_SCHEMES, type Router } from './router.ts'
import type { WebClient } from './web-client.ts'
import * as z from 'zod'

/** No upgrade-insecure-requests, which blanks the page on a plain-HTTP LAN address. */
const contentPolicy = ({ scriptHashes }: WebClient) => ({
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'", ...scriptHashes],
  imgSrc: ["'self'", 'data:'],
  baseUri: ["'self'"],
  formAction: ["'self'"],
  objectSrc: ["'none'"],
  frameAncestors: ["'none'"],
})

function readBodies(http: FastifyInstance): void {
  // An empty body counts as none, whatever its type says.
  const parseJson = http.getDefaultJsonParser('error', 'error')
  http.removeAllContentTypeParsers()
  http.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) =>
      body === '' ? done(null, undefined) : void parseJson(request, body, done),
  )
  http.addContentTypeParser(
    'application/octet-stream',
    { parseAs: 'buffer' },
    (request, body, done) =>
      request.routeOptions.config.upload
        ? done(null, body)
        : done(new Refused('bad_request', 'Send the body as application/json.')),
  )
  http.setValidatorCompiler<z.core.$ZodType>(({ schema }) => (input) => {
    const { data, error } = z.safeParse(schema, input)
    return error ? { error: new Refused('bad_request', explain(error)) } : { value: data }
  })
}

function warnOfUntrustedProxy(http: FastifyInstance): void {
  let warned = false
  http.addHook('onRequest', (request, _, done) => {
    if (!warned && request.headers['x-forwarded-for']) {
      warned = true
      http.log.warn('A proxy is in front but TRUST_PROXY is unset, so all players share its limits')
    }
    done()
  })
}

interface Needs extends PageNeeds {
  limits: Limits
  clock: Clock
  log: FastifyBaseLogger
  metrics: Metrics | null
}

export async function createHttp(
  context: Needs,
  addRoutes: (route: Router) => void,
): Promise<FastifyInstance> {
  const { config, limits, log } = context
  const http = Fastify({
    loggerInstance: log,
    // Addresses hold room codes and game ids, which let people in.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.TRUST_PROXY,
    bodyLimit: limits.bodyBytes,
    requestTimeout: 30 * SECOND_MS,
    forceCloseConnections: true,
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: (error, request, reply) => void answerError(error, request, reply),
  })
  readBodies(http)
  http.setSerializerCompiler(serializerCompiler).setErrorHandler(answerError)
  http.addHook('onRequest', (_, reply, done) => {
    void reply.header('cache-control', 'no-store').header(ROBOTS_HEADER, 'noindex')
    done()
  })
  if (!config.TRUST_PROXY) warnOfUntrustedProxy(http)

  await http.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: contentPolicy(context.web) },
    // Whether a whole domain is HTTPS-only is for its owner to say, at the proxy.
    strictTransportSecurity: false,
    // Browsers ignore these over plain HTTP, and complain of them.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xFrameOptions: { action: 'deny' },
  })
  limitConnections(http, context)
  limitRequests(http, context)
  await http.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: '10,000', version: VERSION },
      components: { securitySchemes: TOKEN_SCHEMES },
    },
    transform: jsonSchemaTransform,
  })

  const subPath = subPathOf(config.PUBLIC_URL)
  http.addHook('onRequest', (request, reply, done) => {
    if (subPath !== '' && request.url === subPath) void reply.redirect(`${subPath}/`)
    else done()
  })
  await http.register(cookie)
  serveRoutes(http, config, addRoutes)
  operatorRoutes(http, context)
  await pages(http, context)
  return http
}

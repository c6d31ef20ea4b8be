import { Readable } from 'node:stream'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { clientAddress } from '../lib/addresses.ts'
import { Allowance } from '../lib/allowance.ts'
import { SECOND_MS, type Clock } from '../lib/clock.ts'
import type { Config } from '../lib/config.ts'
import type { Limits } from '../lib/limits.ts'
import type { Rate } from '../lib/rate.ts'
import { Refused } from '../lib/refused.ts'
import { Tally } from '../lib/tally.ts'
import { isForFile } from './pages.ts'
import { whenGone } from './connections.ts'
import { Turns, type Turn } from './turns.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For each address, at this route alone. Routes that name none share the general rate. */
    rate?: Rate
    /** The most bytes of a body that may be large. */
    upload?: number | undefined
    /** A health check is answered however busy the server is. */
    unlimited?: boolean
  }
}

/** A request, from its headers until its answer has left or its connection has closed. */
interface InHand {
  address: string
  turn?: Turn
  unreadBytes: number
  /** Set once the answer is being sent. */
  cutOff?: NodeJS.Timeout
  gone: boolean
}

/** HEAD does all the work of GET. */
const routeOf = ({ method, routeOptions }: FastifyRequest) =>
  `${method === 'HEAD' ? 'GET' : method} ${routeOptions.url}`

function tooMany(reply: FastifyReply, waitMs: number): Refused {
  void reply.header('retry-after', Math.max(1, Math.ceil(waitMs / SECOND_MS)))
  return new Refused('rate_limited')
}

/** Holds every route to its limits: how often, how many at once, how much time and how many bytes. */
export function limitRequests(
  http: FastifyInstance,
  { limits, clock, config }: { limits: Limits; clock: Clock; config: Config },
): void {
  const requests = new WeakMap<FastifyRequest, InHand>()
  const places = new Tally()
  const unread = new Tally()
  const uploads = new Tally()
  const work = new Allowance(limits.workMsPerAddress, clock)
  const turns = new Turns(limits, clock, (address, ms) => work.spend(address, ms))
  const general = new Allowance(limits.requestsPerAddress, clock)
  const byRoute = new Map<string, Allowance>()

  function allowanceFor(request: FastifyRequest): Allowance {
    const { rate } = request.routeOptions.config
    if (!rate) return general
    const allowance = byRoute.get(routeOf(request)) ?? new Allowance(rate, clock)
    byRoute.set(routeOf(request), allowance)
    return allowance
  }

  function takeInHand(request: FastifyRequest, reply: FastifyReply, address: string): void {
    const held: InHand = { address, unreadBytes: 0, gone: false }
    requests.set(request, held)
    places.add(address, 1)
    whenGone(request.socket, reply.raw, () => {
      held.gone = true
      places.add(address, -1)
      unread.add(address, -held.unreadBytes)
      clearTimeout(held.cutOff)
      if (held.turn && held.cutOff) turns.end(held.turn)
      else if (held.turn) turns.withdraw(held.turn)
    })
  }

  /** A large body is let in only while there is memory for it. */
  function takeUpload(request: FastifyRequest, reply: FastifyReply, address: string): boolean {
    const { upload = 0 } = request.routeOptions.config
    const bytes = Number(request.headers['content-length'] ?? upload)
    // One that is too long is refused unread.
    if (bytes <= limits.bodyBytes || bytes > upload) return true
    const isFull =
      uploads.of(address) + bytes > limits.uploadBytesPerAddress ||
      uploads.total + bytes > limits.uploadBytes
    if (isFull) return false
    uploads.add(address, bytes)
    whenGone(request.socket, reply.raw, () => uploads.add(address, -bytes))
    return true
  }

  http.addHook('onRequest', (request, reply, done) => {
    if (request.socket.destroyed) return
    if (request.routeOptions.config.unlimited) return done()
    const address = clientAddress(request.raw, config.TRUST_PROXY)
    const isFull =
      places.of(address) >= limits.requestsInHandPerAddress || places.total >= limits.requestsInHand
    if (isFull || !takeUpload(request, reply, address)) return done(tooMany(reply, 0))
    takeInHand(request, reply, address)
    // Each phone fetches dozens of files, and a family shares one address.
    if (isForFile(request)) return done()
    const allowance = allowanceFor(request)
    done(allowance.take(address) ? undefined : tooMany(reply, allowance.waitMs(address)))
  })

  // The body has been read by now, so a slow sender keeps nobody from their turn.
  http.addHook('preHandler', (request, reply, done) => {
    const held = requests.get(request)
    if (!held || isForFile(request)) return done()
    if (held.gone) return
    const { address } = held
    function start(): void {
      const isBehind =
        unread.of(address) >= limits.unreadBytesPerAddress || unread.total >= limits.unreadBytes
      done(isBehind || work.isSpent(address) ? tooMany(reply, work.waitMs(address)) : undefined)
    }
    held.turn = { address, route: routeOf(request), start }
    turns.add(held.turn)
  })

  http.addHook('onSend', (request, reply, payload, done) => {
    const held = requests.get(request)
    const length = typeof payload === 'string' ? payload.length : reply.getHeader('content-length')
    // An answer of unknown length is made as it is sent, so its work lasts until it has left.
    const isStillAtWork = payload instanceof Readable && length === undefined && !held?.gone
    if (held?.turn && !isStillAtWork) turns.end(held.turn)
    if (held && !held.gone && !held.cutOff) {
      // A file is read from the disk no faster than it is sent.
      held.unreadBytes = isForFile(request) ? 0 : Number(length ?? 0)
      unread.add(held.address, held.unreadBytes)
      held.cutOff = setTimeout(() => request.socket.destroy(), limits.unreadMs).unref()
    }
    done(null, payload)
  })
}

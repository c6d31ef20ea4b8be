import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import type { FastifyInstance } from 'fastify'
import { countedAs } from '../lib/addresses.ts'
import type { Config } from '../lib/config.ts'
import type { Limits } from '../lib/limits.ts'
import { Tally } from '../lib/tally.ts'

/** What Node tells its own parser when a connection is upgraded. */
const STOP_PARSING = 2

const onClose = new WeakMap<Socket, Set<() => void>>()

/** Calls `release` once, when the answer has left or its connection has closed. */
export function whenGone(socket: Socket, response: ServerResponse, release: () => void): void {
  const releases = onClose.get(socket) ?? new Set()
  // An answer that waits behind another is not told when their connection closes.
  if (!onClose.has(socket)) socket.on('close', () => releases.forEach((each) => each()))
  const once = () => void (releases.delete(once) && release())
  onClose.set(socket, releases.add(once))
  response.on('close', once)
}

/**
 * Node parses all that it has read, even from a destroyed socket, and keeps each request until the
 * socket has closed. That can be 5 MB for each connection, and it has no public way to stop.
 */
function cut(socket: Socket & { parser?: { onIncoming: () => number } | null }): void {
  if (socket.parser) socket.parser.onIncoming = () => STOP_PARSING
  socket.destroy()
}

/** Bounds the open connections, and the requests that each may send ahead of its answers. */
export function limitConnections(
  http: FastifyInstance,
  { limits, config }: { limits: Limits; config: Config },
): void {
  const { server } = http
  server.maxConnections = limits.tcpConnections

  const open = new Tally()
  function countIn(socket: Socket): void {
    const address = countedAs(socket.remoteAddress ?? '')
    open.add(address, 1)
    socket.on('close', () => open.add(address, -1))
    if (open.of(address) > limits.tcpConnectionsPerAddress) socket.destroy()
  }
  // Behind a proxy every connection is the proxy's.
  if (!config.TRUST_PROXY) server.on('connection', countIn)

  const unanswered = new WeakMap<Socket, number>()
  let ahead = 0
  function countAhead({ socket }: IncomingMessage, response: ServerResponse): void {
    const earlier = unanswered.get(socket) ?? 0
    const isAhead = earlier > 0
    // Answers leave in order, so a refusal would only wait in memory behind the others.
    if (earlier >= limits.requestsPerConnection || (isAhead && ahead >= limits.requestsAhead)) {
      return cut(socket)
    }
    function count(change: number): void {
      unanswered.set(socket, (unanswered.get(socket) ?? 0) + change)
      if (isAhead) ahead += change
    }
    count(1)
    whenGone(socket, response, () => count(-1))
  }
  // By then Socket.IO has attached, which hides its own requests from every earlier listener.
  http.addHook('onReady', (done) => {
    server.prependListener('request', countAhead)
    done()
  })
}

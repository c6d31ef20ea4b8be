import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import type { FastifyInstance } from 'fastify'
import { countedAs } from '../../lib/addresses.ts'
import { Tally } from '../../lib/tally.ts'
import type { HttpContext } from '../context.ts'

/** Bounds the open connections, and the requests that each may send ahead of its answers. */
export function limitConnections(http: FastifyInstance, { limits, config }: HttpContext): void {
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
  function countAhead({ socket }: IncomingMessage, response: ServerResponse): void {
    const count = (change: number) => unanswered.set(socket, (unanswered.get(socket) ?? 0) + change)
    // Answers leave in order, so a refusal would only wait in memory behind the others.
    if (unanswered.get(socket) === limits.requestsPerConnection) return void socket.destroy()
    count(1)
    response.on('close', () => count(-1))
  }
  // By then Socket.IO has attached, which hides its own requests from every earlier listener.
  http.addHook('onReady', (done) => {
    server.prependListener('request', countAhead)
    done()
  })
}

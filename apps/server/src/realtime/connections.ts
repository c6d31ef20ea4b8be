import type { IncomingMessage } from 'node:http'
import { clientAddress } from '../lib/addresses.ts'
import { Allowance } from '../lib/allowance.ts'
import type { Clock } from '../lib/clock.ts'
import type { Trust } from '../lib/config.ts'
import type { Limits } from '../lib/limits.ts'
import type { Io, RoomSocket } from './io.ts'

/** One Engine.IO connection, which carries at most one socket. */
type Connection = RoomSocket['conn']

/** How Socket.IO's handshake begins on the wire. */
const HANDSHAKE = '0'

/** A connection would keep its first request for life, cookies and all. Only the host is still needed. */
function forgetRequest(connection: { request: IncomingMessage }): void {
  const { request } = connection
  const headers = { host: request.headers.host }
  // The WebSocket's transport holds on to the request too.
  request.headers = headers
  request.rawHeaders = []
  // Socket.IO reads these two for each handshake.
  connection.request = { headers, connection: request.socket } as IncomingMessage
}

/** Counts connections and all that comes over them, before Socket.IO does any work for it. */
export class SocketConnections {
  private readonly counts = new Map<string, number>()
  private readonly addresses = new WeakMap<Connection, string>()
  private readonly withHandshake = new WeakSet<Connection>()
  private readonly allowed: Record<'connections' | 'packets' | 'packetsPerAddress', Allowance>
  private total = 0
  private opened = 0

  constructor(
    io: Io,
    private readonly limits: Limits,
    clock: Clock,
    trust: Trust | undefined,
  ) {
    this.allowed = {
      connections: new Allowance(limits.linksPerAddress, clock),
      packets: new Allowance(limits.flood, clock),
      packetsPerAddress: new Allowance(limits.floodPerAddress, clock),
    }
    io.engine.on('connection', (connection: Connection & { request: IncomingMessage }) => {
      const address = clientAddress(connection.request, trust)
      forgetRequest(connection)
      if (this.accept(connection, address))
        this.countPackets(connection, String(++this.opened), address)
      else connection.close(true)
    })
  }

  /** Null if the connection's address has more connections than it may. */
  addressOf(connection: Connection): string | null {
    const address = this.addresses.get(connection)
    if (address === undefined) return null
    return (this.counts.get(address) ?? 0) > this.limits.connectionsPerAddress ? null : address
  }

  /** The connection's handshake was refused or its socket has left, so it may send another. */
  endHandshake(connection: Connection): void {
    this.withHandshake.delete(connection)
  }

  private accept(connection: Connection, address: string): boolean {
    const count = (this.counts.get(address) ?? 0) + 1
    // Up to twice the limit, a connection lives long enough to be told why it is refused.
    const tooMany =
      count > 2 * this.limits.connectionsPerAddress || this.total >= this.limits.connections
    if (tooMany || !this.allowed.connections.take(address)) return false
    this.total++
    this.counts.set(address, count)
    this.addresses.set(connection, address)
    connection.on('close', () => {
      this.total--
      const left = (this.counts.get(address) ?? 1) - 1
      if (left > 0) this.counts.set(address, left)
      else this.counts.delete(address)
    })
    return true
  }

  private countPackets(connection: Connection, id: string, address: string): void {
    const { packets, packetsPerAddress } = this.allowed
    connection.on('packet', ({ type, data }: { type: string; data?: unknown }) => {
      const isHandshake =
        type === 'message' && typeof data === 'string' && data.startsWith(HANDSHAKE)
      const second = isHandshake && this.withHandshake.has(connection)
      if (isHandshake) this.withHandshake.add(connection)
      if (second || !packets.take(id) || !packetsPerAddress.take(address)) connection.close(true)
    })
  }
}

/** Drops each client that has stopped reading. It is made current when it connects again. */
export function dropSlowReaders(io: Io, unsentPushes: number): void {
  for (const { conn } of io.sockets.sockets.values()) {
    // Engine.IO has no public way to ask how much it is holding.
    if ((conn['writeBuffer'] as unknown[]).length > unsentPushes) conn.close(true)
  }
}

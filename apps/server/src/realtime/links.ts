import type { IncomingMessage } from 'node:http'
import { clientAddress } from '../lib/addresses.ts'
import { Allowance } from '../lib/allowance.ts'
import type { Clock } from '../lib/clock.ts'
import type { Trust } from '../lib/config.ts'
import type { Limits } from '../lib/limits.ts'
import type { Io, RoomSocket } from './io.ts'

/** One Engine.IO connection, which carries at most one socket. */
type Link = RoomSocket['conn']

/** How Socket.IO's handshake begins on the wire. */
const HANDSHAKE = '0'

/** A link would keep its first request for life, cookies and all. Only the host is still needed. */
function forgetRequest(link: { request: IncomingMessage }): void {
  const { request } = link
  const headers = { host: request.headers.host }
  // The WebSocket's transport holds on to the request too.
  request.headers = headers
  request.rawHeaders = []
  // Socket.IO reads these two for each handshake.
  link.request = { headers, connection: request.socket } as IncomingMessage
}

/** Counts links and all that comes over them, before Socket.IO does any work for it. */
export class Links {
  private readonly counts = new Map<string, number>()
  private readonly addresses = new WeakMap<Link, string>()
  private readonly withHandshake = new WeakSet<Link>()
  private readonly allowed: Record<'links' | 'packets' | 'packetsPerAddress', Allowance>
  private total = 0
  private opened = 0

  constructor(
    io: Io,
    private readonly limits: Limits,
    clock: Clock,
    trust: Trust | undefined,
  ) {
    this.allowed = {
      links: new Allowance(limits.linksPerAddress, clock),
      packets: new Allowance(limits.flood, clock),
      packetsPerAddress: new Allowance(limits.floodPerAddress, clock),
    }
    io.engine.on('connection', (link: Link & { request: IncomingMessage }) => {
      const address = clientAddress(link.request, trust)
      forgetRequest(link)
      if (this.accept(link, address)) this.countPackets(link, String(++this.opened), address)
      else link.close(true)
    })
  }

  /** Null if the link's address has more links than it may. */
  addressOf(link: Link): string | null {
    const address = this.addresses.get(link)
    if (address === undefined) return null
    return (this.counts.get(address) ?? 0) > this.limits.connectionsPerAddress ? null : address
  }

  /** The link's handshake was refused or its socket has left, so it may send another. */
  endHandshake(link: Link): void {
    this.withHandshake.delete(link)
  }

  private accept(link: Link, address: string): boolean {
    const count = (this.counts.get(address) ?? 0) + 1
    // Up to twice the limit, a link lives long enough to be told why it is refused.
    const tooMany =
      count > 2 * this.limits.connectionsPerAddress || this.total >= this.limits.connections
    if (tooMany || !this.allowed.links.take(address)) return false
    this.total++
    this.counts.set(address, count)
    this.addresses.set(link, address)
    link.on('close', () => {
      this.total--
      const left = (this.counts.get(address) ?? 1) - 1
      if (left > 0) this.counts.set(address, left)
      else this.counts.delete(address)
    })
    return true
  }

  private countPackets(link: Link, id: string, address: string): void {
    const { packets, packetsPerAddress } = this.allowed
    link.on('packet', ({ type, data }: { type: string; data?: unknown }) => {
      const isHandshake =
        type === 'message' && typeof data === 'string' && data.startsWith(HANDSHAKE)
      const second = isHandshake && this.withHandshake.has(link)
      if (isHandshake) this.withHandshake.add(link)
      if (second || !packets.take(id) || !packetsPerAddress.take(address)) link.close(true)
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

import { randomUUID } from 'node:crypto'
import type { Clock } from '../lib/clock.ts'
import type { Io, PresenceReport } from '../realtime/io.ts'
import { NOBODY_ELSEWHERE, type Elsewhere } from '../rooms/presence.ts'
import type { Room } from '../rooms/room.ts'
import type { Rooms } from '../rooms/rooms.ts'

/** A server that has missed three heartbeats is taken to be gone, with all its players. */
const SILENCE_MS = 3500

interface Peer {
  heardAt: number
  rooms: Map<string, Elsewhere>
}

/** Differs when someone has come or gone, or play has paused or resumed. */
const summary = (it?: Elsewhere) =>
  it && `${it.awakeSince === null} ${it.devices.join()} ${it.viewing.join()}`

/** The other servers, as heard through Redis. What they say is repeated, and expires. */
export class Peers {
  private readonly id = randomUUID()
  private readonly peers = new Map<string, Peer>()

  constructor(
    private readonly io: Io,
    private readonly rooms: Rooms,
    private readonly clock: Clock,
  ) {
    io.on('presence', (server, reports, all) => this.hear(server, this.read(reports), all))
    io.on('written', (code) => void rooms.inMemory(code)?.refresh())
  }

  elsewhere(code: string): Elsewhere {
    const reports = [...this.peers.values()].flatMap((peer) => peer.rooms.get(code) ?? [])
    if (reports.length === 0) return NOBODY_ELSEWHERE
    const times = reports.flatMap(({ awakeSince }) => awakeSince ?? [])
    const awakeSince = times.length > 0 ? Math.min(...times) : null
    const viewing = reports.flatMap((report) => report.viewing)
    return { devices: reports.flatMap(({ devices }) => devices), viewing, awakeSince }
  }

  announcePresence(room: Room): void {
    this.io.serverSideEmit('presence', this.id, [this.report(room)], false)
  }

  announceWrite(room: Room): void {
    this.io.serverSideEmit('written', room.code)
  }

  /** Call every second. */
  heartbeat(): void {
    this.io.serverSideEmit(
      'presence',
      this.id,
      this.rooms.withSockets().map((room) => this.report(room)),
      true,
    )
    for (const [server, peer] of this.peers) {
      if (this.clock.elapsed() - peer.heardAt < SILENCE_MS) continue
      this.peers.delete(server)
      this.tellRooms(peer.rooms.keys())
    }
  }

  private report({ code, presence }: Room): [string, PresenceReport] {
    const { awakeSince, sockets, viewing } = presence
    const awakeForMs = awakeSince === null ? null : this.clock.elapsed() - awakeSince
    const devices = [...sockets.keys()]
    return [code, { devices, hidden: devices.filter((it) => !viewing.has(it)), awakeForMs }]
  }

  private read(reports: [string, PresenceReport][]): Peer['rooms'] {
    const now = this.clock.elapsed()
    return new Map(
      reports.map(([code, { devices, hidden = [], awakeForMs }]) => [
        code,
        {
          devices,
          viewing: devices.filter((it) => !hidden.includes(it)),
          awakeSince: typeof awakeForMs === 'number' ? now - awakeForMs : null,
        },
      ]),
    )
  }

  private hear(server: string, reports: Peer['rooms'], all: boolean): void {
    const known = this.peers.get(server)
    const rooms = known?.rooms ?? new Map<string, Elsewhere>()
    const codes = new Set([...reports.keys(), ...(all ? rooms.keys() : [])])
    const changed = [...codes].filter(
      (code) => summary(rooms.get(code)) !== summary(reports.get(code)),
    )
    for (const code of changed) {
      const latest = reports.get(code)
      if (latest) rooms.set(code, latest)
      else rooms.delete(code)
    }
    this.peers.set(server, { heardAt: this.clock.elapsed(), rooms })
    this.tellRooms(changed)
    // A server that has just started should not have to wait to learn who is here.
    if (!known) this.heartbeat()
  }

  private tellRooms(codes: Iterable<string>): void {
    for (const code of codes) this.rooms.inMemory(code)?.setElsewhere(this.elsewhere(code))
  }
}

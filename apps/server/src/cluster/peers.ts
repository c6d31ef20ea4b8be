import { randomUUID } from 'node:crypto'
import type { Clock } from '../lib/clock.ts'
import type { Io } from '../realtime/io.ts'
import { NOBODY_ELSEWHERE, type Elsewhere } from '../rooms/attendance.ts'
import type { Room } from '../rooms/room.ts'
import type { Rooms } from '../rooms/rooms.ts'

/** A server that has missed three heartbeats is taken to be gone, with all its players. */
const SILENCE_MS = 3500

interface Peer {
  heardAt: number
  rooms: Map<string, Elsewhere>
}

const report = ({ code, attendance }: Room): [string, Elsewhere] => [
  code,
  { devices: [...attendance.sockets.keys()], awakeSince: attendance.awakeSince },
]

const gist = (it?: Elsewhere) => it && `${it.awakeSince} ${it.devices.join()}`

/** The other servers, as heard through Redis. What they say is repeated, and expires. */
export class Peers {
  private readonly id = randomUUID()
  private readonly peers = new Map<string, Peer>()

  constructor(
    private readonly io: Io,
    private readonly rooms: Rooms,
    private readonly clock: Clock,
  ) {
    io.on('presence', (server, reports, all) => this.hear(server, new Map(reports), all))
    io.on('written', (code) => void rooms.inMemory(code)?.refresh())
  }

  elsewhere(code: string): Elsewhere {
    const reports = [...this.peers.values()].flatMap((peer) => peer.rooms.get(code) ?? [])
    if (reports.length === 0) return NOBODY_ELSEWHERE
    const times = reports.flatMap(({ awakeSince }) => awakeSince ?? [])
    const awakeSince = times.length > 0 ? Math.min(...times) : null
    return { devices: reports.flatMap(({ devices }) => devices), awakeSince }
  }

  announce(room: Room): void {
    this.io.serverSideEmit('presence', this.id, [report(room)], false)
  }

  nudge(room: Room): void {
    this.io.serverSideEmit('written', room.code)
  }

  /** Call every second. */
  heartbeat(): void {
    this.io.serverSideEmit('presence', this.id, this.rooms.attended().map(report), true)
    for (const [server, peer] of this.peers) {
      if (this.clock.now() - peer.heardAt < SILENCE_MS) continue
      this.peers.delete(server)
      this.pass(peer.rooms.keys())
    }
  }

  private hear(server: string, reports: Peer['rooms'], all: boolean): void {
    const known = this.peers.get(server)
    const rooms = known?.rooms ?? new Map<string, Elsewhere>()
    const codes = new Set([...reports.keys(), ...(all ? rooms.keys() : [])])
    const changed = [...codes].filter((code) => gist(rooms.get(code)) !== gist(reports.get(code)))
    for (const code of changed) {
      const latest = reports.get(code)
      if (latest) rooms.set(code, latest)
      else rooms.delete(code)
    }
    this.peers.set(server, { heardAt: this.clock.now(), rooms })
    this.pass(changed)
    // A server that has just started should not have to wait to learn who is here.
    if (!known) this.heartbeat()
  }

  private pass(codes: Iterable<string>): void {
    for (const code of codes) this.rooms.inMemory(code)?.hear(this.elsewhere(code))
  }
}

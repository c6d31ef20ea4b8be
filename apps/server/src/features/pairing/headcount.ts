import { randomUUID } from 'node:crypto'
import { repeat, SECOND_MS, type Cancel } from '../../lib/clock.ts'
import { fingerprint } from '../../lib/fingerprint.ts'
import { Tally } from '../../lib/tally.ts'
import type { Room } from '../../rooms/room.ts'
import { peopleAt, personAt, playerAt } from '../../rooms/state/seats.ts'
import { phaseOf } from '../../rooms/state/state.ts'
import type { Services } from '../services.ts'

const TOPIC = 'playing'
const REPORT_MS = 2 * SECOND_MS
/** A server that has missed three reports is taken to be gone, with all its players. */
const SILENCE_MS = 3.5 * REPORT_MS
/** 42 bits tell apart all the people that servers can hold, and keep a report short. */
const MARK_LENGTH = 7

/** A mark for each person who is connected to this server, and plays in the room's game. */
function marksIn({ state, presence }: Room): string[] {
  if (phaseOf(state) !== 'playing') return []
  return peopleAt(state.table)
    .filter(
      (seat) => presence.sockets.has(seat.playerId ?? '') && playerAt(state.table, seat.id) >= 0,
    )
    .map((seat) => fingerprint(`${seat.playerId} ${personAt(seat)}`).slice(0, MARK_LENGTH))
}

/** How many people are connected to a game that they play in. Each counts once, on however many servers. */
export class Headcount {
  readonly stop: Cancel
  private readonly server = randomUUID()
  private readonly here = new Map<string, string[]>()
  private readonly elsewhere = new Map<string, { heardAt: number; marks: string[] }>()
  /** In how many of those lists each mark is. */
  private readonly counts = new Tally()
  private hasReported = false

  constructor(
    private readonly services: Pick<Services, 'rooms' | 'broadcast' | 'clock' | 'config'>,
  ) {
    const { rooms, broadcast, clock, config } = services
    rooms.events.on('visited', (room) => this.recount(room))
    rooms.events.on('tableChanged', (room) => this.recount(room))
    broadcast.on(TOPIC, (text) => this.hear(text))
    this.stop = config.REDIS_URL ? repeat(clock, REPORT_MS, () => this.report()) : () => undefined
  }

  get playing(): number {
    return this.counts.size
  }

  private recount(room: Room): void {
    const marks = marksIn(room)
    this.replace(this.here.get(room.code), marks)
    if (marks.length > 0) this.here.set(room.code, marks)
    else this.here.delete(room.code)
  }

  private hear(text: string): void {
    const [server = '', ...marks] = text.split(' ')
    this.replace(this.elsewhere.get(server)?.marks, marks)
    this.elsewhere.set(server, { heardAt: this.services.clock.elapsed(), marks })
  }

  private report(): void {
    const { broadcast, clock } = this.services
    const marks = [...this.here.values()].flat()
    if (marks.length > 0 || this.hasReported)
      broadcast.sendToOthers(TOPIC, [this.server, ...marks].join(' '))
    this.hasReported = marks.length > 0
    for (const [server, { heardAt, marks: gone }] of this.elsewhere) {
      if (clock.elapsed() - heardAt < SILENCE_MS) continue
      this.replace(gone, [])
      this.elsewhere.delete(server)
    }
  }

  private replace(before: string[] | undefined, after: string[]): void {
    for (const mark of after) this.counts.add(mark, 1)
    for (const mark of before ?? []) this.counts.add(mark, -1)
  }
}

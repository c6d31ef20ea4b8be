import { SECOND_MS, type Clock } from '../lib/clock.ts'
import { NOBODY_ELSEWHERE, type Elsewhere } from '../rooms/presence.ts'
import type { Room } from '../rooms/room.ts'
import { readReport, type AnswerMessage, type Report } from './messages.ts'

/** A server that has missed three reports is taken to be gone, with all its players. */
const SILENCE_MS = 3500
/** After this long with no news of a room, anyone may have come and gone on another server. */
const UNWATCHED_MS = 10 * SECOND_MS

/** Differs when someone has come or gone, or play has paused or resumed. */
const summary = (it: Elsewhere) =>
  `${it.awakeSince === null} ${it.playerIds.join()} ${it.viewing.join()}`

/** The other servers that have sockets in one room. It keeps the room's presence up with them. */
export class Others {
  private readonly servers = new Map<string, { heardAt: number; there: Elsewhere }>()
  private watchedAt: number

  constructor(
    private readonly room: Room,
    private readonly clock: Clock,
  ) {
    this.watchedAt = clock.elapsed()
  }

  get any(): boolean {
    return this.servers.size > 0
  }

  /** True if this server was not known to be in the room. */
  hear(server: string, report: Report): boolean {
    const heardAt = this.clock.elapsed()
    const [known, there] = [this.servers.get(server), readReport(report, heardAt)]
    const isEmpty = there.playerIds.length === 0
    if (isEmpty) this.servers.delete(server)
    else this.servers.set(server, { heardAt, there })
    if (summary(there) !== summary(known?.there ?? NOBODY_ELSEWHERE)) this.tellRoom()
    return !known && !isEmpty
  }

  /** Takes the answers to a question in place of all that was known. */
  replace(answers: AnswerMessage[]): void {
    const now = this.clock.elapsed()
    if (now - this.watchedAt > UNWATCHED_MS) this.room.presence.forgetAbsences(now)
    this.watchedAt = now
    this.servers.clear()
    for (const { from, report } of answers)
      this.servers.set(from, { heardAt: now, there: readReport(report, now) })
    this.tellRoom()
  }

  /** Call every second, while this server listens to the room. */
  dropSilent(): void {
    this.watchedAt = this.clock.elapsed()
    const { size } = this.servers
    for (const [server, { heardAt }] of this.servers) {
      if (this.watchedAt - heardAt >= SILENCE_MS) this.servers.delete(server)
    }
    if (this.servers.size < size) this.tellRoom()
  }

  private tellRoom(): void {
    const all = Array.from(this.servers.values(), ({ there }) => there)
    const times = all.flatMap(({ awakeSince }) => awakeSince ?? [])
    this.room.setElsewhere({
      playerIds: all.flatMap(({ playerIds }) => playerIds),
      viewing: all.flatMap(({ viewing }) => viewing),
      awakeSince: times.length > 0 ? Math.min(...times) : null,
    })
  }
}

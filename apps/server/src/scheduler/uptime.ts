import { DAY_MS, MINUTE_MS, repeat, type Cancel, type Clock } from '../lib/clock.ts'
import { DowntimeStore, type Downtime } from '../store/downtimes.ts'
import type { Store } from '../store/store.ts'

const NOTE_EVERY_MS = MINUTE_MS
/** A shorter silence may be only the pause between another server's notes. */
const SHORTEST_MS = 2 * NOTE_EVERY_MS
/** Far longer than any game waits. */
const KEPT_MS = 365 * DAY_MS

/** Knows when no server was running or the store was failing, so that deadlines can leave that time out. */
export class Uptime {
  private readonly stored: DowntimeStore
  private downtimes: Downtime[] = []
  private unsaved: Downtime[] = []
  /** The date less the elapsed time, which changes only when the clock is set. */
  private offset: number
  /** Since when the store has taken no note. Nobody can move meanwhile. */
  private failingSince: number | null = null
  private cancel: Cancel | undefined

  constructor(
    store: Store,
    private readonly clock: Clock,
  ) {
    this.stored = store.part(DowntimeStore)
    this.offset = clock.now() - clock.elapsed()
  }

  async start(): Promise<void> {
    const [from_at, to_at] = [await this.stored.upAt(), this.clock.now()]
    if (from_at !== null && to_at - from_at > SHORTEST_MS) this.unsaved.push({ from_at, to_at })
    await this.save()
    this.cancel = repeat(this.clock, NOTE_EVERY_MS, () => this.save())
  }

  stop(): Promise<void> {
    this.cancel?.()
    return this.cancel ? this.save() : Promise.resolve()
  }

  /**
   * The date at which servers will have been up for `ms` since the date `since`. A later downtime
   * moves it, so a job that was set for it must ask again.
   */
  deadline(since: number, ms: number): number {
    this.noticeLeap()
    let due = since + ms
    let counted = since
    for (const { from_at, to_at } of [...this.downtimes, ...this.pending()]) {
      if (from_at >= due || to_at <= counted) continue
      due += to_at - Math.max(from_at, counted)
      counted = to_at
    }
    return due
  }

  /** The downtimes that the store does not have yet, earliest first. */
  private pending(): Downtime[] {
    const [from_at, to_at] = [this.failingSince, this.clock.now()]
    if (from_at === null || to_at - from_at <= SHORTEST_MS) return [...this.unsaved]
    return [...this.unsaved, { from_at, to_at }].sort((a, b) => a.from_at - b.from_at)
  }

  /** A machine that has slept, or that started without the date, finds that it has leapt ahead. */
  private noticeLeap(): void {
    const now = this.clock.now()
    const offset = now - this.clock.elapsed()
    const leapMs = offset - this.offset
    if (leapMs > SHORTEST_MS) this.unsaved.push({ from_at: now - leapMs, to_at: now })
    this.offset = offset
  }

  /** Never rejects: what is not saved now is saved the next time. */
  private async save(): Promise<void> {
    this.noticeLeap()
    const [saving, at] = [this.pending(), this.clock.now()]
    try {
      for (const downtime of saving) await this.stored.add(downtime, this.clock.now() - KEPT_MS)
      await this.stored.noteUp(this.clock.now())
      this.downtimes = await this.stored.all()
      this.unsaved = this.unsaved.filter((downtime) => !saving.includes(downtime))
      this.failingSince = null
    } catch {
      // The store reports its own failures.
      this.failingSince ??= at
    }
  }
}

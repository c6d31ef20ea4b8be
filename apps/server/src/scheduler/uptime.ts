import { MINUTE_MS, SECOND_MS, type Cancel, type Clock } from '../lib/clock.ts'
import { RunningTimeStore } from '../store/running-time.ts'
import type { Store } from '../store/store.ts'

const NOTE_EVERY_MS = MINUTE_MS
const RETRY_MS = SECOND_MS
/** A shorter silence may be only the pause between another server's notes. */
const SHORTEST_DOWNTIME_MS = 2 * NOTE_EVERY_MS

/** The running time by the store's last note, for a process that is not counting it. */
export async function storedRunningTime(store: Store, date: number): Promise<number> {
  const note = await store.part(RunningTimeStore).read()
  if (!note) return date
  const silenceMs = date - (note.date ?? date)
  return note.ranTo + (silenceMs > 0 && silenceMs <= SHORTEST_DOWNTIME_MS ? silenceMs : 0)
}

/**
 * The clock of every deadline and expiry. It runs only while a server is up and can write, and
 * setting the machine's date does not move it.
 */
export class Uptime {
  private readonly stored: RunningTimeStore
  /** The running time less `Clock.elapsed`. */
  private offset = 0
  /** Where it stands while the store takes no note, since nobody can move meanwhile. */
  private haltedAt: number | null = -Infinity
  /** The date less the running time. */
  private dateOffset = 0
  private cancel: Cancel | undefined

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {
    this.stored = store.part(RunningTimeStore)
  }

  async start(): Promise<void> {
    this.haltedAt = await storedRunningTime(this.store, this.clock.now())
    await this.save()
    this.saveLater()
  }

  async stop(): Promise<void> {
    const { cancel } = this
    this.cancel = undefined
    cancel?.()
    if (cancel) await this.save()
  }

  now(): number {
    return this.haltedAt ?? Math.round(this.clock.elapsed() + this.offset)
  }

  /** The date at which a running time falls, if the server stays up. */
  dateOf(runningTime: number): number {
    const offset = this.clock.now() - this.now()
    // The two clocks tick apart, which must not make one deadline two dates.
    if (Math.abs(offset - this.dateOffset) >= SECOND_MS) this.dateOffset = offset
    return runningTime + this.dateOffset
  }

  private saveLater(): void {
    this.cancel = this.clock.after(this.haltedAt === null ? NOTE_EVERY_MS : RETRY_MS, () => {
      void this.save().then(() => this.cancel && this.saveLater())
    })
  }

  private runFrom(runningTime: number): void {
    this.offset = runningTime - this.clock.elapsed()
    this.haltedAt = null
  }

  /** Never rejects. It also catches up with any server that is ahead. */
  private async save(): Promise<void> {
    const wasHalted = this.haltedAt !== null
    try {
      await this.stored.note(this.now(), this.clock.now())
      const ranTo = wasHalted
        ? await storedRunningTime(this.store, this.clock.now())
        : ((await this.stored.read())?.ranTo ?? -Infinity)
      if (wasHalted || ranTo > this.now()) this.runFrom(Math.max(ranTo, this.now()))
    } catch {
      // The store reports its own failures.
      this.haltedAt = this.now()
    }
  }
}

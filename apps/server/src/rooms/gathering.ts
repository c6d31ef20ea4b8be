import { setTimeout as delay } from 'node:timers/promises'
import type { Clock } from '../lib/clock.ts'

/** Nobody can feel this. It goes by real time, since it spares a real processor. */
const GATHER_MS = 22
/** With fewer tables than this moving, a move would mostly wait alone. */
const CROWD = { tables: 32, withinMs: 200 }

/**
 * While many tables are moving, has their moves wait for each other. They are then decided in a row,
 * while the code is in the processor's cache, and share one commit. A quiet server never waits.
 */
export class Gathering {
  private readonly moving = new Set<string>()
  private countedFrom = -Infinity
  private crowdedUntil = -Infinity
  private gathered: Promise<void> | null = null

  constructor(private readonly clock: Pick<Clock, 'elapsed'>) {}

  /** What a move of this room waits for, if anything. */
  join(room: string): Promise<void> | null {
    const now = this.clock.elapsed()
    if (now >= this.countedFrom + CROWD.withinMs) {
      this.countedFrom = now
      this.moving.clear()
    }
    if (this.moving.add(room).size === CROWD.tables)
      this.crowdedUntil = this.countedFrom + 2 * CROWD.withinMs
    if (now < this.crowdedUntil)
      this.gathered ??= delay(GATHER_MS).then(() => void (this.gathered = null))
    return this.gathered
  }
}

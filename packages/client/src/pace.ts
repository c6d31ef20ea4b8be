const PATIENCE_MS = { least: 1500, most: 20_000 }
/** Until something has been measured. */
const ASSUMED_TRIP_MS = 1000

/**
 * How long to wait on this line. It follows what answers have taken, and never the number of
 * failures, so a slow line gets its time and an outage leaves no trace.
 */
export class Pace {
  private tripMs = ASSUMED_TRIP_MS
  private lastMs = Infinity

  /** One late answer may be a glitch, so it takes two in a row to count as a slow line. */
  note(tookMs: number): void {
    this.tripMs = Math.min(tookMs, this.lastMs)
    this.lastMs = tookMs
  }

  /** The first answer after a silence, which may have come over another network. */
  restart(tookMs: number): void {
    this.tripMs = this.lastMs = tookMs
  }

  /** The time for this many round trips, multiplied by `factor`. */
  allow(trips: number, factor = 1): number {
    return Math.min(factor * Math.max(trips * this.tripMs, PATIENCE_MS.least), PATIENCE_MS.most)
  }
}

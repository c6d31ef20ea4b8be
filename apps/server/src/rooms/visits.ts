import type { Uptime } from '../scheduler/uptime.ts'
import type { Expiry } from '../store/expiry.ts'

/** Saves when rooms were last visited, many at a time, so that connecting costs no commit of its own. */
export class Visits {
  private readonly unsaved = new Set<string>()
  private latest = 0

  constructor(
    private readonly expiry: Expiry,
    private readonly uptime: Uptime,
  ) {}

  note(code: string): void {
    this.unsaved.add(code)
    this.latest = this.uptime.now()
  }

  /** Never rejects. What the store does not take is kept for the next call. */
  async save(): Promise<void> {
    const codes = [...this.unsaved]
    this.unsaved.clear()
    await this.expiry.noteVisits(codes, this.latest).catch(() => {
      for (const code of codes) this.unsaved.add(code)
    })
  }
}

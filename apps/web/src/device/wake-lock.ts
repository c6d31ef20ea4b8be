/** Keeps the screen on while that is wanted, where the browser allows it. */
class WakeLock {
  private wanted = false
  private granted = false
  private asking = false
  private held: WakeLockSentinel | undefined

  want(wanted: boolean): void {
    this.wanted = wanted
    if (wanted) return this.renew()
    void this.held?.release()
    this.held = undefined
  }

  /** Call when the page is shown again: the browser drops the lock whenever it is hidden. */
  renew(): void {
    if (this.wanted) void this.ask()
  }

  /** Safari grants a page its first lock only within a tap, so one is asked for before it is needed. */
  readonly onTap = (): void => {
    if (this.wanted || !this.granted) void this.ask()
  }

  private async ask(): Promise<void> {
    if (this.asking || document.hidden || (this.held && !this.held.released)) return
    this.asking = true
    this.held = await navigator.wakeLock?.request('screen').catch(() => undefined)
    this.asking = false
    this.granted ||= this.held !== undefined
    if (!this.wanted) this.want(false)
  }
}

export const wakeLock = new WakeLock()

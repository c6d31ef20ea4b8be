const TOAST_MS = 4000
const LINES_KEPT = 12

/** What the page says in passing: toasts for everyone, and lines for screen readers alone. */
class Announcer {
  toast = $state<string | null>(null)
  lines = $state.raw<{ id: number; text: string }[]>([])

  /** How many lines there have been. */
  said = 0

  private timer: ReturnType<typeof setTimeout> | undefined

  /** Says these sentences as one line, leaving out the empty ones. */
  announce(...sentences: string[]): void {
    const text = sentences.filter(Boolean).join(' ')
    if (!text) return
    this.lines = [...this.lines, { id: this.said++, text }].slice(-LINES_KEPT)
  }

  show(text: string): void {
    this.announce(text)
    this.toast = text
    clearTimeout(this.timer)
    this.timer = setTimeout(() => (this.toast = null), TOAST_MS)
  }
}

export const announcer = new Announcer()

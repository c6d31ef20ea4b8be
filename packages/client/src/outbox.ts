import { isWorthResending, type Answer, type Command, type Intent } from '@tenk/protocol'
import type { ConnectionState } from './state.ts'

const FIRST_RETRY_MS = 100
const LONGEST_RETRY_MS = 1000
/** An answer that comes sooner than this needs no sign of waiting. */
const SLOW_MS = 600

interface Entry {
  command: Command
  slow: boolean
  resolve: (answer: Answer) => void
}

/** Sends a command; rejects if the link drops or no answer comes. */
type Transmit = (command: Command) => Promise<Answer>

/**
 * Delivers commands one at a time and in order. Each keeps its id and is sent again until its fate
 * is known, so the server applies it once however often the link drops.
 */
export class Outbox {
  private readonly entries: Entry[] = []
  private count = 0
  private online = false
  private sending = false
  private retryMs = FIRST_RETRY_MS
  private retry: ReturnType<typeof setTimeout> | undefined
  private closed: Answer | null = null

  /** Each id begins with `prefix`, which no other outbox of the device may have. */
  constructor(
    private readonly prefix: string,
    private readonly transmit: Transmit,
    private readonly onChange?: (waiting: Pick<ConnectionState, 'pending' | 'slow'>) => void,
  ) {}

  send(intent: Intent): Promise<Answer> {
    if (this.closed) return Promise.resolve(this.closed)
    const command = { ...intent, id: this.prefix + (this.count++).toString(36) }
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        entry.slow = true
        this.report()
      }, SLOW_MS)
      const entry: Entry = {
        command,
        slow: false,
        resolve: (answer) => {
          clearTimeout(timer)
          resolve(answer)
          this.report()
        },
      }
      this.entries.push(entry)
      if (this.entries.length === 1) void this.deliver()
      this.report()
    })
  }

  setOnline(online: boolean): void {
    this.online = online
    void this.deliver()
  }

  /** Gives `answer` to all that is unsent, now and from now on. */
  close(answer: Answer): void {
    this.closed = answer
    clearTimeout(this.retry)
    for (const entry of this.entries.splice(0)) entry.resolve(answer)
  }

  private report(): void {
    this.onChange?.({
      pending: this.entries.map(({ command }) => command),
      slow: this.entries.some(({ slow }) => slow),
    })
  }

  private async deliver(): Promise<void> {
    const entry = this.entries[0]
    if (!entry || !this.online || this.sending) return
    clearTimeout(this.retry)
    this.sending = true
    const answer = await this.transmit(entry.command).catch(() => null)
    this.sending = false
    if (this.closed) return
    if (!answer || (!answer.ok && isWorthResending(answer.code))) {
      this.retry = setTimeout(() => void this.deliver(), this.retryMs)
      this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS)
      return
    }
    this.retryMs = FIRST_RETRY_MS
    this.entries.shift()
    entry.resolve(answer)
    void this.deliver()
  }
}

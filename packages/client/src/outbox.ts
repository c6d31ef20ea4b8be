import { isWorthResending, type Answer, type Command, type Intent } from '@tenk/protocol'
import { randomHex } from './random.ts'
import type { TableState } from './state.ts'

const FIRST_RETRY_MS = 100
const LONGEST_RETRY_MS = 1000
/** An answer that comes sooner than this needs no sign of waiting. */
const SLOW_MS = 600

interface Entry {
  command: Command
  slow: boolean
  resolve: (answer: Answer) => void
}

/** The connection sends `stir` by itself, and nobody waits for it. */
const isPlayers = ({ command }: Entry) => command.type !== 'stir'

/** Sends a command; rejects if the link drops or no answer comes. */
type Transmit = (command: Command) => Promise<Answer>

/**
 * Delivers commands one at a time and in order. Each keeps its id and is sent again until its fate
 * is known, so the server applies it once however often the link drops.
 */
export class Outbox {
  private readonly entries: Entry[] = []
  private readonly prefix = randomHex(5)
  private count = 0
  private online = false
  private sending = false
  private retryMs = FIRST_RETRY_MS
  private retry: ReturnType<typeof setTimeout> | undefined
  private closed: Answer | null = null

  constructor(
    private readonly transmit: Transmit,
    private readonly onChange: (waiting: Pick<TableState, 'pending' | 'slow'>) => void,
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
          if (isPlayers(entry)) this.report()
        },
      }
      this.entries.push(entry)
      if (this.entries.length === 1) void this.deliver()
      if (isPlayers(entry)) this.report()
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
    const waiting = this.entries.filter(isPlayers)
    this.onChange({
      pending: waiting.map(({ command }) => command),
      slow: waiting.some(({ slow }) => slow),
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

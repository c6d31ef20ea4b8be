import { isWorthResending, type Answer, type Command, type Intent } from '@tenk/protocol'
import { randomHex } from './random.ts'

const FIRST_RETRY_MS = 100
const LONGEST_RETRY_MS = 1000

interface Letter {
  command: Command
  resolve: (answer: Answer) => void
}

/** Sends a command; rejects if the link drops or no answer comes. */
type Transmit = (command: Command) => Promise<Answer>

/**
 * Delivers commands one at a time and in order. Each keeps its id and is sent again until its fate
 * is known, so the server applies it once however often the link drops.
 */
export class Outbox {
  private readonly letters: Letter[] = []
  private readonly prefix = randomHex(5)
  private count = 0
  private online = false
  private sending = false
  private retryMs = FIRST_RETRY_MS
  private retry: ReturnType<typeof setTimeout> | undefined
  private closed: Answer | null = null

  constructor(private readonly transmit: Transmit) {}

  send(intent: Intent): Promise<Answer> {
    if (this.closed) return Promise.resolve(this.closed)
    const command = { ...intent, id: this.prefix + (this.count++).toString(36) }
    return new Promise((resolve) => {
      this.letters.push({ command, resolve })
      if (this.letters.length === 1) void this.deliver()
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
    for (const letter of this.letters.splice(0)) letter.resolve(answer)
  }

  private async deliver(): Promise<void> {
    const letter = this.letters[0]
    if (!letter || !this.online || this.sending) return
    clearTimeout(this.retry)
    this.sending = true
    const answer = await this.transmit(letter.command).catch(() => null)
    this.sending = false
    if (this.closed) return
    if (!answer || (!answer.ok && isWorthResending(answer.code))) {
      this.retry = setTimeout(() => void this.deliver(), this.retryMs)
      this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS)
      return
    }
    this.retryMs = FIRST_RETRY_MS
    this.letters.shift()
    letter.resolve(answer)
    void this.deliver()
  }
}

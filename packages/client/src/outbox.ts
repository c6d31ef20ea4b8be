import { backOff, isWorthResending, type Answer, type Command, type Intent } from '@tenk/protocol'
import type { ConnectionState } from './state.ts'

const PAUSE_MS = { first: 100, longest: 1000 }
/** An answer that comes sooner than this needs no sign of waiting. */
const SLOW_MS = 600

/** A clock may be running on a move, and nothing depends on chat. All else ranks between them. */
const URGENCY: Partial<Record<Command['type'], number>> = {
  roll: 1,
  bank: 1,
  takeBack: 1,
  chat: -1,
}

interface Entry {
  command: Command
  urgency: number
  slow: boolean
  sending: boolean
  pauses: number
  /** Runs between two attempts. */
  pause?: ReturnType<typeof setTimeout>
  resolve: (answer: Answer) => void
}

/** Sends a command; rejects if the link drops or no answer comes. */
type Transmit = (command: Command) => Promise<Answer>

/**
 * Delivers commands in order, except that none waits for a less urgent one. Each keeps its id and is
 * sent again until its fate is known, so the server applies it once however often the link drops.
 */
export class Outbox {
  private readonly entries: Entry[] = []
  private count = 0
  private online = false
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
        urgency: URGENCY[command.type] ?? 0,
        slow: false,
        sending: false,
        pauses: 0,
        resolve: (answer) => {
          clearTimeout(timer)
          clearTimeout(entry.pause)
          resolve(answer)
          this.report()
        },
      }
      this.entries.push(entry)
      this.deliverDue()
      this.report()
    })
  }

  setOnline(online: boolean): void {
    if (online === this.online) return
    this.online = online
    for (const entry of this.entries) endPause(entry)
    this.deliverDue()
  }

  /** Gives `answer` to all that is unsent, now and from now on. */
  close(answer: Answer): void {
    this.closed = answer
    for (const entry of this.entries.splice(0)) entry.resolve(answer)
  }

  private report(): void {
    this.onChange?.({
      pending: this.entries.map(({ command }) => command),
      slow: this.entries.some(({ slow }) => slow),
    })
  }

  private deliverDue(): void {
    if (!this.online) return
    let mostUrgent = -Infinity
    for (const entry of this.entries) {
      if (entry.urgency <= mostUrgent) continue
      mostUrgent = entry.urgency
      if (!entry.sending && !entry.pause) void this.deliver(entry)
    }
  }

  private async deliver(entry: Entry): Promise<void> {
    entry.sending = true
    const answer = await this.transmit(entry.command).catch(() => null)
    entry.sending = false
    if (this.closed) return
    if (!answer || (!answer.ok && isWorthResending(answer.code))) {
      entry.pause = setTimeout(
        () => {
          endPause(entry)
          this.deliverDue()
        },
        backOff(entry.pauses++, PAUSE_MS),
      )
      return
    }
    this.entries.splice(this.entries.indexOf(entry), 1)
    entry.resolve(answer)
    this.deliverDue()
  }
}

function endPause(entry: Entry): void {
  clearTimeout(entry.pause)
  entry.pause = undefined
}

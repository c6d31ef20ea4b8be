import { setImmediate as pause } from 'node:timers/promises'
import type { Clock } from '../lib/clock.ts'
import type { Limits } from '../lib/limits.ts'
import { Tally } from '../lib/tally.ts'

/** Requests are started until this much time has gone. Then sockets are read and games served. */
const SLICE_MS = 5
const STARTS_PER_SLICE = 8

export interface Turn {
  address: string
  route: string
  start(): void
}

const laneOf = ({ address, route }: Turn) => `${address} ${route}`

/**
 * Starts requests a few at a time, taking the addresses in rotation. One that waits here holds
 * little memory, and a move never waits for more than a slice of them.
 */
export class Turns {
  /** By address. The first is served next. */
  private readonly waiting = new Map<string, Set<Turn>>()
  private readonly atWork = new Set<Turn>()
  private readonly byAddress = new Tally()
  private readonly byLane = new Tally()
  private serving = false

  /** `charge` is told how long a request kept the thread when it started, which on SQLite is all its work. */
  constructor(
    private readonly limits: Limits,
    private readonly clock: Clock,
    private readonly charge: (address: string, ms: number) => void,
  ) {}

  add(turn: Turn): void {
    this.waiting.set(turn.address, (this.waiting.get(turn.address) ?? new Set()).add(turn))
    void this.serve()
  }

  /** Does nothing to a turn that has started. */
  withdraw(turn: Turn): void {
    const queue = this.waiting.get(turn.address)
    if (queue?.delete(turn) && queue.size === 0) this.waiting.delete(turn.address)
  }

  /** The work is done, whether or not anyone still waits for its answer. */
  end(turn: Turn): void {
    if (!this.atWork.delete(turn)) return
    this.byAddress.add(turn.address, -1)
    this.byLane.add(laneOf(turn), -1)
    void this.serve()
  }

  private async serve(): Promise<void> {
    if (this.serving) return
    this.serving = true
    while (this.next()) await this.serveSlice()
    this.serving = false
  }

  private async serveSlice(): Promise<void> {
    // These end back to back, so between two of them runs only what one request has set going.
    const [first, ...pauses] = Array.from({ length: 1 + STARTS_PER_SLICE }, () => pause())
    await first
    const sliceEnd = this.clock.elapsed() + SLICE_MS
    for (const settled of pauses) {
      const began = this.clock.elapsed()
      const turn = began < sliceEnd && this.next()
      if (!turn) return
      this.begin(turn)
      await settled
      this.charge(turn.address, this.clock.elapsed() - began)
    }
  }

  private next(): Turn | undefined {
    const { requestsAtWork, requestsAtWorkPerAddress, requestsAtWorkPerRoute } = this.limits
    if (this.atWork.size >= requestsAtWork) return undefined
    for (const [address, queue] of this.waiting) {
      if (this.byAddress.of(address) >= requestsAtWorkPerAddress) continue
      for (const turn of queue) {
        if (this.byLane.of(laneOf(turn)) < requestsAtWorkPerRoute) return turn
      }
    }
    return undefined
  }

  private begin(turn: Turn): void {
    const { address } = turn
    this.withdraw(turn)
    const queue = this.waiting.get(address)
    // A map keeps the order of insertion, so this sends the address to the back.
    if (queue && this.waiting.delete(address)) this.waiting.set(address, queue)
    this.atWork.add(turn)
    this.byAddress.add(address, 1)
    this.byLane.add(laneOf(turn), 1)
    turn.start()
  }
}

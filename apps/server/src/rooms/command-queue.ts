import type { Limits } from '../lib/limits.ts'

/** How much work waits in all the rooms of a server. */
export class Backlog {
  size = 0

  constructor(readonly limits: Pick<Limits, 'commandsQueued' | 'commandsQueuedPerRoom'>) {}
}

/** Runs one room's work in order, one piece at a time. */
export class CommandQueue {
  size = 0
  private last: Promise<unknown> = Promise.resolve()

  constructor(private readonly backlog: Backlog) {}

  /** A room with nothing waiting always has a place, so busy rooms cannot shut out a quiet one. */
  get isFull(): boolean {
    const { size, limits } = this.backlog
    return (
      this.size >= limits.commandsQueuedPerRoom || (this.size > 0 && size >= limits.commandsQueued)
    )
  }

  /** `work` must not reject. It keeps its place while it waits for `after`. */
  add<T>(work: () => Promise<T>, after?: Promise<void> | null): Promise<T> {
    this.size++
    this.backlog.size++
    const done = this.last.then(async () => {
      if (after) await after
      const result = await work()
      this.size--
      this.backlog.size--
      return result
    })
    this.last = done
    return done
  }

  /** Resolves when all that is queued now is done. */
  drained(): Promise<unknown> {
    return this.last
  }
}

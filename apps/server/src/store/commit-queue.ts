import type { Write } from './append.ts'

const LARGEST_GROUP = 128

interface Waiting {
  write: Write
  resolve: (won: boolean) => void
  reject: (error: unknown) => void
}

/** Commits in groups: while one group is being written, the next one collects. */
export class CommitQueue {
  private readonly waiting: Waiting[] = []
  private busy = false

  constructor(
    private readonly commit: (writes: Write[]) => Promise<Write[]>,
    private readonly capacity: number,
  ) {}

  /** True once committed, false if the log's key was taken. A rejection means "not known". */
  add(write: Write): Promise<boolean> {
    if (this.waiting.length >= this.capacity) {
      return Promise.reject(new Error('Too many entries are waiting for the database.'))
    }
    return new Promise((resolve, reject) => {
      this.waiting.push({ write, resolve, reject })
      this.schedule()
    })
  }

  private schedule(): void {
    if (this.busy || this.waiting.length === 0) return
    this.busy = true
    // Lets all the sockets that are ready be read first, so that their commands share the commit.
    setImmediate(() => void this.flush())
  }

  private async flush(): Promise<void> {
    const group = this.waiting.splice(0, LARGEST_GROUP)
    try {
      const won = await this.commit(group.map(({ write }) => write))
      for (const { write, resolve } of group)
        resolve(won.length === group.length || won.includes(write))
    } catch (error) {
      // Those behind would each wait out the same fault.
      for (const { reject } of [...group, ...this.waiting.splice(0)]) reject(error)
    }
    this.busy = false
    this.schedule()
  }
}

interface Waiting<Input, Result> {
  input: Input
  resolve: (result: Result) => void
  reject: (error: unknown) => void
}

/**
 * Hands small jobs to a thread together: while one batch is being done, the next collects. A message
 * costs more than a job, and results that arrive together can share a commit.
 */
export class Batches<Input, Result> {
  private readonly waiting: Waiting<Input, Result>[] = []
  private busy = false

  /** `work` gives one result for each input, in order. */
  constructor(
    private readonly work: (inputs: Input[]) => Promise<Result[]>,
    private readonly largest: number,
  ) {}

  run(input: Input): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ input, resolve, reject })
      if (!this.busy) void this.drain()
    })
  }

  private async drain(): Promise<void> {
    this.busy = true
    while (this.waiting.length > 0) await this.settle(this.waiting.splice(0, this.largest))
    this.busy = false
  }

  private async settle(batch: Waiting<Input, Result>[]): Promise<void> {
    try {
      const results = await this.work(batch.map(({ input }) => input))
      results.forEach((result, at) => batch[at]?.resolve(result))
    } catch (error) {
      // A job that fails must not take the others with it.
      if (batch.length > 1) for (const job of batch) await this.settle([job])
      else batch[0]?.reject(error)
    }
  }
}

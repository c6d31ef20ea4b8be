import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client'

export interface Gauges {
  rooms(): number
  sockets(): number
  solvesQueued(): number
}

export class Metrics {
  readonly registry = new Registry()

  readonly commands = new Counter({
    name: 'tenk_commands_total',
    help: 'Commands answered, by answer.',
    labelNames: ['answer'],
    registers: [this.registry],
  })

  readonly commitSeconds = new Histogram({
    name: 'tenk_commit_seconds',
    help: 'Time to commit one group of log entries.',
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2],
    registers: [this.registry],
  })

  readonly failedCommits = new Counter({
    name: 'tenk_failed_commits_total',
    help: 'Groups of log entries that the database did not confirm.',
    registers: [this.registry],
  })

  readonly alerts = new Counter({
    name: 'tenk_alerts_total',
    help: 'Attempts to send an alert, by outcome: delivered, failed, refused, gone or outdated.',
    labelNames: ['outcome'],
    registers: [this.registry],
  })

  readonly pushSeconds = new Histogram({
    name: 'tenk_push_seconds',
    help: 'Time that a push service took to answer.',
    buckets: [0.1, 0.5, 2, 8],
    registers: [this.registry],
  })

  /** Adds the figures that are read at each scrape, and those of the Node process. */
  watch(gauges: Gauges): void {
    const gauge = (name: string, help: string, read: () => number) =>
      new Gauge({
        name,
        help,
        registers: [this.registry],
        collect() {
          this.set(read())
        },
      })
    gauge('tenk_rooms', 'Rooms in memory.', () => gauges.rooms())
    gauge('tenk_sockets', 'Open sockets.', () => gauges.sockets())
    gauge('tenk_solves_queued', 'Rule sets being solved or waiting.', () => gauges.solvesQueued())
    collectDefaultMetrics({ register: this.registry })
  }
}

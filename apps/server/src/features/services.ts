import type { Analysis } from '../analysis/analysis.ts'
import type { Broadcast } from '../lib/broadcast.ts'
import type { Clock } from '../lib/clock.ts'
import type { Config } from '../lib/config.ts'
import type { Dice } from '../lib/dice.ts'
import type { Limits } from './limits.ts'
import type { Logger } from '../lib/log.ts'
import type { Metrics } from '../lib/metrics.ts'
import type { Records } from '../rooms/records.ts'
import type { Rooms } from '../rooms/rooms.ts'
import type { Scheduler } from '../scheduler/scheduler.ts'
import type { Uptime } from '../scheduler/uptime.ts'
import type { Store } from '../store/store.ts'

/** What players, clubs and all else that outlasts a room are built on. */
export interface Services {
  /** The folder with the worker threads' scripts. */
  dist: string
  config: Config
  limits: Limits
  clock: Clock
  dice: Dice
  log: Logger
  metrics: Metrics | null
  broadcast: Broadcast
  store: Store
  scheduler: Scheduler
  uptime: Uptime
  analysis: Analysis
  rooms: Rooms
  records: Records
}

import { MINUTE_MS, SECOND_MS } from './clock.ts'

/** `burst` at once, and then one more every `refillMs`. */
export interface Rate {
  burst: number
  refillMs: number
}

const rate = (burst: number, count: number, perMs: number): Rate => ({
  burst,
  refillMs: perMs / count,
})

/** Lifted by RATE_LIMITS=off. docs/self-hosting.md states each. */
const RATES = {
  commands: rate(60, 20, SECOND_MS),
  selections: rate(40, 20, SECOND_MS),
  reactions: rate(10, 1, SECOND_MS),
  /** Messages of any kind. A socket that passes this is dropped. */
  flood: rate(2000, 200, SECOND_MS),
  chatPerSocket: rate(10, 1, SECOND_MS),
  chatPerRoom: rate(40, 4, SECOND_MS),
  roomsPerAddress: rate(60, 6, MINUTE_MS),
  wrongCodesPerAddress: rate(60, 6, MINUTE_MS),
  advicePerAddress: rate(120, 5, SECOND_MS),
  reviewsPerAddress: rate(120, 2, SECOND_MS),
  requestsPerAddress: rate(600, 20, SECOND_MS),
}

/** These bound the server's memory, so they always hold. */
const SIZES = {
  bodyBytes: 16 * 1024,
  spectatorsPerRoom: 100,
  socketsPerDevice: 20,
  roomsInMemory: 20_000,
  commandsQueuedPerRoom: 256,
  entriesQueued: 20_000,
  unsentPushesPerSocket: 500,
  solvesQueued: 8,
  adviceQueued: 64,
  reviewsQueued: 16,
  solutionsStored: 32,
}

export const LIMITS = { ...RATES, ...SIZES, connectionsPerAddress: 200 }
export type Limits = typeof LIMITS

const unlimited = Object.keys(RATES).map(
  (name) => [name, { burst: Infinity, refillMs: 1 }] as const,
)

export const LIFTED_LIMITS: Limits = {
  ...LIMITS,
  ...Object.fromEntries(unlimited),
  connectionsPerAddress: Infinity,
}

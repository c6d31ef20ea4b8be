import { getHeapStatistics } from 'node:v8'
import { MAX_MOVES } from '@tenk/protocol'
import { HOUR_MS, MINUTE_MS, SECOND_MS } from './clock.ts'
import { rate } from './rate.ts'

/** Lifted by RATE_LIMITS=off. docs/limits.md states each. */
export const CORE_RATES = {
  /** Accepted or refused. */
  commands: rate(60, 20, SECOND_MS),
  selections: rate(40, 20, SECOND_MS),
  reactions: rate(10, 1, SECOND_MS),
  /** Messages of any kind, on one link and from one address. A link that passes either is closed. */
  flood: rate(2000, 200, SECOND_MS),
  floodPerAddress: rate(10_000, 2000, SECOND_MS),
  linksPerAddress: rate(600, 40, SECOND_MS),
  handshakesPerAddress: rate(400, 20, SECOND_MS),
  chatPerSocket: rate(10, 1, SECOND_MS),
  chatPerRoom: rate(40, 4, SECOND_MS),
  roomsPerAddress: rate(180, 20, MINUTE_MS),
  wrongCodesPerAddress: rate(60, 6, MINUTE_MS),
  advicePerAddress: rate(600, 40, SECOND_MS),
  reviewsPerAddress: rate(600, 60, SECOND_MS),
  puzzlesPerAddress: rate(240, 6, SECOND_MS),
  requestsPerAddress: rate(1800, 60, SECOND_MS),
  /** Time on the thread that serves the games, at whatever routes. */
  workMsPerAddress: rate(20 * SECOND_MS, SECOND_MS / 2, SECOND_MS),
  /** What an address's commands add to the store. */
  storedBytesPerAddress: rate(64_000_000, 16_000_000, HOUR_MS),
}

/** Lifted by RATE_LIMITS=off too. */
export const COUNTS = {
  connectionsPerAddress: 200,
  /** A browser opens six, beside its WebSockets. */
  tcpConnectionsPerAddress: 1000,
  requestsInHandPerAddress: 500,
  /** Fewer than any queue behind a route holds, so one address fills none. The rest wait. */
  requestsAtWorkPerAddress: 12,
  requestsAtWorkPerRoute: 4,
  unreadBytesPerAddress: 8_000_000,
  /** Rule sets that wait to be solved because this address asked about them. */
  solvesQueuedPerAddress: 4,
  /** In one game. */
  renamesPerSeat: 5,
}

const HEAP_BYTES = getHeapStatistics().heap_size_limit
/** A little more than the benchmark measures for a connected player. */
const BYTES_PER_LINK = 16_000
const LINKS = Math.floor(HEAP_BYTES / 4 / BYTES_PER_LINK)

/** These bound the server's memory, so they always hold. */
const SIZES = {
  bodyBytes: 16 * 1024,
  spectatorsPerRoom: 100,
  socketsPerDevice: 20,
  roomsInMemory: 20_000,
  roomBytesInMemory: Math.floor(HEAP_BYTES / 4),
  connections: LINKS,
  /** A link that polls takes two. */
  tcpConnections: 2 * LINKS,
  requestsPerConnection: 16,
  /** Sent before an earlier one on their connection was answered, which no browser does. */
  requestsAhead: 500,
  requestsInHand: 2000,
  requestsAtWork: 128,
  unreadBytes: 48_000_000,
  unreadMs: 2 * MINUTE_MS,
  commandsQueuedPerRoom: 256,
  commandsQueued: 1024,
  movesPerGame: MAX_MOVES,
  entriesQueued: 20_000,
  unsentPushesPerSocket: 500,
  solvesQueued: 8,
  adviceQueued: 64,
  reviewsQueued: 16,
  puzzlesQueued: 16,
  solutionsStored: 32,
  recordsQueued: 16,
  recordBytesInMemory: 48_000_000,
  reviewBytesInMemory: 16_000_000,
}

/** A worker thread that takes longer than this over one job is taken to hang, and is replaced. */
const JOB_MS = {
  move: 10 * SECOND_MS,
  advise: 30 * SECOND_MS,
  review: 5 * MINUTE_MS,
  solve: 2 * HOUR_MS,
}

/** One for each day on which the server ran. */
export const BACKUPS_KEPT = 14

export const CORE_LIMITS = { ...CORE_RATES, ...COUNTS, ...SIZES, jobMs: JOB_MS }
export type Limits = typeof CORE_LIMITS

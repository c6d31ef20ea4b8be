import { getHeapStatistics } from 'node:v8'
import { MAX_MOVES } from '@tenk/protocol'
import { HOUR_MS, MINUTE_MS, SECOND_MS } from './clock.ts'
import { most, quota, rate, type ValuesOf } from './rate.ts'

const BYTES = { unit: 'bytes' } as const
const MS = { unit: 'ms' } as const

const HEAP_BYTES = getHeapStatistics().heap_size_limit
/** A little more than the benchmark measures for a connected player. */
const BYTES_PER_LINK = 16_000
const LINKS = Math.floor(HEAP_BYTES / 4 / BYTES_PER_LINK)

/** One for each day on which the server ran. */
export const BACKUPS_KEPT = 14

export const CORE_LIMITS = {
  commands: rate(60, 20, 'second', 'Commands on a socket'),
  selections: rate(40, 20, 'second', 'Selections of dice on a socket'),
  reactions: rate(10, 1, 'second', 'Reactions on a socket'),
  chatPerSocket: rate(10, 1, 'second', 'Chat messages on a socket'),
  chatPerRoom: rate(40, 4, 'second', 'Chat messages at a table'),
  flood: rate(2000, 200, 'second', 'Any messages on a connection'),
  floodPerAddress: rate(10_000, 2000, 'second', 'Any messages'),
  linksPerAddress: rate(600, 40, 'second', 'New connections'),
  handshakesPerAddress: rate(400, 20, 'second', 'Handshakes'),
  roomsPerAddress: rate(180, 20, 'minute', 'New tables'),
  wrongCodesPerAddress: rate(60, 6, 'minute', 'Wrong table codes'),
  advicePerAddress: rate(600, 40, 'second', 'Advice'),
  reviewsPerAddress: rate(600, 60, 'second', 'Reviews'),
  puzzlesPerAddress: rate(240, 6, 'second', 'Puzzles'),
  requestsPerAddress: rate(1800, 60, 'second', 'Requests with no rate of their own'),
  workMsPerAddress: rate(20 * SECOND_MS, SECOND_MS / 2, 'second', 'Time on the games’ thread', MS),
  storedBytesPerAddress: rate(64e6, 16e6, 'hour', 'What commands add to the store', BYTES),

  connectionsPerAddress: quota(200, 'Connections of an address'),
  // A browser opens six, beside its WebSockets.
  tcpConnectionsPerAddress: quota(1000, 'TCP connections of an address, without `TRUST_PROXY`'),
  requestsInHandPerAddress: quota(500, 'Unanswered requests of an address'),
  // Fewer than any queue behind a route holds, so one address fills none.
  requestsAtWorkPerAddress: quota(12, 'Requests at work for an address'),
  requestsAtWorkPerRoute: quota(4, 'The same, at one route'),
  unreadBytesPerAddress: quota(8e6, 'Answers that an address has not read', BYTES),
  uploadBytesPerAddress: quota(8e6, 'Files and imports on their way from an address', BYTES),
  solvesQueuedPerAddress: quota(4, 'Solves waiting for an address'),
  renamesPerSeat: quota(5, 'Renames of a seat in a game'),

  // These bound the server's memory.
  bodyBytes: most(16 * 1024, 'A request’s body', BYTES),
  uploadBytes: most(14e6, 'Files and imports on their way', BYTES),
  spectatorsPerRoom: most(100, 'Spectators at a table'),
  socketsPerDevice: most(20, 'Tabs of a device'),
  movesPerGame: most(MAX_MOVES, 'Moves before a game ends with no winner'),
  roomsInMemory: most(20_000, 'Tables in memory'),
  roomBytesInMemory: most(Math.floor(HEAP_BYTES / 4), 'Their memory', {
    shownAs: 'a quarter of the heap',
  }),
  connections: most(LINKS, 'Connections', { shownAs: 'one for each 64 kB of the heap' }),
  // A link that polls takes two.
  tcpConnections: most(2 * LINKS, 'TCP connections', { shownAs: 'twice as many' }),
  requestsPerConnection: most(16, 'Pipelined requests on a connection'),
  // No browser sends a request before an earlier one on its connection was answered.
  requestsAhead: most(500, 'Pipelined requests'),
  requestsInHand: most(2000, 'Unanswered requests'),
  requestsAtWork: most(128, 'Requests at work'),
  unreadBytes: most(48e6, 'Unread answers', BYTES),
  unreadMs: most(2 * MINUTE_MS, 'Time to read an answer', MS),
  unsentPushesPerSocket: most(500, 'Unread pushes on a socket'),
  commandsQueuedPerRoom: most(256, 'Commands waiting at a table'),
  commandsQueued: most(1024, 'Commands waiting'),
  entriesQueued: most(20_000, 'Entries waiting for the database'),
  solvesQueued: most(8, 'Solves waiting that no game needs'),
  adviceQueued: most(64, 'Advice waiting'),
  reviewsQueued: most(16, 'Reviews waiting'),
  puzzlesQueued: most(16, 'Puzzles waiting'),
  recordsQueued: most(16, 'Records being read'),
  solutionsStored: most(32, 'Stored solutions, besides the presets’'),
  recordBytesInMemory: most(48e6, 'Cached records', BYTES),
  reviewBytesInMemory: most(16e6, 'Cached reviews', BYTES),
  jobMs: most(
    { move: 10 * SECOND_MS, advise: 30 * SECOND_MS, review: 5 * MINUTE_MS, solve: 2 * HOUR_MS },
    'Time before a worker thread is replaced',
    MS,
  ),
}

export type Limits = ValuesOf<typeof CORE_LIMITS>

/** Limits that clients must know. The server's own are in its lib/limits folder. */
export const MAX_CHAT_GRAPHEMES = 280
export const CHAT_MESSAGES_KEPT = 50
export const MAX_MESSAGE_BYTES = 16 * 1024
export const CLOCK_SECONDS = { min: 10, max: 600 } as const
export const TURN_HOURS = { min: 8, max: 168 } as const
export const PACES = ['live', 'slow'] as const
export type Pace = (typeof PACES)[number]
export const BOT_SPEEDS = ['relaxed', 'brisk', 'instant'] as const
export type BotSpeed = (typeof BOT_SPEEDS)[number]
export const DEFAULT_BOT_SPEED: BotSpeed = 'brisk'
/** A bot's pause at each speed, as a multiple of the server's `BOT_PACE_MS`. */
export const BOT_PAUSES: Record<BotSpeed, number> = { relaxed: 2, brisk: 1, instant: 0 }
export const MAX_TABLE_NAME_GRAPHEMES = 40
/** How many of a table's watchers `room` names. */
export const WATCHERS_LISTED = 20
export const SEAT_OFFER_MINUTES = 10
/** A place in the queue for a stranger lapses this long after it was last asked for. */
export const PLACE_SECONDS = 10
/** How long their table waits for the second of its two players. */
export const ARRIVAL_SECONDS = 15
/** A game that reaches this many moves ends with no winner. */
export const MAX_MOVES = 20_000
export const REACTIONS = ['👏', '😂', '😮', '😱', '🍀', '❤️'] as const
export type Reaction = (typeof REACTIONS)[number]
/** What can be said without typing, each with its reaction. The reader's page has the words. */
export const PHRASES = {
  goodLuck: '🍀',
  wellPlayed: '👏',
  whatAThrow: '😮',
  badLuck: '😱',
  oops: '😂',
  thanks: '👏',
  goodGame: '👏',
  oneMore: '🍀',
} as const satisfies Record<string, Reaction>
export type Phrase = keyof typeof PHRASES

/** Carries a player's token where `Authorization` belongs to a proxy. */
export const TOKEN_HEADER = 'tenk-token'

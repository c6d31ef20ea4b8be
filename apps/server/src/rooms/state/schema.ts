import {
  BOT_SPEEDS,
  botLevelSchema,
  chatMessageSchema,
  moveSchema,
  PACES,
  roomSchema,
  seatSchema,
} from '@tenk/protocol'
import { presetNameSchema, ruleSetSchema, type Game } from '@tenk/rules'
import * as z from 'zod/mini'

const ints = z.readonly(z.array(z.int()))
const playerId = z.string()
const sealed = { secret: z.string(), commitment: z.string() }

const storedSeatSchema = z.extend(z.omit(seatSchema, { present: true, device: true }), {
  playerId: z.nullable(playerId),
})
const chatLineSchema = z.extend(z.omit(chatMessageSchema, { device: true }), {
  playerId,
  /** That of its seat, or the one that a watcher gave. Formats 1 and 2 did not note it. */
  person: z.optional(z.string()),
})
const identity = z.pick(seatSchema, { person: true, emoji: true, colour: true }).shape

/** All that is fixed when a game starts, but for latecomers and changes of name. */
export const matchSchema = z.object({
  id: z.string(),
  ...sealed,
  entropy: z.array(z.string()),
  rules: ruleSetSchema,
  /** Absent in games that format 1 began. */
  preset: z.optional(presetNameSchema),
  /** Whether the coach was on at the start. Absent in the entries of format 1. */
  coach: z.optional(z.boolean()),
  /** In format 2, set once the coach had been switched during the game. `coachedSpans` reads it. */
  coached: z.optional(z.array(z.tuple([z.int(), z.int()]))),
  /** Set for a daily game. */
  date: z.optional(z.string()),
  /** In order of play. */
  players: z.array(
    z.object({
      seat: z.int(),
      name: z.string(),
      bot: z.nullable(botLevelSchema),
      headStart: z.optional(z.int()),
      /** How often the name has changed during the game. */
      renames: z.optional(z.int()),
    }),
  ),
  starter: z.int(),
})

const tableSchema = z.object({
  rules: ruleSetSchema,
  preset: presetNameSchema,
  owner: z.nullable(playerId),
  host: z.nullable(playerId),
  seats: z.array(storedSeatSchema),
  nextSeatId: z.int(),
  locked: z.boolean(),
  /** Null until the host has chosen. */
  coach: z.nullable(z.boolean()),
  botSpeed: z.optional(z.enum(BOT_SPEEDS)),
  clockSeconds: z.nullable(z.int()),
  requests: z.array(z.object({ seat: z.int(), playerId, person: identity.person })),
  offers: z.array(z.object({ seat: z.int(), keyHash: z.string(), expiresAt: z.number() })),
  /** Seats that a request took from a player, which may take them back. Earliest first. */
  lostSeats: z.array(
    z.object({
      seat: z.int(),
      playerId,
      expiresAt: z.number(),
      /** The claim holds past its time, until a game ends. */
      lasts: z.optional(z.literal(true)),
      /** The table went with the seat, and comes back with it. */
      owned: z.optional(z.literal(true)),
      ...identity,
    }),
  ),
  /** Players whose last seat the host removed, the latest last. */
  removed: z.array(playerId),
  /** The host has gone back to the lobby after a game. */
  inLobby: z.boolean(),
  name: z.nullish(z.string()),
  /** The code of the club that the table belongs to. */
  club: z.nullish(z.string()),
  /** Set while the table is private. Absent until someone has chosen. */
  key: z.nullish(z.string()),
  /** Live if absent. */
  pace: z.optional(z.enum(PACES)),
  turnHours: z.nullish(z.int()),
  daily: z.optional(z.object({ date: z.string() })),
  night: z.optional(z.object({ club: z.string(), round: z.int(), table: z.optional(z.int()) })),
  /** As in the `room` push. */
  pair: roomSchema.shape.pair,
  /** The member who made this table for their club. */
  openedBy: z.nullish(playerId),
  /** Players that the host has put out, the latest last. */
  putOut: z.optional(z.array(playerId)),
  /** The ids of the latest chat messages that were deleted. */
  deletedChat: z.optional(z.array(z.int())),
  /** The operator has closed the table for good. */
  closed: z.optional(z.literal(true)),
  /** The dice of the next game to start. */
  next: z.object({
    ...sealed,
    stirs: z.array(z.object({ playerId, entropy: z.string() })),
    /** How many times servers had started on this database when the secret was drawn. */
    serverStarts: z.int(),
  }),
  /** The game in play or just ended. */
  match: z.nullable(matchSchema),
})

export const storedGameSchema = z.object({
  turn: z.int(),
  scores: ints,
  hand: z.int(),
  dice: ints,
  waiting: ints,
  bots: ints,
  out: ints,
  reached: ints,
  closer: z.nullable(z.int()),
  throws: z.int(),
  over: z.boolean(),
  winner: z.nullable(z.int()),
  busts: z.optional(ints),
  starter: z.optional(z.int()),
  set: z.nullish(z.object({ face: z.int(), count: z.int() })),
  offer: z.nullish(z.object({ hand: z.int(), dice: z.int(), waiting: ints, faces: ints })),
  place: z.optional(z.object({ turn: z.int(), throw: z.int() })),
}) satisfies z.ZodMiniType<Game>

/** A room after the entry `seq` of its log. A snapshot is this as JSON. */
export const roomStateSchema = z.object({
  seq: z.int(),
  /** The last entry that changed what players see of `table`. */
  version: z.int(),
  table: tableSchema,
  game: z.nullable(storedGameSchema),
  last: z.nullable(moveSchema),
  step: z.int(),
  /** How many moves the game has had. */
  moves: z.int(),
  /** The step at which the dice or the turn last changed. */
  diceStep: z.int(),
  /** The step at which this turn began. An earlier format did not note it. */
  turnStep: z.optional(z.int()),
  /** The bot to move plays the rest of this turn with no pauses. */
  skipped: z.optional(z.literal(true)),
  /** When the table began to wait for the move that is due. */
  waitingSince: z.number(),
  /** At a slow table: when the time for this turn began to run. */
  turnSince: z.optional(z.number()),
  /** Absent for a game that an earlier format began. */
  turns: z.optional(z.readonly(z.array(z.object({ own: z.int(), standIn: z.int() })))),
  sitters: z.array(
    z.object({
      playerId,
      /** Has made a move here. */
      played: z.optional(z.literal(true)),
      /** When they were last here. An earlier format did not note it. */
      seenAt: z.optional(z.number()),
    }),
  ),
  chat: z.array(chatLineSchema),
  /** Each device's latest accepted command ids, the latest sender last. `sender` is as in `Entry`. */
  accepted: z.array(
    z.object({ playerId, sender: z.optional(z.string()), ids: z.array(z.string()) }),
  ),
})

export type RoomState = z.infer<typeof roomStateSchema>
export type Table = RoomState['table']
export type StoredSeat = Table['seats'][number]
export type Sitter = RoomState['sitters'][number]
export type ChatLine = z.infer<typeof chatLineSchema>
export type Match = z.infer<typeof matchSchema>

import { BOT_LEVELS, presetNameSchema, ruleSetSchema } from '@tenk/rules'
import * as z from 'zod/mini'
import type { Answer } from './codes.ts'
import type { Command, Signal } from './commands.ts'
import { BOT_SPEEDS, PACES, type Phrase, type Reaction } from './limits.ts'
import { moveSchema } from './move.ts'

const ints = z.array(z.int())

export const phaseSchema = z.enum(['lobby', 'playing', 'over'])
export const botLevelSchema = z.enum(BOT_LEVELS)

export const helloSchema = z.object({
  /** The public id that holds this player's seats here. Linked devices get the same. With a stranger, it is only this table's. */
  device: z.string(),
  /** The web client that this server serves. A page of another build should reload. */
  build: z.string(),
  /**
   * The game's root as other devices reach it, ending in a slash: PUBLIC_URL, or else the LAN
   * address for a page opened on localhost. Null when the server knows no better than the page.
   */
  shareUrl: z.nullable(z.string()),
})

export const seatSchema = z.object({
  id: z.int(),
  name: z.string(),
  device: z.nullable(z.string()),
  bot: z.nullable(botLevelSchema),
  present: z.boolean(),
  /** Quit or removed; listed until the next game starts. */
  left: z.boolean(),
  /** A bot plays for this person: to the end of this turn, or until they take the seat back. */
  standIn: z.nullable(z.enum(['turn', 'seat'])),
  wins: z.int(),
  /** Taken with `reserve`, and yet to play. */
  reserved: z.optional(z.literal(true)),
  /** Which of its player's people this is. A bot has none, nor has a seat from before people had ids. */
  person: z.optional(z.string()),
  emoji: z.optional(z.string()),
  colour: z.optional(z.string()),
  /** Is left out of the games that start, and keeps the seat and its wins. */
  sittingOut: z.optional(z.literal(true)),
  /** Let the time for their last turn run out. */
  missed: z.optional(z.literal(true)),
  /** The points that this seat begins its next game with. */
  headStart: z.optional(z.int()),
})

const seatAndDevice = z.object({ seat: z.int(), device: z.string() })

export const roomSchema = z.object({
  code: z.string(),
  version: z.int(),
  kind: z.enum(['live', 'slow', 'night', 'daily', 'pair', 'local']),
  phase: phaseSchema,
  /** The game in play or just ended. */
  gameId: z.nullable(z.string()),
  rules: ruleSetSchema,
  /** The preset that `rules` was made from. */
  preset: presetNameSchema,
  host: z.nullable(z.string()),
  /** The device that the table belongs to. It differs from `host` while the role is lent. */
  owner: z.nullable(z.string()),
  /** While the role is lent: those who sat here before its holder, who has no power over them. */
  seniors: z.optional(z.array(z.string())),
  seats: z.array(seatSchema),
  /** Connected devices without a seat. */
  watching: z.int(),
  locked: z.boolean(),
  coach: z.boolean(),
  /** `brisk` if absent. */
  botSpeed: z.optional(z.enum(BOT_SPEEDS)),
  clockSeconds: z.nullable(z.int()),
  pace: z.enum(PACES),
  turnHours: z.nullable(z.int()),
  /** Everybody has missed their last turn, so no deadline runs until one of them returns. */
  resting: z.optional(z.literal(true)),
  name: z.optional(z.string()),
  /** The code of the club that the table belongs to. */
  club: z.optional(z.string()),
  /** Set while the table is private. Its invitation and its TV link carry it. */
  key: z.optional(z.string()),
  daily: z.optional(z.object({ date: z.string() })),
  night: z.optional(z.object({ club: z.string(), round: z.int(), table: z.optional(z.int()) })),
  /** At a table of strangers: the seats that ask for a rematch, and those that have missed a turn of this game. */
  pair: z.optional(z.object({ again: ints, missed: ints })),
  /** The first of the devices that `watching` counts. */
  watchers: z.optional(z.array(z.string())),
  /** Devices that the host has put out, which cannot connect. */
  putOut: z.optional(z.array(z.string())),
  /** The ids of the latest chat messages that were deleted. */
  deletedChat: z.optional(ints),
  /** Devices that ask to have a seat back. */
  requests: z.array(seatAndDevice),
  /** Devices that lost a seat to a request, and may still take it back. */
  lostSeats: z.optional(z.array(seatAndDevice)),
  /** Devices whose last seat the host removed. */
  removed: z.optional(z.array(z.string())),
  /** The host has gone back to the lobby. `phase` stays `over` until the next game. */
  inLobby: z.optional(z.literal(true)),
  nextCommitment: z.string(),
  fairness: z.nullable(z.object({ commitment: z.string(), entropy: z.array(z.string()) })),
})

export const gameSchema = z.object({
  id: z.string(),
  step: z.int(),
  seats: ints,
  turn: z.int(),
  scores: ints,
  /** By player, if anyone had one: the points that they began with. `scores` includes them. */
  headStarts: z.optional(ints),
  hand: z.int(),
  dice: ints,
  waiting: ints,
  over: z.boolean(),
  /** Null for a game that was ended, or in which nothing was thrown. */
  winner: z.nullable(z.int()),
  /** Once it is over: the players who left most of their turns to a stand-in, and get no win. */
  away: z.optional(ints),
  last: z.nullable(moveSchema),
  /** In the daily game: the turn and its next throw, each counted from 0. */
  place: z.optional(z.object({ turn: z.int(), throw: z.int() })),
  /** The player who set off the final round; absent before one. */
  closer: z.optional(z.int()),
  /** Under `bustPenalty`: busts in a row, by player. */
  busts: z.optional(ints),
  /** Under `addToSets`, while a set waits. */
  set: z.optional(z.object({ face: z.int(), count: z.int() })),
  /** Under `equalTurns`: the player who threw first. */
  starter: z.optional(z.int()),
  /** Under `takeOver`: the hand on offer, how many dice it throws, the positions that wait, and all faces. */
  offer: z.optional(z.object({ hand: z.int(), dice: z.int(), waiting: ints, faces: ints })),
})

export const chatMessageSchema = z.object({
  /** Rises through the room's life. */
  id: z.int(),
  device: z.string(),
  /** The sender's seat and name at the time; a spectator has no seat, and may have no name. */
  seat: z.nullable(z.int()),
  name: z.nullable(z.string()),
  text: z.string(),
  /** When it was said, in ISO 8601, and the table's step then. Older messages have neither. */
  at: z.optional(z.string()),
  step: z.optional(z.int()),
})

export type Phase = z.infer<typeof phaseSchema>
export type Hello = z.infer<typeof helloSchema>
export type Seat = z.infer<typeof seatSchema>
export type RoomView = z.infer<typeof roomSchema>
export type GameView = z.infer<typeof gameSchema>
export type ChatMessage = z.infer<typeof chatMessageSchema>

/** How long the table has been waiting at one step. Sent only when there is something to say. */
export interface ClockPush {
  step: number
  /** Time left on the move clock, or for a slow turn, as this was sent; null with no clock running. */
  remainingMs: number | null
  /** The player to move has kept the table waiting, so others may call a stand-in. */
  stalled: boolean
  /** For a slow game that rests or has no time limit: how soon it ends if nobody comes back. */
  endsInMs?: number
}

/** The dice that the player to move has picked so far. */
export interface Selection {
  step: number
  hold: number[]
}

export interface ReactionPush {
  device: string
  seat: number | null
  /** The name that a spectator gave. */
  name?: string
  reaction: Reaction
  /** The ready phrase that was said, for which `reaction` stands. */
  phrase?: Phrase
}

export interface ServerEvents {
  hello: (hello: Hello) => void
  room: (room: RoomView) => void
  game: (game: GameView) => void
  /** Those kept, on connecting; then the new ones. */
  chat: (messages: ChatMessage[]) => void
  clock: (clock: ClockPush) => void
  selection: (selection: Selection) => void
  reaction: (reaction: ReactionPush) => void
}

export interface ClientEvents {
  command: (command: Command, answer: (answer: Answer) => void) => void
  signal: (signal: Signal) => void
  /** Answered at once, so that a device which slept can tell whether its link still works. */
  probe: (answer: () => void) => void
}

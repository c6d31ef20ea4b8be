import {
  botLevelSchema,
  CHAT_MESSAGES_KEPT,
  chatMessageSchema,
  moveSchema,
  seatSchema,
  type ChatMessage,
  type Phase,
} from '@tenk/protocol'
import { presetNameSchema, ruleSetSchema, type Game, type Move } from '@tenk/rules'
import * as z from 'zod/mini'

const COMMAND_IDS_KEPT = 8
const DEVICES_KEPT = 128

const ints = z.readonly(z.array(z.int()))
const device = z.string()
const sealed = { secret: z.string(), commitment: z.string() }

const storedSeatSchema = z.extend(z.omit(seatSchema, { present: true }), {
  /** Which of its holder's people sits here. Without it, the seat's name says. */
  person: z.optional(z.string()),
  emoji: z.optional(z.string()),
  colour: z.optional(z.string()),
})

/** All that is fixed when a game starts, but for latecomers and changes of name. */
export const matchSchema = z.object({
  id: z.string(),
  ...sealed,
  entropy: z.array(z.string()),
  rules: ruleSetSchema,
  /** Absent in games that format 1 began. */
  preset: z.optional(presetNameSchema),
  /** Whether the coach is on, unless the host has chosen. Absent in the entries of format 1. */
  coach: z.optional(z.boolean()),
  /** In order of play. */
  players: z.array(z.object({ seat: z.int(), name: z.string(), bot: z.nullable(botLevelSchema) })),
  starter: z.int(),
})

const tableSchema = z.object({
  rules: ruleSetSchema,
  preset: presetNameSchema,
  owner: z.nullable(device),
  host: z.nullable(device),
  seats: z.array(storedSeatSchema),
  nextSeatId: z.int(),
  locked: z.boolean(),
  /** Null until the host has chosen. */
  coach: z.nullable(z.boolean()),
  clockSeconds: z.nullable(z.int()),
  requests: z.array(z.object({ seat: z.int(), device })),
  offers: z.array(z.object({ seat: z.int(), keyHash: z.string(), expiresAt: z.number() })),
  /** Seats that a request took from a device, which may take them back. Earliest first. */
  lostSeats: z.array(z.object({ seat: z.int(), device, expiresAt: z.number() })),
  /** Owners who lost the role without agreeing to it. It returns when they sit again. Earliest first. */
  lostRoles: z.array(z.object({ device, expiresAt: z.number() })),
  /** Devices whose last seat the host removed, the latest last. */
  removed: z.array(device),
  /** The last host to quit. */
  formerHost: z.nullable(device),
  /** The host has gone back to the lobby after a game. */
  inLobby: z.boolean(),
  name: z.nullish(z.string()),
  /** The code of the club that the table belongs to. */
  club: z.nullish(z.string()),
  /** Set while the table is private. */
  key: z.nullish(z.string()),
  /** Live if absent. */
  pace: z.optional(z.enum(['live', 'slow'])),
  turnHours: z.nullish(z.int()),
  daily: z.optional(z.object({ date: z.string() })),
  night: z.optional(z.object({ club: z.string(), round: z.int() })),
  /** The dice of the next game to start. */
  next: z.object({
    ...sealed,
    stirs: z.array(z.object({ device, entropy: z.string() })),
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
  /** When the table began to wait for the move that is due. */
  waitingSince: z.number(),
  chat: z.array(chatMessageSchema),
  /** Each device's latest accepted command ids, the device that sent one last at the end. */
  accepted: z.array(z.object({ device, ids: z.array(z.string()) })),
})

export type RoomState = z.infer<typeof roomStateSchema>
export type Table = RoomState['table']
export type StoredSeat = Table['seats'][number]
export type Match = z.infer<typeof matchSchema>

/** One entry of a room's log: an outcome, which later versions apply without judging it again. */
export interface Entry {
  /** The device and id of the command that caused it. */
  command?: [device: string, id: string]
  /** The fields that changed. */
  table?: Partial<Table>
  /** The fields that changed; all of them, and no `move`, as a game starts. */
  game?: Partial<Game>
  move?: Move
  chat?: ChatMessage
  /** The player to move gets their full time again. */
  restartsWait?: true
}

export function emptyState(table: Pick<Table, 'rules' | 'preset' | 'next'>): RoomState {
  const people = { owner: null, host: null, seats: [], nextSeatId: 1, requests: [], offers: [] }
  const gone = { lostSeats: [], lostRoles: [], removed: [], formerHost: null }
  const settings = { locked: false, coach: null, clockSeconds: null, inLobby: false }
  return {
    seq: 0,
    version: 0,
    table: { ...table, ...people, ...gone, ...settings, match: null },
    game: null,
    last: null,
    step: 0,
    moves: 0,
    diceStep: 0,
    waitingSince: 0,
    chat: [],
    accepted: [],
  }
}

function remember({ accepted, table }: RoomState, [sender, id]: [string, string]) {
  const earlier = accepted.find((each) => each.device === sender)
  const kept = accepted.filter((each) => each !== earlier)
  if (kept.length >= DEVICES_KEPT) {
    const seatless = kept.findIndex((it) => !table.seats.some((seat) => seat.device === it.device))
    kept.splice(seatless, 1)
  }
  const ids = earlier?.ids.slice(1 - COMMAND_IDS_KEPT) ?? []
  ids.push(id)
  kept.push({ device: sender, ids })
  return kept
}

/** Stirs and seat offers are in no push. */
function isShown(table: Table, { next = table.next, ...change }: Partial<Table>): boolean {
  return (
    next.commitment !== table.next.commitment || Object.keys(change).some((it) => it !== 'offers')
  )
}

export function applyEntry(state: RoomState, entry: Entry, at: number): RoomState {
  const { command, table, game, move, chat } = entry
  const seq = state.seq + 1
  const step = game ? state.step + 1 : state.step
  const diceChanged = game && ('turn' in game || move?.type === 'roll' || move?.type === 'bank')
  return {
    seq,
    version: table && isShown(state.table, table) ? seq : state.version,
    table: table ? { ...state.table, ...table } : state.table,
    // A new game keeps nothing of the last, not even the fields that it does not have yet.
    game: game ? ({ ...(move && state.game), ...game } as Game) : state.game,
    last: game ? (move ?? null) : state.last,
    step,
    moves: move ? state.moves + 1 : game ? 0 : state.moves,
    diceStep: diceChanged ? step : state.diceStep,
    waitingSince: diceChanged || entry.restartsWait ? at : state.waitingSince,
    chat: chat ? [...state.chat.slice(1 - CHAT_MESSAGES_KEPT), chat] : state.chat,
    accepted: command ? remember(state, command) : state.accepted,
  }
}

export function phaseOf({ game }: RoomState): Phase {
  return !game ? 'lobby' : game.over ? 'over' : 'playing'
}

export function wasAccepted(state: RoomState, sender: string, id: string): boolean {
  return state.accepted.some((each) => each.device === sender && each.ids.includes(id))
}

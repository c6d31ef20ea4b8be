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

const storedSeatSchema = z.omit(seatSchema, { present: true })

/** All that is fixed when a game starts, but for latecomers and changes of name. */
export const matchSchema = z.object({
  id: z.string(),
  ...sealed,
  entropy: z.array(z.string()),
  rules: ruleSetSchema,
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
  /** The dice of the next game to start. */
  next: z.object({ ...sealed, stirs: z.array(z.object({ device, entropy: z.string() })) }),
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
  const settings = { locked: false, coach: null, clockSeconds: null }
  return {
    seq: 0,
    version: 0,
    table: { ...table, ...people, ...settings, match: null },
    game: null,
    last: null,
    step: 0,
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

/** Stirs and seat offers are in no push. A new commitment comes only with a new match. */
const isShown = (change: Partial<Table>) =>
  Object.keys(change).some((field) => field !== 'next' && field !== 'offers')

export function applyEntry(state: RoomState, entry: Entry, at: number): RoomState {
  const { command, table, game, move, chat } = entry
  const seq = state.seq + 1
  const step = game ? state.step + 1 : state.step
  const diceChanged = game && ('turn' in game || move?.type === 'roll' || move?.type === 'bank')
  return {
    seq,
    version: table && isShown(table) ? seq : state.version,
    table: table ? { ...state.table, ...table } : state.table,
    game: game ? ({ ...state.game, ...game } as Game) : state.game,
    last: game ? (move ?? null) : state.last,
    step,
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

import { CHAT_MESSAGES_KEPT, type Phase } from '@tenk/protocol'
import { countTurn, type Game, type Move } from '@tenk/rules'
import { timesTurns } from './kind.ts'
import type { ChatLine, RoomState, Sitter, Table } from './schema.ts'
import { withoutNames } from './seats.ts'
import { withCommand, withSeats } from './sitters.ts'
import { isResting } from './slow.ts'

export * from './schema.ts'

const COMMAND_IDS_KEPT = 8
const SENDERS_KEPT = 128

/** One entry of a room's log: an outcome, which later versions apply without judging it again. */
export interface Entry {
  /** The command that caused it. `sender` is its device, where that is not `playerId`. */
  command?: [playerId: string, id: string, sender?: string]
  /** The fields that changed. */
  table?: Partial<Table>
  /** The fields that changed; all of them, and no `move`, as a game starts. */
  game?: Partial<Game>
  move?: Move
  chat?: ChatLine
  /** For chat, and for a game's first and last entries. Formats 1 and 2 have it as the row's time. */
  date?: number
  /** The player to move gets their full time again. */
  restartsWait?: true
  /** The bot to move is to finish its turn at once. */
  skips?: true
  /** The whole list, where it does not follow from the seats and the command. */
  sitters?: Sitter[]
  /** These players have been linked to another, whose chat lines theirs become. */
  merged?: { into: string; from: string[] }
  /** The ids of chat lines that become this person's. */
  given?: { lines: number[]; playerId: string; person: string }
  /** Seats whose names go from the match. */
  unnamed?: number[]
  /** The earlier entries that belong to no game are emptied at once. */
  purges?: true
  /** Nobody at the table did this, so a table whose game is over keeps its place in lists. */
  quiet?: true
}

export function emptyState(table: Pick<Table, 'rules' | 'preset' | 'next'>): RoomState {
  const people = { owner: null, host: null, seats: [], nextSeatId: 1, requests: [], offers: [] }
  const gone = { lostSeats: [], removed: [] }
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
    sitters: [],
    chat: [],
    accepted: [],
  }
}

/** Linked devices choose their ids apart, so ids are kept by device and not by player. */
const acceptedFrom = (accepted: RoomState['accepted'], sender: string) =>
  accepted.find((each) => (each.sender ?? each.playerId) === sender)

function remember(
  { accepted, table }: RoomState,
  [playerId, id, sender]: NonNullable<Entry['command']>,
) {
  const earlier = acceptedFrom(accepted, sender ?? playerId)
  const kept = accepted.filter((each) => each !== earlier)
  if (kept.length >= SENDERS_KEPT) {
    const seatless = kept.findIndex(
      (it) => !table.seats.some((seat) => seat.playerId === it.playerId),
    )
    kept.splice(seatless, 1)
  }
  // `concat` makes a list of the exact size, and every room in memory keeps several.
  const ids = (earlier?.ids.slice(1 - COMMAND_IDS_KEPT) ?? []).concat(id)
  kept.push(sender ? { playerId, sender, ids } : { playerId, ids })
  return kept
}

/** Stirs and seat offers are in no push. */
function isShown(table: Table, { next = table.next, ...change }: Partial<Table>): boolean {
  return (
    next.commitment !== table.next.commitment || Object.keys(change).some((it) => it !== 'offers')
  )
}

function tableAfter({ table }: RoomState, { table: change, unnamed }: Entry): Table {
  const after = change ? { ...table, ...change } : table
  return unnamed && after.match ? { ...after, match: withoutNames(after.match, unnamed) } : after
}

function chatAfter({ chat, step }: RoomState, entry: Entry, at: number): ChatLine[] {
  const { merged, given } = entry
  if (given) {
    const { lines, ...speaker } = given
    return chat.map((it) => (lines.includes(it.id) ? { ...it, ...speaker } : it))
  }
  if (merged)
    return chat.map((it) =>
      merged.from.includes(it.playerId) ? { ...it, playerId: merged.into } : it,
    )
  const deleted = entry.table?.deletedChat
  if (deleted) return chat.filter(({ id }) => !deleted.includes(id))
  if (!entry.chat) return chat
  const message = { ...entry.chat, at: new Date(entry.date ?? at).toISOString(), step }
  return [...chat.slice(1 - CHAT_MESSAGES_KEPT), message]
}

function sittersAfter(state: RoomState, table: Table, entry: Entry, at: number): Sitter[] {
  const { command, move, sitters = state.sitters } = entry
  const listed = entry.table?.seats ? withSeats(sitters, state.table, table, at) : sitters
  const plays = move?.type === 'roll' || move?.type === 'bank'
  return command ? withCommand(listed, command[0], plays, at) : listed
}

const beginsTurn = ({ game, move }: Entry) =>
  (game && 'turn' in game) === true || move?.turnEnded === true

function turnSinceAfter(before: RoomState, after: RoomState, entry: Entry, at: number) {
  if (!timesTurns(after.table)) return undefined
  const restEnded = isResting(before) && !isResting(after)
  return beginsTurn(entry) || entry.restartsWait || restEnded ? at : before.turnSince
}

/** `at` is the running time, as are all times in a state. */
export function applyEntry(state: RoomState, entry: Entry, at: number): RoomState {
  const { command, table, game, move } = entry
  const seq = state.seq + 1
  const step = game ? state.step + 1 : state.step
  const diceChanged = game && ('turn' in game || move?.type === 'roll' || move?.type === 'bank')
  const changed = tableAfter(state, entry)
  const after: RoomState = {
    seq,
    version: table && isShown(state.table, table) ? seq : state.version,
    table: changed,
    // A new game keeps nothing of the last, not even the fields that it does not have yet.
    game: game ? ({ ...(move && state.game), ...game } as Game) : state.game,
    last: game ? (move ?? null) : state.last,
    step,
    moves: move ? state.moves + 1 : game ? 0 : state.moves,
    diceStep: diceChanged ? step : state.diceStep,
    turnStep: beginsTurn(entry) ? step : state.turnStep,
    skipped: beginsTurn(entry) ? undefined : (entry.skips ?? state.skipped),
    waitingSince: diceChanged || entry.restartsWait ? at : state.waitingSince,
    turns: move ? state.turns && countTurn(state.turns, move) : game ? [] : state.turns,
    sitters: sittersAfter(state, changed, entry, at),
    chat: chatAfter(state, entry, at),
    accepted: command ? remember(state, command) : state.accepted,
  }
  after.turnSince = turnSinceAfter(state, after, entry, at)
  return after
}

export function phaseOf({ game }: RoomState): Phase {
  return !game ? 'lobby' : game.over ? 'over' : 'playing'
}

export function wasAccepted(state: RoomState, sender: string, id: string): boolean {
  return acceptedFrom(state.accepted, sender)?.ids.includes(id) ?? false
}

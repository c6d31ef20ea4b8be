import {
  CHAT_MESSAGES_KEPT,
  type ChatMessage,
  type Command,
  type GameView,
  type Hello,
  type RefusalCode,
  type RoomView,
  type Seat,
} from '@tenk/protocol'

/** All that a device knows of its room. Every change makes a new object. */
export interface ConnectionState {
  /** `connecting` covers reconnecting too; `refused` and `closed` are final. */
  status: 'connecting' | 'online' | 'refused' | 'closed'
  /** Why the last attempt to connect was turned down. */
  refusal: RefusalCode | null
  hello: Hello | null
  room: RoomView | null
  game: GameView | null
  chat: ChatMessage[]
  /** Positions that the player to move has picked at this step. */
  selection: number[]
  /** When the move clock, or the time for a slow turn, runs out, on the scale of `performance.now()`. */
  deadline: number | null
  /** When a slow game ends if nobody plays on, on the same scale. */
  endsAt: number | null
  /** The others may call a stand-in for the player to move. */
  stalled: boolean
  /** The commands given to `send` that have no answer yet, oldest first. */
  pending: Command[]
  /** Some of `pending` has waited long enough to be shown as being sent. */
  slow: boolean
}

export const INITIAL_STATE: ConnectionState = {
  status: 'connecting',
  refusal: null,
  hello: null,
  room: null,
  game: null,
  chat: [],
  selection: [],
  deadline: null,
  endsAt: null,
  stalled: false,
  pending: [],
  slow: false,
}

export function mergeChat(known: ChatMessage[], pushed: ChatMessage[]): ChatMessage[] {
  const byId = new Map([...known, ...pushed].map((message) => [message.id, message]))
  return [...byId.values()].sort((a, b) => a.id - b.id).slice(-CHAT_MESSAGES_KEPT)
}

export function withoutDeleted(chat: ChatMessage[], room: RoomView | undefined): ChatMessage[] {
  const kept = chat.filter(({ id }) => !room?.deletedChat?.includes(id))
  return kept.length < chat.length ? kept : chat
}

export function seatToMove({ room, game }: ConnectionState): Seat | undefined {
  if (!game || game.over) return undefined
  return room?.seats.find((seat) => seat.id === game.seats[game.turn])
}

export function isOwnTurn(state: ConnectionState): boolean {
  const seat = seatToMove(state)
  return seat !== undefined && seat.device === state.hello?.device
}

import type { RoomState } from './state.ts'

/** A room with ten seats and its game, before anyone has said or sent anything. */
const ROOM_BYTES = 12_000
/** The command ids that are kept of one device, at their longest. */
const SENDER_BYTES = 1400
const SITTER_BYTES = 150
const MESSAGE_BYTES = 200
const BYTES_PER_CHARACTER = 2

/** About the most memory that a room in this state takes. */
export function bytesOf({ chat, accepted, sitters }: RoomState): number {
  const characters = chat.reduce(
    (sum, { text, name }) => sum + text.length + (name?.length ?? 0),
    0,
  )
  const said = chat.length * MESSAGE_BYTES + characters * BYTES_PER_CHARACTER
  return ROOM_BYTES + accepted.length * SENDER_BYTES + sitters.length * SITTER_BYTES + said
}

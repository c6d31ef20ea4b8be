import { isLockedOut, MAX_CHAT_GRAPHEMES, refusal, type Refusal } from '@tenk/protocol'
import { fitsIn, MAX_NAME_GRAPHEMES, tidyText } from '@tenk/rules'
import { firstSeatOf, personAt, seatById } from '../state/seats.ts'
import type { Table } from '../state/state.ts'
import { seatViews } from '../state/views.ts'
import type { Decider } from './decision.ts'

/** Whose name a message or a reaction carries. A seat that is not the player's own is passed over. */
export function speakerAt(
  table: Table,
  playerId: string,
  wanted: { seat?: number; name?: string },
): { seat: number | null; name: string | null } | Refusal {
  if (isLockedOut({ ...table, seats: seatViews(table) }, playerId)) return refusal('room_locked')
  const chosen = wanted.seat === undefined ? undefined : seatById(table, wanted.seat)
  const seat = chosen?.playerId === playerId ? chosen : firstSeatOf(table, playerId)
  if (seat) return { seat: seat.id, name: seat.name }
  const name = tidyText(wanted.name ?? '')
  return fitsIn(name, MAX_NAME_GRAPHEMES)
    ? { seat: null, name: name || null }
    : refusal('invalid_name')
}

export const chat: Decider<'chat'> = ({ table, seq }, command, { playerId }) => {
  const speaker = speakerAt(table, playerId, command)
  if ('code' in speaker) return speaker
  const text = tidyText(command.text)
  if (text === '' || !fitsIn(text, MAX_CHAT_GRAPHEMES)) return refusal('invalid_text')
  const seat = speaker.seat === null ? undefined : seatById(table, speaker.seat)
  const person = seat ? personAt(seat) : command.person
  return { chat: { id: seq + 1, playerId, person, ...speaker, text } }
}

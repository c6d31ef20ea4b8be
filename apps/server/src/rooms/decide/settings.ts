import { MAX_CHAT_GRAPHEMES, refusal } from '@tenk/protocol'
import { fitsIn, resolveRules, tidyText } from '@tenk/rules'
import { firstSeatOf, isLockedOut, seatById } from '../state/seats.ts'
import { phaseOf } from '../state/state.ts'
import type { Decider } from './decision.ts'

export const setRules: Decider<'setRules'> = (state, { rules }) =>
  phaseOf(state) === 'playing' ? refusal('wrong_phase') : { table: resolveRules(rules) }

export const configure: Decider<'configure'> = ({ table }, command) => {
  const { locked = table.locked, coach = table.coach, clockSeconds = table.clockSeconds } = command
  const newClock = clockSeconds !== table.clockSeconds
  return { table: { locked, coach, clockSeconds }, ...(newClock && { restartsWait: true }) }
}

export const handOver: Decider<'handOver'> = ({ table }, command, { device }) => {
  const heir = seatById(table, command.seat)?.device
  if (!heir) return refusal('no_such_seat')
  // What is only lent can only be lent on.
  return { table: { host: heir, owner: table.owner === device ? heir : table.owner } }
}

export const chat: Decider<'chat'> = ({ table, seq }, command, { device }) => {
  if (isLockedOut(table, device)) return refusal('room_locked')
  const text = tidyText(command.text)
  if (text === '' || !fitsIn(text, MAX_CHAT_GRAPHEMES)) return refusal('invalid_text')
  const seat = firstSeatOf(table, device)
  return { chat: { id: seq + 1, device, seat: seat?.id ?? null, name: seat?.name ?? null, text } }
}

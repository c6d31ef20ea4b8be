import { refusal } from '@tenk/protocol'
import { resolveRules } from '@tenk/rules'
import { seatById } from '../state/seats.ts'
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
  // A host who has only borrowed the role cannot give it away for good.
  return { table: { host: heir, owner: table.owner === device ? heir : table.owner } }
}

import { refusal } from '@tenk/protocol'
import type { Entry, RoomState } from '../state/state.ts'
import { isRefusal, type Decider, type Decision } from './decision.ts'
import { startGame, stir } from './games.ts'
import { addBot, sit } from './seating.ts'
import { setRules } from './settings.ts'

/** All that leads from a new table to a game against a bot, in one entry and so in one round trip. */
export const challenge: Decider<'challenge'> = (state, command, situation) => {
  // Whoever sits first owns a table, so at this one they may do all that a host may.
  if (state.table.owner !== null || state.table.seats.length > 0) return refusal('stale')
  const steps: ((state: RoomState) => Decision)[] = [
    (now) => setRules(now, { ...command, type: 'setRules' }, situation),
    (now) => sit(now, { ...command, type: 'sit' }, situation),
    (now) => addBot(now, { ...command, type: 'addBot' }, situation),
    (now) => stir(now, { ...command, type: 'stir' }, situation),
    (now) => startGame(now, situation.dice),
  ]
  let entry: Entry = {}
  for (const step of steps) {
    const decision = step({ ...state, table: { ...state.table, ...entry.table } })
    if (isRefusal(decision)) return decision
    entry = { ...decision, table: { ...entry.table, ...decision.table } }
  }
  return entry
}

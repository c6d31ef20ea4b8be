import { refusal } from '@tenk/protocol'
import type { Dice } from '../../lib/dice.ts'
import { isSeated, peopleAt } from '../state/seats.ts'
import { phaseOf, type Entry, type RoomState, type StoredSeat, type Table } from '../state/state.ts'
import { isRefusal, type Decider, type Decision } from './decision.ts'
import { startGame } from './games.ts'
import { giveUp } from './seating.ts'
import { missTurn } from './stand-ins.ts'

export const FRESH_PAIR: NonNullable<Table['pair']> = { again: [], missed: [] }

/** The game starts once both have asked, and are there. */
export const askRematch: Decider<'start'> = (state, _, { playerId }) => {
  const { table } = state
  const { pair = FRESH_PAIR } = table
  if (!isSeated(table, playerId)) return refusal('not_seated')
  if (phaseOf(state) !== 'over') return refusal('wrong_phase')
  const people = peopleAt(table)
  if (people.length < 2) return refusal('wrong_phase', 'The other player has left.')
  const asking = people.filter((seat) => seat.playerId === playerId || pair.again.includes(seat.id))
  return { table: { pair: { ...pair, again: asking.map(({ id }) => id) } } }
}

export function startPair(state: RoomState, dice: Dice): Decision {
  const started = startGame(state, dice)
  return isRefusal(started)
    ? started
    : { ...started, table: { ...started.table, pair: FRESH_PAIR } }
}

/** Calls the table off. Whoever came keeps their seat, by which the queue knows them. */
export function dropAbsent({ table }: RoomState, present: ReadonlySet<string>): Entry {
  const seats = table.seats.map((seat) =>
    present.has(seat.playerId ?? '') ? seat : { ...seat, left: true },
  )
  return { table: { seats } }
}

/** A stand-in plays the first turn that someone misses in a game. The second loses it. */
export function missPairTurn(state: RoomState, seat: StoredSeat, dice: Dice): Decision {
  const { pair = FRESH_PAIR } = state.table
  if (pair.missed.includes(seat.id)) return giveUp(state, seat, dice)
  const missed = missTurn(state, seat)
  const table = { ...missed.table, pair: { ...pair, missed: [...pair.missed, seat.id] } }
  return { ...missed, table }
}

// What sets a table of two strangers apart, as far as it follows from the state.
import { winnerOf, type Game } from '@tenk/rules'
import { policyOf } from './kind.ts'
import type { RoomState, Table } from './schema.ts'
import { peopleAt } from './seats.ts'

/** One of the two did not come, or left before the game. */
export const isCalledOff = ({ table, game }: RoomState) =>
  policyOf(table).paired && !game && peopleAt(table).length < 2

/** Between strangers, whoever quits loses, even before the first throw. */
export const winnerAt = (table: Pick<Table, 'pair'>, game: Pick<Game, 'winner' | 'throws'>) =>
  table.pair ? game.winner : winnerOf(game)

/** The id that a table shows for a player. A stranger gets one that means nothing anywhere else. */
export function shownId(table: Table, playerId: string): string {
  if (!policyOf(table).anonymous) return playerId
  return `seat-${table.seats.find((seat) => seat.playerId === playerId)?.id ?? 0}`
}

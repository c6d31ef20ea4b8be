import type { Game } from '@tenk/rules'
import type { Result } from '../../store/results.ts'
import { winnerAt } from '../state/pair.ts'
import { personAt } from '../state/seats.ts'
import type { Match, Table } from '../state/state.ts'

/**
 * A game that has just ended belongs to those who hold its seats, or held them when they left. It is
 * nobody's win if nothing was thrown, or if its winner was away.
 */
export function resultOf(
  room: string,
  { seats, daily, pair }: Pick<Table, 'seats' | 'daily' | 'pair'>,
  match: Match,
  { scores, out, ...ended }: Pick<Game, 'scores' | 'winner' | 'out' | 'throws'>,
  ended_at: number,
  away: readonly number[],
): Result {
  const game = match.id
  const winner = winnerAt({ pair }, ended)
  return {
    game: {
      game,
      room,
      ended_at,
      kind: daily ? 'daily' : 'table',
      date: daily?.date ?? null,
      winner,
      preset: match.preset ?? null,
      rules: JSON.stringify(match.rules),
      anonymous: pair ? 1 : null,
    },
    players: match.players.map((player, place) => {
      const seat = seats.find(({ id }) => id === player.seat)
      return {
        game,
        place,
        ended_at,
        holder: seat?.playerId ?? null,
        person: seat?.playerId ? personAt(seat) : null,
        name: player.name,
        emoji: seat?.emoji ?? null,
        colour: seat?.colour ?? null,
        bot: player.bot,
        score: scores[place] ?? 0,
        head_start: player.headStart ?? null,
        won: place === winner && !away.includes(place) ? 1 : 0,
        away: away.includes(place) ? 1 : 0,
        quit: out.includes(place) ? 1 : 0,
        turns: null,
        best_turn: null,
        choices: null,
        best_choices: null,
      }
    }),
  }
}

import type { Game } from '@tenk/rules'

interface Ending extends Pick<Game, 'scores' | 'winner' | 'out'> {
  /** Those who left most of their turns to a stand-in. */
  away?: readonly number[]
  /** Those for whom the game does not count, and who are nobody's rival. */
  unranked?: readonly number[]
}

/** Above 0 if `one` finished ahead of `other`. A winner is first whatever the scores. */
function lead({ scores, winner, out, away }: Ending, one: number, other: number): number {
  const tier = (player: number) =>
    away?.includes(player) ? 0 : out.includes(player) ? 1 : player === winner ? 3 : 2
  return tier(one) - tier(other) || (scores[one] ?? 0) - (scores[other] ?? 0)
}

/**
 * For each player, the share of their rivals that they finished ahead of. A tie counts half. Null
 * where the game does not count, as for someone who had no rival.
 */
export function pointsOf(game: Ending): (number | null)[] {
  const players = [...game.scores.keys()]
  const ranked = players.filter((player) => !game.unranked?.includes(player))
  return players.map((player) => {
    const rivals = ranked.filter((rival) => rival !== player)
    if (!ranked.includes(player) || rivals.length === 0) return null
    if (game.away?.includes(player)) return 0
    const shares = rivals.map((rival) => (Math.sign(lead(game, player, rival)) + 1) / 2)
    return shares.reduce((sum, share) => sum + share) / rivals.length
  })
}

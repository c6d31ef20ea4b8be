import type { Game } from '@tenk/rules'

type Ending = Pick<Game, 'scores' | 'winner' | 'out'>

/** Above 0 if `one` finished ahead of `other`. A winner is first whatever the scores, and leavers last. */
function lead({ scores, winner, out }: Ending, one: number, other: number): number {
  const tier = (player: number) => (player === winner ? 2 : out.includes(player) ? 0 : 1)
  return tier(one) - tier(other) || (scores[one] ?? 0) - (scores[other] ?? 0)
}

/** For each player, the share of their rivals that they finished ahead of. A tie counts half. */
export function pointsOf(game: Ending): number[] {
  const players = [...game.scores.keys()]
  return players.map((player) => {
    const rivals = players.filter((rival) => rival !== player)
    // Someone whose rivals all went before the first throw is ahead of them, unless they went too.
    if (rivals.length === 0) return game.out.includes(player) ? 0 : 1
    const shares = rivals.map((rival) => (Math.sign(lead(game, player, rival)) + 1) / 2)
    return shares.reduce((sum, share) => sum + share) / rivals.length
  })
}

import { replay, type GameRecord } from '@tenk/rules'

interface EndedTurn {
  how: 'bank' | 'bust' | 'winningThrow'
  points: number
  /** The player's score after it. */
  score: number
}

/** The game's rounds, each by player. A player who had no turn in a round has a gap. */
export function roundsOf(record: GameRecord): (EndedTurn | undefined)[][] {
  const rounds: (EndedTurn | undefined)[][] = []
  const seats = record.players.length
  const placeOf = (player: number) => (player - (record.starter ?? 0) + seats) % seats
  let lastPlace = Infinity
  for (const { move, after } of replay(record).moves) {
    const { type, player, points } = move
    const ends = type === 'bank' || (type === 'roll' && (after.over || after.dice.length === 0))
    if (!ends) continue
    if (placeOf(player) <= lastPlace) rounds.push([])
    lastPlace = placeOf(player)
    const round = rounds.at(-1) ?? []
    const how = type === 'bank' ? type : after.dice.length === 0 ? 'bust' : 'winningThrow'
    round[player] = { how, points: Math.max(points, 0), score: after.scores[player] ?? 0 }
  }
  return rounds
}

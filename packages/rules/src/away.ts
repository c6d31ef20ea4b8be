import type { Move } from './record.ts'

/** By player: the turns that they ended themselves, and those that a stand-in ended for them. */
export type TurnCounts = readonly { own: number; standIn: number }[]

export function countTurn(counts: TurnCounts, move: Move): TurnCounts {
  const { type, by, player, turnEnded } = move
  if (!turnEnded || by === 'bot' || (type !== 'roll' && type !== 'bank')) return counts
  return Array.from({ length: Math.max(counts.length, player + 1) }, (_, each) => {
    const { own, standIn } = counts[each] ?? { own: 0, standIn: 0 }
    if (each !== player) return { own, standIn }
    return by === 'person' ? { own: own + 1, standIn } : { own, standIn: standIn + 1 }
  })
}

/** The players who left most of their turns to a stand-in. The game gives them no win. */
export const awayPlayers = (counts: TurnCounts): number[] =>
  counts.flatMap(({ own, standIn }, player) => (standIn > own ? [player] : []))

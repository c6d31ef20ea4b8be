import type { Move } from '@tenk/rules'

/** What came of the turns that a bot finished for a person. */
export interface StandInPlay {
  turns: number
  banked: number
  /** Points lost to busts. */
  lost: number
  /** Points that penalties took off the score. */
  penalties: number
  /** It made a throw that wins at once. */
  won: boolean
}

const NO_PLAY: StandInPlay = { turns: 0, banked: 0, lost: 0, penalties: 0, won: false }

/** Whether a person rolled or banked for themselves. */
export const isOwnMove = ({ by, type }: Move) =>
  by === 'person' && (type === 'roll' || type === 'bank')

/** Leaves out each player's moves up to the last that they made themselves. */
export function sinceOwnMove(moves: readonly Move[]): Move[] {
  const lastOwn = new Map(moves.filter(isOwnMove).map(({ player, step }) => [player, step]))
  return moves.filter(({ player, step }) => step > (lastOwn.get(player) ?? -1))
}

/** `play` with one more turn in it; undefined unless a stand-in ended a turn with this move. */
export function withMove(play = NO_PLAY, move: Move): StandInPlay | undefined {
  if (move.by !== 'standIn' || !move.turnEnded) return undefined
  return {
    turns: play.turns + 1,
    banked: play.banked + (move.type === 'bank' ? move.points : 0),
    lost: play.lost - (move.bust ? move.points : 0),
    penalties: play.penalties + (move.penalty ?? 0),
    won: play.won || move.winningThrow === true,
  }
}

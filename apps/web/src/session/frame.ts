import type { GameView } from '@tenk/protocol'
import type { Turn } from '@tenk/rules'
import { bustTurn } from '../board/turn-props.ts'
import { trueWinner } from './players.ts'

/** What a move did that deserves a sound and a moment's notice. */
type Moment = 'bust' | 'win' | 'finalRound' | 'onBoard' | 'bank'

/** One step of a game, as it is shown. */
export interface Frame {
  game: GameView
  moment: Moment | null
  /** Stays the same while the same dice lie on the felt, whoever joins or quits meanwhile. */
  throwId: number
  /** The turn that ended in a bust or a win. The game has cleared it, but the felt shows it. */
  ended?: {
    turn: Turn
    hold: number[]
    /** The scores and busts before a bust, which are shown until its dice have landed. */
    before?: Pick<GameView, 'scores' | 'busts'>
  }
}

function momentOf(game: GameView): Moment | null {
  const { last } = game
  if (last?.bust) return 'bust'
  if (trueWinner(game) !== null) return 'win'
  if (last?.type !== 'bank' || last.points <= 0) return null
  return last.finalRound ? 'finalRound' : last.onBoard ? 'onBoard' : 'bank'
}

function endedTurn(game: GameView, before: GameView | undefined): Frame['ended'] {
  const { last, scores } = game
  const follows = before?.step === game.step - 1
  if (last?.bust) {
    const earlier = follows ? { scores: before.scores, busts: before.busts } : undefined
    return { turn: bustTurn(last, scores), hold: [], before: earlier }
  }
  if (!last || game.winner === null) return undefined
  if (last.type === 'bank' && follows) {
    return { turn: { ...before, scores }, hold: last.hold }
  }
  return { turn: { ...game, turn: game.winner }, hold: [] }
}

/** A link that was down may have missed moves, so the dice are compared too. */
function hasSameThrow(game: GameView, before: GameView): boolean {
  const throwOf = ({ id, turn, scores, hand, dice, waiting }: GameView) =>
    JSON.stringify([id, turn, scores[turn], hand, dice, waiting])
  const changesPlayers = game.last?.type === 'join' || game.last?.type === 'quit'
  return changesPlayers && !game.last?.turnEnded && throwOf(game) === throwOf(before)
}

/** `before` is the frame that this device showed last, if it showed one. */
export function frameOf(game: GameView, before: Frame | null): Frame {
  return {
    game,
    moment: momentOf(game),
    throwId: before && hasSameThrow(game, before.game) ? before.throwId : game.step,
    ended: endedTurn(game, before?.game),
  }
}

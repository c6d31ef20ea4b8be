import {
  choiceFor,
  positionsInPlay,
  scoreOf,
  type Outcome,
  type RuleSet,
  type Turn,
} from '@tenk/rules'
import { scoringPositions } from './picking.ts'
import type { DieProps, TurnProps } from './props.ts'

/** What the board shows of a position in which `hold` is picked. */
export function turnProps(rules: RuleSet, turn: Turn, hold: readonly number[] = []): TurnProps {
  const scoring = scoringPositions(rules, turn)
  const dieAt = (at: number): DieProps => {
    const face = turn.dice[at] ?? null
    if (turn.waiting.includes(at)) return { face, state: 'waiting' }
    if (hold.includes(at)) return { face, state: 'held' }
    return { face, state: face === null || scoring.includes(at) ? 'free' : 'idle' }
  }
  return {
    dice: Array.from({ length: rules.dice }, (_, at) => dieAt(at)),
    kept: turn.hand,
    held: choiceFor(rules, turn, hold)?.points ?? 0,
    score: scoreOf(turn),
  }
}

/** The turn as a bust left it: the dice where they fell, and the points that were lost. */
export function bustTurn(move: Outcome, scores: readonly number[]): Turn {
  const { player, dice, points, thrownAt = [] } = move
  const waiting = positionsInPlay(dice.length, thrownAt)
  return { turn: player, scores, hand: Math.abs(points), dice, waiting }
}

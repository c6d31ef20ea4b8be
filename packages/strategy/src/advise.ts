import { adviceProblem, type Advice, type AdviceRequest } from '@tenk/protocol'
import { choicesOf, isWinningThrow, type RuleSet } from '@tenk/rules'
import { moveOf, outlookOf, planFor, rankChoices } from './ranking.ts'
import { reasonsFor } from './reasons.ts'
import { solvesExactly, type Solution } from './solution.ts'
import { standingAt } from './standing.ts'
import { payoffsOf } from './win-chances.ts'

/** A request for advice, with its rules resolved. */
export interface Position extends Omit<AdviceRequest, 'rules' | 'scores' | 'dice'> {
  rules: RuleSet
  scores: readonly number[]
  dice: readonly number[]
}

/** Ranks every legal choice, with reasons. A bust, a winning throw and a position that the rules cannot reach give none. */
export function advise(position: Position, solution: Solution | null): Advice {
  const { rules, scores, hand, dice, set } = position
  const exact = solution !== null && solvesExactly(rules, scores.length)
  const offer = position.offer && { ...position.offer, waiting: [] }
  const possible = !adviceProblem(rules, position)
  const open = possible && (offer || dice.length > 0) && !isWinningThrow(rules, dice)
  const turn = { turn: 0, scores, hand, dice, waiting: [], set, offer }
  const choices = open ? choicesOf(rules, turn) : []
  if (choices.length === 0) return { exact, choices: [] }

  const standing = standingAt(rules, scores, position)
  const payoffs = payoffsOf(rules, standing, solution)
  const ranked = rankChoices(rules, planFor(rules, payoffs, choices), choices)
  const alone = scores.length === 1
  return {
    exact,
    choices: ranked.map((it) => ({ ...moveOf(it), ...outlookOf(it.worth, alone) })),
    reasons: reasonsFor(rules, standing, ranked),
  }
}

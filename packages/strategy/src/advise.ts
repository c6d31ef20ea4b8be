import type { Advice, AdviceRequest } from '@tenk/protocol'
import { choicesOf, isWinningThrow, type RuleSet } from '@tenk/rules'
import { outlookOf, planFor, rankChoices } from './ranking.ts'
import { needsSolution, type Solution } from './solution.ts'
import { standingAt } from './standing.ts'
import { payoffsOf } from './win-chances.ts'

/** A request for advice, with its rules resolved. */
export interface Position extends Omit<AdviceRequest, 'rules' | 'scores' | 'dice'> {
  rules: RuleSet
  scores: readonly number[]
  dice: readonly number[]
}

/** Ranks every legal choice. A bust, a winning throw and more dice than the rules have give none. */
export function advise(position: Position, solution: Solution | null): Advice {
  const { rules, scores, hand, dice, turnsLeft } = position
  const exact = solution !== null && needsSolution(scores.length)
  const open = dice.length > 0 && dice.length <= rules.dice && !isWinningThrow(rules, dice)
  const choices = open ? choicesOf(rules, { turn: 0, scores, hand, dice, waiting: [] }) : []
  if (choices.length === 0) return { exact, choices: [] }

  const payoffs = payoffsOf(rules, standingAt(rules, scores, turnsLeft), solution)
  const ranked = rankChoices(rules, planFor(rules, payoffs, choices), choices)
  return {
    exact,
    choices: ranked.map(({ choice, then, worth }) => ({
      hold: choice.hold,
      then,
      ...outlookOf(worth, scores.length === 1),
    })),
  }
}

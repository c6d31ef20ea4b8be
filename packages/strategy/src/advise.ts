import type { Advice } from '@tenk/protocol'
import { isWinningThrow, judgeBank, POINT_STEP, type RuleSet } from '@tenk/rules'
import { keepsOf, planFor, rankChoices, type Choice } from './choices.ts'
import { stakesOf } from './prospects.ts'
import { needsSolution, type Solution } from './solution.ts'
import { standingAt } from './standing.ts'

export interface Position {
  rules: RuleSet
  /** In order of play, from the player to move. */
  scores: readonly number[]
  /** Without this throw. */
  hand: number
  /** The throw. */
  dice: readonly number[]
  /** In a final round, how many players have a turn after this one; by default, as the scores show. */
  turnsLeft?: number
}

/** Ranks every legal choice. A bust, a winning throw and more dice than the rules have give none. */
export function advise(position: Position, solution: Solution | null): Advice {
  const { rules, scores, hand, dice, turnsLeft } = position
  const exact = solution !== null && needsSolution(scores.length)
  if (dice.length > rules.dice || isWinningThrow(rules, dice)) return { exact, choices: [] }

  const keeps = keepsOf(rules, { hand, dice, waiting: [] })
  const stakes = stakesOf(rules, standingAt(rules, scores, turnsLeft), solution)
  const stops = keeps
    .filter((keep) => {
      const held = { hand: keep.hand * POINT_STEP, diceLeft: keep.diceLeft }
      return judgeBank(rules, scores[0] ?? 0, held) === 0
    })
    .map((keep): Choice => ({ ...keep, then: 'bank', worth: stakes.bust }))
  const choices = [...rankChoices(planFor(rules, stakes, keeps), keeps), ...stops]
    .sort((a, b) => b.worth - a.worth)
    .map(({ hold, then, worth }) =>
      scores.length === 1
        ? { hold, then, expectedTurns: -worth }
        : { hold, then, winChance: Math.min(Math.max(worth, 0), 1) },
    )
  return { exact, choices }
}

import { POINT_STEP, type RuleSet } from '@tenk/rules'

/** Inside this package, scores and hands count steps of 50 points, so that they can index tables. */
export const toSteps = (points: number) => points / POINT_STEP

/** The furthest that one turn is followed: 51,200 points past the hand that it starts from. */
export const LONGEST_TURN = 1024

/** The least hand that adds to `score`. */
export function leastBank(rules: RuleSet, score: number): number {
  return Math.max(1, toSteps(rules.minimumBank), score === 0 ? toSteps(rules.opening) : 0)
}

import type { RuleSet } from '@tenk/rules'
import { chaseFrom } from './chase.ts'
import { perRuleSet } from './rule-key.ts'
import type { Outlook } from './payoffs.ts'
import { steadyOutcomes } from './steady.ts'
import { toSteps } from './steps.ts'

// The estimate. Each player races to the target alone, and the first to arrive wins.

const MOST_TURNS = 160
const SETTLED = 1e-7
/** In a final round, how often a player who arrives a turn after the closer ends up ahead. */
const OVERTAKES = 0.6

/**
 * By turns taken, then by score: the chance of not having arrived. In each turn a player plays for
 * points or goes all out for the target, whichever serves better.
 */
const stragglingOf = perRuleSet((rules) => {
  const goal = toSteps(rules.target)
  const [opening, onTheBoard] = [0, 1].map((score) => ({
    outcomes: steadyOutcomes(rules, score),
    chase: chaseFrom(rules, score),
  }))
  let before = new Float64Array(goal).fill(1)
  const byTurns = [before]
  while (opening && onTheBoard && byTurns.length <= MOST_TURNS && (before[0] ?? 0) > SETTLED) {
    const now = new Float64Array(goal)
    for (let score = 0; score < goal; score++) {
      const { outcomes, chase } = score === 0 ? opening : onTheBoard
      const short = Math.min(outcomes.length, goal - score)
      let steady = 0
      for (let hand = 0; hand < short; hand++) {
        steady += (outcomes[hand] ?? 0) * (before[score + hand] ?? 0)
      }
      now[score] = Math.min(steady, (1 - chase(goal - score)) * (before[score] ?? 0))
    }
    byTurns.push((before = now))
  }
  const length = byTurns.length + 1
  const byScore = Array.from({ length: goal }, () => new Float64Array(length))
  byTurns.forEach((chances, turns) =>
    byScore.forEach((row, score) => (row[turns] = chances[score] ?? 0)),
  )
  // The last entry stays 0: whoever has not arrived by then is taken to arrive at once.
  return { byScore, length }
})

/** An estimate of the turns that a player alone needs from a score. */
export function estimatedTurns(rules: RuleSet): Outlook {
  const { byScore } = stragglingOf(rules)
  return (score) => byScore[score]?.reduce((sum, chance) => sum + chance, 0) ?? 0
}

/** An estimate of a player's win chance by score, against rivals who throw before and after them. */
export function estimatedChance(
  rules: RuleSet,
  before: readonly number[],
  after: readonly number[] = [],
): Outlook {
  const { byScore, length } = stragglingOf(rules)
  /** By the turn in which the player arrives: the chance that this wins. */
  const wins = new Float64Array(length).fill(1)
  const beat = (score: number, lag: number) => {
    const straggling = byScore[score] ?? []
    for (let turn = 1; turn < length; turn++) {
      const had = turn - lag
      const behind = straggling[had] ?? 0
      const overtaken = behind - (straggling[had + 1] ?? 0)
      const overtakes = (straggling[had - 1] ?? 1) - behind
      const swing = rules.finalRound ? OVERTAKES * (overtakes - overtaken) : 0
      wins[turn] = (wins[turn] ?? 0) * (behind + swing)
    }
  }
  for (const score of before) beat(score, 0)
  for (const score of after) beat(score, 1)
  return (score) => {
    const straggling = byScore[score] ?? []
    let chance = 0
    for (let turn = 1; turn < length; turn++) {
      chance += ((straggling[turn - 1] ?? 0) - (straggling[turn] ?? 0)) * (wins[turn] ?? 0)
    }
    return chance
  }
}

import type { RuleSet } from '@tenk/rules'
import { chaseFrom } from './chase.ts'
import { estimatedChance, estimatedTurns } from './race.ts'
import type { Solution } from './solution.ts'
import { finalPayoffs, holdsOut, racePayoffs, soloPayoffs, type Outlook } from './payoffs.ts'
import type { Standing } from './standing.ts'
import type { Payoffs } from './sweep.ts'

// Where the solution is used if there is one that applies, and the estimate if not.

function solvedChance({ winChances, expectedTurns }: Solution, mover: number, other: number) {
  return winChances[mover * expectedTurns.length + other] ?? 0
}

/** The turns that a player alone needs from a score. */
export function turnsAlone(rules: RuleSet, solution: Solution | null): Outlook {
  return solution ? (score) => solution.expectedTurns[score] ?? 0 : estimatedTurns(rules)
}

/** The payoffs for a mover who plays to win, or alone to finish soon. */
export function payoffsOf(rules: RuleSet, standing: Standing, solution: Solution | null): Payoffs {
  const [own = 0, ...others] = standing.scores
  const [rival] = others
  if (rival === undefined) return soloPayoffs(rules, own, turnsAlone(rules, solution))
  if (standing.turnsLeft !== null) return finalPayoffs(rules, standing)
  const outlook: Outlook =
    solution && others.length === 1
      ? (score) => 1 - solvedChance(solution, rival, score)
      : estimatedChance(rules, others)
  return racePayoffs(rules, standing.scores, outlook)
}

/** The win goes to the last player who passes the leader, or else to the leader. */
function finalChances(rules: RuleSet, scores: readonly number[], turnsLeft: number): number[] {
  const lead = Math.max(...scores)
  // Of equal scores, the earlier in the round was reached first.
  const leader = scores.includes(lead, turnsLeft + 1)
    ? scores.indexOf(lead, turnsLeft + 1)
    : scores.indexOf(lead)
  const chasersFrom = (first: number) =>
    scores.filter((_, place) => place >= first && place <= turnsLeft && place !== leader)
  return scores.map((score, place) => {
    if (place === leader) return holdsOut(rules, chasersFrom(0))(lead)
    if (place > turnsLeft) return 0
    return chaseFrom(rules, score)(lead + 1 - score) * holdsOut(rules, chasersFrom(place + 1))(lead)
  })
}

/** Everyone's win chance before the mover's first throw, in the standing's order. */
export function chancesOf(rules: RuleSet, standing: Standing, solution: Solution | null): number[] {
  const { scores, turnsLeft } = standing
  if (turnsLeft !== null) return finalChances(rules, scores, turnsLeft)
  if (solution && scores.length === 2) {
    const chance = solvedChance(solution, scores[0] ?? 0, scores[1] ?? 0)
    return [chance, 1 - chance]
  }
  const chances = scores.map((score, place) =>
    estimatedChance(rules, scores.slice(0, place), scores.slice(place + 1))(score),
  )
  const total = chances.reduce((sum, chance) => sum + chance, 0)
  return chances.map((chance) => chance / total)
}

// Best play for two under `takeOver`, the plain way: it keeps a whole plan for every pair of scores.
// That is too large for real targets, but shows what the estimate gives away at small ones.
import { hasFinalRound, type RuleSet } from '@tenk/rules'
import { offeredColumns } from '../../src/offers.ts'
import { finalPayoffs, racePayoffs } from '../../src/payoffs.ts'
import { planTurn, type TurnPlan } from '../../src/plan.ts'
import { toSteps } from '../../src/steps.ts'

export function exactPlans(rules: RuleSet): (own: number, other: number) => TurnPlan {
  const size = toSteps(rules.target)
  const offered = offeredColumns(rules)
  const plans: TurnPlan[] = []

  function plan(own: number, other: number, afterBust: number): TurnPlan {
    const standing = { scores: [own, other], busts: [], starter: 0, turnsLeft: null }
    const payoffs = racePayoffs(
      rules,
      standing,
      () => afterBust,
      (steps, column) => {
        const reply = plans[other * size + own + steps]
        if (steps === 0) return afterBust
        return 1 - Math.max(reply.roll(0, 0), other > 0 ? reply.roll(steps, offered[column]) : 0)
      },
    )
    // An offer can be as large as the other player's whole score.
    return planTurn(rules, payoffs, 0, other)
  }

  for (let low = size - 1; low >= 0; low--) {
    for (let high = size - 1; high >= low; high--) {
      for (
        let [chance, change] = [plans[(low + 1) * size + high]?.roll(0, 0) ?? 0.5, 1];
        change > 1e-6;
      ) {
        const reply = (plans[high * size + low] = plan(high, low, 1 - chance))
        const own = (plans[low * size + high] = plan(low, high, 1 - reply.roll(0, 0)))
        change = Math.abs(own.roll(0, 0) - chance)
        chance = own.roll(0, 0)
      }
    }
  }
  return (own, other) => {
    if (other < size || !hasFinalRound(rules)) return plans[own * size + other]
    const standing = { scores: [own, other], busts: [], starter: 0, turnsLeft: 0 }
    return planTurn(rules, finalPayoffs(rules, standing), 0, other + size)
  }
}

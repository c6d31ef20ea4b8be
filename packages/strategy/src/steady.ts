// Play for the most points in the long run, whatever the scores.
import type { RuleSet } from '@tenk/rules'
import { bankingAt, perBanking, usualBanking, type Banking } from './banking.ts'
import { endingsOf } from './endings.ts'
import { layoutOf } from './layout.ts'
import { perRuleSet } from './rule-key.ts'
import { busted } from './standing.ts'
import { LONGEST_TURN, toSteps } from './steps.ts'
import { planTurn, type TurnPlan } from './plan.ts'
import { sweep, type Payoffs } from './sweep.ts'

/** Payoffs that make the most points of one turn. A winning throw counts as the whole target. */
export function pointPayoffs(rules: RuleSet, banking: Banking, least = 0): Payoffs {
  const bank = (steps: number) => (steps >= least ? steps : -Infinity)
  return { bust: 0, blank: 0, win: toSteps(rules.target), bank, banking, enough: LONGEST_TURN }
}

/** What a bust takes off a score that is far from 0, in steps. */
export const penaltyOf = (rules: RuleSet, busts: number, blank: boolean) =>
  LONGEST_TURN - busted(rules, LONGEST_TURN, busts, blank)[0]

/** A bust costs its penalty, and the worth of the count that it leaves. */
function withPenalties(
  rules: RuleSet,
  payoffs: Payoffs,
  busts: number,
  byCount: number[],
): Payoffs {
  const next = byCount[busts + 1] ?? 0
  const [bust, blank] = [
    next - penaltyOf(rules, busts, false),
    next - penaltyOf(rules, busts, true),
  ]
  return { ...payoffs, bust, blank }
}

const SETTLED = 1e-9
const MOST_ROUNDS = 30

/**
 * Far from 0 and the target, in steps: the mean gain of a turn, and by busts in a row, what that
 * count is worth against none and how often a turn begins with it. Found by policy iteration.
 */
export const longRunOf = perRuleSet((rules) => {
  const { counts } = layoutOf(rules)
  const payoffs = pointPayoffs(rules, usualBanking(rules))
  const byCount = Array<number>(counts).fill(0)
  let [perTurn, shares] = [-Infinity, [1]]
  for (let round = 0; round < MOST_ROUNDS; round++) {
    let reached = 1
    const turns = byCount.map((_, busts) => {
      const swept = sweep(rules, withPenalties(rules, payoffs, busts, byCount))
      const { bust } = endingsOf(swept, 0)
      const turn = { reached, bust, gain: swept.value - bust * (byCount[busts + 1] ?? 0) }
      reached *= bust
      return turn
    })
    const total = turns.reduce((sum, turn) => sum + turn.reached, 0)
    shares = turns.map((turn) => turn.reached / total)
    const before = perTurn
    perTurn = turns.reduce((sum, turn) => sum + (turn.gain * turn.reached) / total, 0)
    for (let busts = counts - 1; busts > 0; busts--) {
      const { gain = 0, bust = 0 } = turns[busts] ?? {}
      byCount[busts] = gain - perTurn + bust * (byCount[busts + 1] ?? 0)
    }
    if (counts === 1 || perTurn - before < SETTLED) break
  }
  return { perTurn, byCount, shares }
})

/** `busts` is null for a player who has nothing to lose. */
function steadyPayoffs(rules: RuleSet, banking: Banking, busts: number | null): Payoffs {
  const { perTurn, byCount } = longRunOf(rules)
  const { limit } = banking
  // Landing on an exact target saves at least another turn.
  const bank = (steps: number) => (steps === limit ? steps + Math.max(perTurn, 1) : steps)
  const payoffs = { ...pointPayoffs(rules, banking), bank }
  return busts === null ? payoffs : withPenalties(rules, payoffs, busts, byCount)
}

const plans = perBanking(() => new Map<number | null, TurnPlan>())

/** The plan that makes the most points in the long run, for hands below `LONGEST_TURN`. */
export function steadyPlan(rules: RuleSet, score: number, busts = 0): TurnPlan {
  const banking = bankingAt(rules, score)
  const known = plans(rules, banking)
  const count = score > 0 ? busts : null
  const plan = known.get(count) ?? planTurn(rules, steadyPayoffs(rules, banking, count))
  known.set(count, plan)
  return plan
}

/** Rare hands past 5,000 points are counted as 5,000. */
const LARGEST_HAND = 100

const outcomes = perBanking((rules, banking) => {
  const banks = new Float64Array(LARGEST_HAND + 1)
  const busts = longRunOf(rules).shares.flatMap((share, count) => {
    const endings = endingsOf(sweep(rules, steadyPayoffs(rules, banking, count)), 0)
    endings.banks.forEach((chance, steps) => {
      const at = Math.min(steps, LARGEST_HAND)
      banks[at] = (banks[at] ?? 0) + share * chance
    })
    return [
      { penalty: penaltyOf(rules, count, false), chance: share * (endings.bust - endings.blank) },
      { penalty: penaltyOf(rules, count, true), chance: share * endings.blank },
    ]
  })
  return { banks, busts }
})

/** The chance of banking each hand in an average steady turn, and of each kind of bust. */
export function steadyOutcomes(rules: RuleSet, score: number) {
  return outcomes(rules, bankingAt(rules, score))
}

import type { RuleSet } from '@tenk/rules'
import { bankingAt } from './banking.ts'
import { chaseFrom } from './chase.ts'
import { holdTreeOf } from './hold-tree.ts'
import type { Standing } from './standing.ts'
import { toSteps } from './steps.ts'
import type { Payoffs } from './sweep.ts'

/** What it is worth to the mover to end the turn on a score. */
export type Outlook = (score: number) => number

/** The most win chance that may be lost by not following a turn any further. */
const NEGLIGIBLE = 1e-9

/** The chance that a score is still the best once each of `chasers` has had a last turn. */
export function holdsOut(rules: RuleSet, chasers: readonly number[]): Outlook {
  return chasers.reduce<Outlook>(
    (rest, from) => {
      const chase = chaseFrom(rules, from)
      return (score) => rest(score) * (1 - chase(score + 1 - from))
    },
    () => 1,
  )
}

/** Past the target, a longer lead is still worth a risk. This finds the hand at which it is not. */
function withEnough(rules: RuleSet, payoffs: Payoffs): Payoffs {
  const { throws, forced } = holdTreeOf(rules)
  const bust = Math.min(...throws.map((each) => each.bust))
  const win = Math.max(...throws.map((each) => each.win))
  const mayAlwaysBank = forced.every((odds) => odds === null)
  const reach = chaseFrom(rules, Infinity)
  const outright = reach(Infinity)
  const ceiling = payoffs.bank(Infinity)
  for (let enough = payoffs.enough; ; enough++) {
    const banked = payoffs.bank(enough)
    const toGain = ceiling - banked
    const neverPays = toGain + win * (1 - banked) <= bust * (banked - payoffs.bust)
    const outOfReach = (reach(enough) - outright) * toGain < NEGLIGIBLE
    if (outOfReach || (neverPays && mayAlwaysBank)) return { ...payoffs, enough }
  }
}

function payoffsFor(rules: RuleSet, score: number, goal: number, win: number, after: Outlook) {
  const banking = bankingAt(rules, score)
  const bank = (steps: number) => after(score + steps)
  return { bust: after(score), win, bank, banking, enough: Math.max(goal - score, banking.lastRow) }
}

/** The payoffs in win chance, given the outlook for scores short of the target. */
export function racePayoffs(rules: RuleSet, scores: readonly number[], outlook: Outlook): Payoffs {
  const [own = 0, ...others] = scores
  const goal = toSteps(rules.target)
  const closing = holdsOut(rules, rules.finalRound ? others : [])
  const after = (score: number) => (score < goal ? outlook(score) : closing(score))
  const payoffs = payoffsFor(rules, own, goal, 1, after)
  return rules.finalRound ? withEnough(rules, payoffs) : payoffs
}

/** The payoffs in win chance of the mover's last turn. */
export function finalPayoffs(rules: RuleSet, { scores, turnsLeft }: Standing): Payoffs {
  const [own = 0, ...others] = scores
  const goal = Math.max(...others) + 1
  const leading = holdsOut(rules, others.slice(0, turnsLeft ?? 0))
  const after = (score: number) => (score < goal ? 0 : leading(score))
  return withEnough(rules, payoffsFor(rules, own, goal, 1, after))
}

/** The payoffs of a player alone, as minus the turns still to take, this one included. */
export function soloPayoffs(rules: RuleSet, own: number, turnsFrom: Outlook): Payoffs {
  const goal = toSteps(rules.target)
  return payoffsFor(rules, own, goal, -1, (score) => (score < goal ? -1 - turnsFrom(score) : -1))
}

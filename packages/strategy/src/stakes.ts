import type { RuleSet } from '@tenk/rules'
import { chaseFrom } from './chase.ts'
import { oddsOf } from './odds.ts'
import type { Standing } from './standing.ts'
import { leastBank, toSteps } from './steps.ts'
import type { Stakes } from './sweep.ts'

/** What it is worth to the mover to end the turn on a score. */
export type Outlook = (score: number) => number

/** The most win chance that may be lost by not following a turn any further. */
const NEGLIGIBLE = 1e-9

/** The chance that a score is still the best once each of `chasers` has had a last turn. */
export function holdsOut(rules: RuleSet, chasers: readonly number[]): Outlook {
  const chases = chasers.map((from) => ({ from, chase: chaseFrom(rules, from) }))
  return (score) => chases.reduce((all, { from, chase }) => all * (1 - chase(score + 1 - from)), 1)
}

/** Past the target, a longer lead is still worth a risk. This finds the hand at which it is not. */
function withEnough(rules: RuleSet, stakes: Stakes): Stakes {
  const { bust, win } = oddsOf(rules, 0)
  const reach = chaseFrom(rules, Infinity)
  const ceiling = stakes.bank(Infinity)
  for (let enough = stakes.enough; ; enough++) {
    const banked = stakes.bank(enough)
    const toGain = ceiling - banked
    const neverPays = toGain + win * (1 - banked) <= bust * (banked - stakes.bust)
    const outOfReach = (reach(enough) - reach(Infinity)) * toGain < NEGLIGIBLE
    if (outOfReach || (neverPays && !rules.mustRollHotDice)) return { ...stakes, enough }
  }
}

function stakesFor(rules: RuleSet, score: number, goal: number, win: number, after: Outlook) {
  const least = leastBank(rules, score)
  const bank = (hand: number) => after(score + hand)
  return { bust: after(score), win, bank, least, enough: Math.max(goal - score, least) }
}

/** The stakes in win chance, given the outlook for scores short of the target. */
export function raceStakes(rules: RuleSet, scores: readonly number[], outlook: Outlook): Stakes {
  const [own = 0, ...others] = scores
  const goal = toSteps(rules.target)
  const closing = rules.finalRound ? holdsOut(rules, others) : () => 1
  const after = (score: number) => (score < goal ? outlook(score) : closing(score))
  const stakes = stakesFor(rules, own, goal, 1, after)
  return rules.finalRound ? withEnough(rules, stakes) : stakes
}

/** The stakes in win chance of the mover's last turn. */
export function finalStakes(rules: RuleSet, { scores, turnsLeft }: Standing): Stakes {
  const [own = 0, ...others] = scores
  const goal = Math.max(...others) + 1
  const leading = holdsOut(rules, others.slice(0, turnsLeft ?? 0))
  const after = (score: number) => (score < goal ? 0 : leading(score))
  return withEnough(rules, stakesFor(rules, own, goal, 1, after))
}

/** The stakes of a player alone, as minus the turns still to take, this one included. */
export function soloStakes(rules: RuleSet, own: number, turnsFrom: Outlook): Stakes {
  const goal = toSteps(rules.target)
  return stakesFor(rules, own, goal, -1, (score) => (score < goal ? -1 - turnsFrom(score) : -1))
}

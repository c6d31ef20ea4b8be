// What each way of ending a turn is worth, in each phase of a game.
import { isOffered, type RuleSet } from '@tenk/rules'
import { bankingAt } from './banking.ts'
import { chaseFrom, reachOf } from './chase.ts'
import { holdTreeOf } from './hold-tree.ts'
import { offeredColumns } from './offers.ts'
import type { Outlook } from './race.ts'
import { busted, lastTurnsIfClosing, type Standing } from './standing.ts'
import { toPoints, toSteps } from './steps.ts'
import type { Payoffs } from './sweep.ts'

/** The most win chance that may be lost by not following a turn any further. */
const NEGLIGIBLE = 1e-9
/** With an offer no lead is ever safe, so a turn is followed for this many steps past its goal. */
const STEPS_PAST_GOAL = 60
/** A turn is shortened by a multiple of this many steps. */
const STRIDE = 4

/** The chance that a score is still the best once each of `chasers` has had a last turn. */
export function holdsOut(rules: RuleSet, chasers: readonly number[]): (score: number) => number {
  const [from, ...later] = chasers
  if (from === undefined) return () => 1
  const [chase, rest] = [chaseFrom(rules, from), holdsOut(rules, later)]
  return (score) => rest(score) * (1 - chase(score + 1 - from))
}

/** The same for a player on `own` who banks into the lead. The first chaser may take the hand over. */
function bankHoldsOut(rules: RuleSet, own: number, chasers: readonly number[]): Payoffs['bank'] {
  const all = holdsOut(rules, chasers)
  const [next, ...later] = chasers
  if (!rules.takeOver || next === undefined) return (steps) => all(own + steps)
  const [rest, offered, reach] = [holdsOut(rules, later), offeredColumns(rules), reachOf(rules)]
  return (steps, column) => {
    const offers = isOffered(rules, toPoints(next), toPoints(steps))
    const passes = offers ? reach(own + 1 - next, offered[column]) : 0
    return Math.min(all(own + steps), rest(own + steps) * (1 - passes))
  }
}

/** Past the target, a longer lead is still worth a risk. This finds the hand at which it is not. */
function withEnough(rules: RuleSet, payoffs: Payoffs): Payoffs {
  if (payoffs.handsOn) return { ...payoffs, enough: payoffs.enough + STEPS_PAST_GOAL }
  const { leastBust, mostWin, forced } = holdTreeOf(rules)
  const mayAlwaysBank = forced.every((odds) => odds === null)
  const reach = reachOf(rules)
  const outright = reach(Infinity)
  const ceiling = payoffs.bank(Infinity, 0)
  for (let enough = payoffs.enough; ; enough++) {
    const banked = payoffs.bank(enough, 0)
    const toGain = ceiling - banked
    const neverPays = toGain + mostWin * (1 - banked) <= leastBust * (banked - payoffs.bust)
    const outOfReach = (reach(enough) - outright) * toGain < NEGLIGIBLE
    if (outOfReach || (neverPays && mayAlwaysBank)) return { ...payoffs, enough }
  }
}

/**
 * Ends a whole turn sooner: where the chance of getting that far, times all the win chance that is
 * left to gain, is below `risked`. What is really lost is a fiftieth of that, or less.
 */
export function shortened(rules: RuleSet, payoffs: Payoffs, risked: number): Payoffs {
  const reach = reachOf(rules)
  const outright = reach(Infinity)
  const matters = (steps: number) =>
    (reach(steps) - outright) * (1 - payoffs.bank(steps, 0)) >= risked
  let enough = Math.max(payoffs.banking.lastRow, 1)
  while (enough < payoffs.enough && matters(enough)) enough += STRIDE
  return { ...payoffs, enough: Math.min(enough, payoffs.enough) }
}

interface Ends {
  /** The score from which `outlook` no longer applies to a bank. */
  goal: number
  win: number
  outlook: Outlook
  bank: Payoffs['bank']
}

function payoffsFor(
  rules: RuleSet,
  standing: Standing,
  { goal, win, outlook, bank }: Ends,
): Payoffs {
  const [own = 0] = standing.scores
  const [busts = 0] = standing.busts
  const banking = bankingAt(rules, own)
  return {
    bust: outlook(...busted(rules, own, busts, false)),
    blank: outlook(...busted(rules, own, busts, true)),
    win,
    bank,
    handsOn: rules.takeOver === true && standing.scores.length > 1,
    banking,
    enough: Math.max(goal - own, banking.lastRow),
  }
}

/** The payoffs in win chance, given the outlook and the worth of a bank short of the target. */
export function racePayoffs(
  rules: RuleSet,
  standing: Standing,
  outlook: Outlook,
  bankShort: Payoffs['bank'],
): Payoffs {
  const [own = 0, ...others] = standing.scores
  const goal = toSteps(rules.target)
  const chasers = others.slice(0, lastTurnsIfClosing(rules, standing))
  const closing = bankHoldsOut(rules, own, chasers)
  const bank: Payoffs['bank'] = (steps, column) =>
    own + steps < goal ? bankShort(steps, column) : closing(steps, column)
  const payoffs = payoffsFor(rules, standing, { goal, win: 1, outlook, bank })
  return chasers.length > 0 ? withEnough(rules, payoffs) : payoffs
}

/** The payoffs in win chance of the mover's last turn. */
export function finalPayoffs(rules: RuleSet, standing: Standing): Payoffs {
  const [own = 0, ...others] = standing.scores
  const goal = Math.max(...others) + 1
  const chasers = others.slice(0, standing.turnsLeft ?? 0)
  const [leading, banksLead] = [holdsOut(rules, chasers), bankHoldsOut(rules, own, chasers)]
  const outlook = (score: number) => (score < goal ? 0 : leading(score))
  const bank: Payoffs['bank'] = (steps, column) =>
    own + steps < goal ? 0 : banksLead(steps, column)
  return withEnough(rules, payoffsFor(rules, standing, { goal, win: 1, outlook, bank }))
}

/** The payoffs of a player alone, as minus the turns still to take, this one included. */
export function soloPayoffs(rules: RuleSet, standing: Standing, turnsFrom: Outlook): Payoffs {
  const [own = 0] = standing.scores
  const goal = toSteps(rules.target)
  const outlook: Outlook = (score, busts) => (score < goal ? -1 - turnsFrom(score, busts) : -1)
  return payoffsFor(rules, standing, {
    goal,
    win: -1,
    outlook,
    bank: (steps) => outlook(own + steps, 0),
  })
}

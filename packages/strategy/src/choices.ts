import { facesAt, positionsInPlay, type RuleSet, type Turn } from '@tenk/rules'
import { holdsOf, positionsOf } from './holds.ts'
import { toSteps } from './steps.ts'
import { planTurn, type Stakes, type TurnPlan } from './sweep.ts'

const ROUNDING = 1e-9

/** The dice in front of the mover, and the hand before them in points. */
export type Throw = Pick<Turn, 'hand' | 'dice' | 'waiting'>

/** A legal hold, and what it leaves the mover with. */
export interface Keep {
  hold: number[]
  /** In steps. */
  hand: number
  diceLeft: number
}

export interface Choice extends Keep {
  then: 'roll' | 'bank'
  worth: number
}

/** Most points first. Holds of the same faces are listed once. */
export function keepsOf(rules: RuleSet, { hand, dice, waiting }: Throw): Keep[] {
  const inPlay = positionsInPlay(dice.length, waiting)
  return holdsOf(rules, facesAt(dice, inPlay)).map((hold) => ({
    hold: positionsOf(hold, dice, inPlay),
    hand: toSteps(hand) + hold.steps,
    diceLeft: inPlay.length - hold.faces.length,
  }))
}

/** A plan that answers for each of `keeps`. */
export function planFor(rules: RuleSet, stakes: Stakes, keeps: Keep[]): TurnPlan {
  return planTurn(rules, stakes, keeps.at(-1)?.hand, keeps[0]?.hand)
}

/**
 * Every roll, and every bank that scores, best first. Of choices that are worth the same, a bank
 * that gains something comes first, then the larger hand.
 */
export function rankChoices(plan: TurnPlan, keeps: Keep[]): Choice[] {
  const { bust, win } = plan.stakes
  const gains: Choice[] = []
  const rolls: Choice[] = []
  const losses: Choice[] = []
  for (const { hold, hand, diceLeft } of keeps) {
    const worth = plan.bank(hand, diceLeft)
    // Rounding must not sink a roll below a certain bust, or lift it above a certain win.
    const rolled = Math.max(plan.roll(hand, diceLeft), bust)
    const overshot = rolled > win && rolled - win < ROUNDING
    rolls.push({ hold, hand, diceLeft, then: 'roll', worth: overshot ? win : rolled })
    if (worth === -Infinity) continue
    const banks = worth > bust || worth === win ? gains : losses
    banks.push({ hold, hand, diceLeft, then: 'bank', worth })
  }
  return [...gains, ...rolls, ...losses].sort((a, b) => b.worth - a.worth)
}

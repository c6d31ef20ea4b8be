import type { Choice, RuleSet } from '@tenk/rules'
import { toSteps } from './steps.ts'
import { planTurn, type Payoffs, type TurnPlan } from './sweep.ts'
import { turnGraphOf } from './turn-graph.ts'

const ROUNDING = 1e-9

/** A choice, what the mover then does, and what that is worth. */
export interface Ranked {
  choice: Choice
  then: 'roll' | 'bank'
  worth: number
}

/** A plan that answers for each of `choices`, and for `further` steps past the largest hand. */
export function planFor(
  rules: RuleSet,
  payoffs: Payoffs,
  choices: Choice[],
  further = 0,
): TurnPlan {
  const hands = choices.map(({ hand }) => toSteps(hand))
  return planTurn(rules, payoffs, Math.min(...hands), Math.max(...hands) + further)
}

/**
 * Every roll and every bank, best first. Of those that are worth the same, a bank that gains
 * something comes first, then the larger hand, and stopping for no points last.
 */
export function rankChoices(rules: RuleSet, plan: TurnPlan, choices: Choice[]): Ranked[] {
  const { bust, win } = plan.payoffs
  const { columnOf } = turnGraphOf(rules)
  const [gains, rolls, losses, stops]: [Ranked[], Ranked[], Ranked[], Ranked[]] = [[], [], [], []]
  for (const choice of choices) {
    const [steps, column] = [toSteps(choice.hand), columnOf(choice)]
    if (choice.mayRoll) {
      // Rounding must not sink a roll below a certain bust, or lift it above a certain win.
      const rolled = Math.max(plan.roll(steps, column), bust)
      const overshot = rolled > win && rolled - win < ROUNDING
      rolls.push({ choice, then: 'roll', worth: overshot ? win : rolled })
    }
    if (typeof choice.bank === 'string') continue
    const worth = choice.bank === 0 ? bust : plan.payoffs.bank(steps)
    if (worth === -Infinity) continue
    const banks = choice.bank === 0 ? stops : worth > bust || worth === win ? gains : losses
    banks.push({ choice, then: 'bank', worth })
  }
  return [...gains, ...rolls, ...losses, ...stops].sort((a, b) => b.worth - a.worth)
}

/** A worth as the coach gives it: a win chance, or for a player alone the turns still to take. */
export function outlookOf(worth: number, alone: boolean) {
  return alone ? { expectedTurns: -worth } : { winChance: Math.min(Math.max(worth, 0), 1) }
}

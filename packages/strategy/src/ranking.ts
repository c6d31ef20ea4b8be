import type { Choice, RuleSet } from '@tenk/rules'
import { toSteps } from './steps.ts'
import { planTurn, type TurnPlan } from './plan.ts'
import type { Payoffs } from './sweep.ts'
import { turnGraphOf } from './turn-graph.ts'

const ROUNDING = 1e-9

/** A choice, what the mover then does, and what that is worth. */
export interface Ranked {
  choice: Choice
  then: 'roll' | 'bank'
  worth: number
}

/** A plan that answers for each of `choices`, and with `nextThrow` for the holds after them too. */
export function planFor(rules: RuleSet, payoffs: Payoffs, choices: Choice[], nextThrow = false) {
  const hands = choices.map(({ hand }) => toSteps(hand))
  // Where a bank hands something on, no hand is so large that any bank will do.
  const further = nextThrow || payoffs.handsOn ? turnGraphOf(rules).longestHold : 0
  return planTurn(rules, payoffs, Math.min(...hands), Math.max(...hands) + further)
}

/**
 * Every roll and every bank, best first. Of those that are worth the same, a bank that gains
 * something comes first, then the larger hand, and stopping for no points last.
 */
export function rankChoices(rules: RuleSet, plan: TurnPlan, choices: Choice[]): Ranked[] {
  const { bust, blank, win } = plan.payoffs
  const { columnOf } = turnGraphOf(rules)
  const [gains, rolls, losses, stops]: [Ranked[], Ranked[], Ranked[], Ranked[]] = [[], [], [], []]
  for (const choice of choices) {
    const [steps, column] = [toSteps(choice.hand), columnOf(choice)]
    if (choice.mayRoll) {
      // Rounding must not sink a roll below a certain bust, or lift it above a certain win.
      const rolled = Math.max(plan.roll(steps, column), Math.min(bust, blank))
      const overshot = rolled > win && rolled - win < ROUNDING
      rolls.push({ choice, then: 'roll', worth: overshot ? win : rolled })
    }
    if (typeof choice.bank === 'string') continue
    const worth = choice.bank === 0 ? bust : plan.payoffs.bank(steps, column)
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

/** How a choice is named to a player. */
export function moveOf({ choice: { hold, takeOver }, then }: Pick<Ranked, 'choice' | 'then'>) {
  return { hold, then, ...(takeOver && { takeOver }) }
}

// Figures with which a page can explain a house rule as it comes into play.
import { bustChanceAfter, takeOverChoice } from './choices.ts'
import type { VisibleGame } from './final-round.ts'
import { nextBustCost } from './penalties.ts'
import type { RuleSet } from './rule-fields.ts'
import { addedToSet } from './scoring.ts'
import type { Turn } from './turn.ts'

/** What one more die of the waiting set's face would add to it. Null if no set waits, or it adds nothing. */
export function setBonus(rules: RuleSet, { set }: Pick<Turn, 'set'>) {
  const points = set ? addedToSet(rules, set, 1) : 0
  return set && points > 0 ? { ...set, points } : null
}

/** What the mover's first throw risks if it takes the offer, and if it does not. Null without one. */
export function offerRisk(rules: RuleSet, game: VisibleGame) {
  const taking = takeOverChoice(rules, game)
  if (!taking) return null
  return {
    hand: taking.hand,
    dice: taking.diceLeft || rules.dice,
    bustChance: bustChanceAfter(rules, game, taking),
    bustChanceIfDeclined: bustChanceAfter(rules, game, { hand: 0, diceLeft: 0 }),
    /** The most that a bust would take off the mover's score. The offered hand was never theirs. */
    penalty: nextBustCost(rules, game, game.turn)[taking.diceLeft === 0 ? 'blank' : 'bust'],
  }
}

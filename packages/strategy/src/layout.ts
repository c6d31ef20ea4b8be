// Where each position at the start of a turn lies in a solution's tables.
import { PENALTY_BUST, ruleApplies, type RuleSet } from '@tenk/rules'
import { perRuleSet } from './rule-key.ts'
import { busted } from './standing.ts'
import { toSteps } from './steps.ts'

/** A position of two players. Scores are in steps, and `starter` is 0 for the mover or 1. */
export type Duel = [own: number, other: number, busts: number, otherBusts: number, starter: number]

export const layoutOf = perRuleSet((rules: RuleSet) => {
  const size = toSteps(rules.target)
  /** How many values a count of busts can take, and how many players the starter can be. */
  const counts = rules.bustPenalty ? PENALTY_BUST : 1
  const starters = rules.equalTurns && ruleApplies(rules, 'equalTurns') ? 2 : 1
  return {
    size,
    counts,
    starters,
    duels: starters * counts ** 2 * size ** 2,
    solos: counts * size,
    scoresFall: busted(rules, size, PENALTY_BUST - 1, true)[0] < size,

    /** The other player's score comes last, so the positions after a bank lie side by side. */
    duelIndex: (own: number, other: number, busts: number, otherBusts: number, starter: number) =>
      ((((starter % starters) * counts + (busts % counts)) * counts + (otherBusts % counts)) *
        size +
        own) *
        size +
      other,
    duelAt: (index: number): Duel => {
      const variant = Math.floor(index / size ** 2)
      const busts = [Math.floor(variant / counts) % counts, variant % counts] as const
      return [
        Math.floor(index / size) % size,
        index % size,
        ...busts,
        Math.floor(variant / counts ** 2),
      ]
    },
    soloIndex: (score: number, busts: number) => (busts % counts) * size + score,
  }
})

// A bot for the ladder. Copy it, change it, and run: npm run bench:bots -- --bot FILE
import type { Choice, Game, RuleSet } from '@tenk/rules'

interface Table {
  rules: RuleSet
  /** `turn` is this bot's place in `scores`. */
  game: Game
  /** All that is legal, most points first. Before a turn's first throw, `hold` is empty. */
  choices: [Choice, ...Choice[]]
  /** Seeded numbers from 0 up to 1, so that a run can be repeated. */
  random: () => number
}

/** By dice left to throw: the hand that is worth banking. With any other number, it rolls. */
const ENOUGH: Record<number, number> = { 1: 250, 2: 250, 3: 400, 4: 900 }

export default function decide({ rules, game, choices: [richest] }: Table) {
  const { hold, bank, diceLeft } = richest
  // `bank` is what banking would add, or else a word for why it is not allowed.
  if (typeof bank !== 'number' || bank === 0) return { type: 'roll', hold }

  const score = (game.scores[game.turn] ?? 0) + bank
  const isLastTurn = game.closer !== null
  const banks = isLastTurn
    ? score > Math.max(...game.scores)
    : score >= rules.target || bank >= (ENOUGH[diceLeft] ?? Infinity)
  return { type: banks ? 'bank' : 'roll', hold }
}

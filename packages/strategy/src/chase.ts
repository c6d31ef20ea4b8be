import type { RuleSet } from '@tenk/rules'
import { bankingAt, perBanking, type Banking } from './banking.ts'
import { LONGEST_TURN } from './steps.ts'
import { planTurn, sweep, type Payoffs } from './sweep.ts'

function allOutFor(need: number, banking: Banking): Payoffs {
  const bank = (steps: number) => (steps >= need ? 1 : -Infinity)
  return { bust: 0, win: 1, bank, banking, enough: Math.max(need, banking.lastRow) }
}

const chancesByNeed = perBanking((rules, banking) => {
  // Where the rules treat all hands alike only the distance matters, so one far goal answers for all.
  const far = planTurn(rules, allOutFor(LONGEST_TURN, banking))
  return Float64Array.from({ length: LONGEST_TURN + 1 }, (_, need) =>
    need > banking.lastRow
      ? far.roll(LONGEST_TURN - need, 0)
      : sweep(rules, allOutFor(need, banking)).value,
  )
})

/** For a player on `score`: the best chance to bank at least `need`, or win outright, in one turn. */
export function chaseFrom(rules: RuleSet, score: number): (need: number) => number {
  const chances = chancesByNeed(rules, bankingAt(rules, score))
  return (need) => chances[Math.min(Math.max(need, 0), LONGEST_TURN)] ?? 0
}

import { isWinningThrow, type RuleSet } from '@tenk/rules'
import { holdsOf, THROWS } from './holds.ts'
import { perRuleSet } from './rule-key.ts'

/** All that matters of a hold once it is made. 0 dice left means hot dice. */
interface Option {
  steps: number
  diceLeft: number
}

/** What can come of throwing some number of dice. */
export interface ThrowOdds {
  bust: number
  win: number
  /** The other throws, merged where they offer the same options. Fewest dice held come first. */
  offers: { chance: number; options: Option[] }[]
}

function optionsOf(rules: RuleSet, faces: number[]): Option[] {
  const options = holdsOf(rules, faces)
    .map((hold) => ({ steps: hold.steps, diceLeft: faces.length - hold.faces.length }))
    .sort((a, b) => b.diceLeft - a.diceLeft || a.steps - b.steps)
  // Of two holds that leave as many dice, the richer is better, unless there is a final round:
  // then it can pay to stay just short of the target.
  return options.filter(({ steps, diceLeft }, index) => {
    const next = options[index + 1]
    return next?.diceLeft !== diceLeft || (rules.finalRound && next.steps !== steps)
  })
}

function throwOdds(rules: RuleSet, count: number): ThrowOdds {
  const odds = { bust: 0, win: 0 }
  const offers = new Map<string, ThrowOdds['offers'][number]>()
  for (const { faces, ways } of THROWS[count] ?? []) {
    const chance = ways / 6 ** count
    const options = optionsOf(rules, faces)
    if (isWinningThrow(rules, faces)) odds.win += chance
    else if (options.length === 0) odds.bust += chance
    else {
      const key = options.map(({ steps, diceLeft }) => steps * 8 + diceLeft).join()
      offers.set(key, { options, chance: chance + (offers.get(key)?.chance ?? 0) })
    }
  }
  return { ...odds, offers: [...offers.values()] }
}

const oddsByCount = perRuleSet((rules) =>
  Array.from({ length: rules.dice }, (_, index) => throwOdds(rules, index + 1)),
)

/** The odds of the next throw with `diceLeft` dice, where 0 means all of them. */
export function oddsOf(rules: RuleSet, diceLeft: number): ThrowOdds {
  const odds = oddsByCount(rules)[(diceLeft || rules.dice) - 1]
  if (!odds) throw new RangeError(`These rules have no throw of ${diceLeft} dice.`)
  return odds
}

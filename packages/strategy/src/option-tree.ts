import type { RuleSet } from '@tenk/rules'
import { oddsOf } from './odds.ts'
import { perRuleSet } from './rule-key.ts'

/** A sweep's tables have a row for each hand, and in it a cell for each number of dice left. */
export const ROW = 6

/**
 * The odds, laid out for the solver's inner loop. Throws that offer the same first few options
 * share a path, so the best option of each throw costs one comparison: its node against its parent.
 * Node 0 is the root, and parents come before their children.
 */
export interface OptionTree {
  parent: Int32Array
  /** From the start of the thrower's row to the cell that this node's option leads to. */
  offset: Int32Array
  /** Of the throws whose options end at this node. */
  chance: Float64Array
  /** By dice left: one past the last of that throw's nodes, and its chances to bust or to win. */
  throws: { end: number; bust: number; win: number }[]
  longestHold: number
  /** The chance that a throw of all dice can only be held whole. */
  onlyHot: number
}

export const optionTreeOf = perRuleSet((rules: RuleSet): OptionTree => {
  const nodes = [{ parent: 0, offset: 0, chance: 0 }]
  const throws = Array.from({ length: rules.dice }, (_, diceLeft) => {
    const { bust, win, offers } = oddsOf(rules, diceLeft)
    const children = new Map<string, number>()
    for (const { chance, options } of offers) {
      let parent = 0
      for (const option of options) {
        const offset = option.steps * ROW + option.diceLeft
        const key = `${parent}:${offset}`
        parent = children.get(key) ?? nodes.push({ parent, offset, chance: 0 }) - 1
        children.set(key, parent)
      }
      const last = nodes[parent]
      if (last) last.chance += chance
    }
    return { end: nodes.length, bust, win }
  })
  const offset = Int32Array.from(nodes, (node) => node.offset)
  return {
    parent: Int32Array.from(nodes, (node) => node.parent),
    offset,
    chance: Float64Array.from(nodes, (node) => node.chance),
    throws,
    longestHold: Math.floor(Math.max(...offset) / ROW),
    onlyHot: oddsOf(rules, 0)
      .offers.filter(({ options }) => options.every(({ diceLeft }) => diceLeft === 0))
      .reduce((sum, { chance }) => sum + chance, 0),
  }
})

// The turn's graph in typed arrays, for the solver's inner loop. A sweep's tables have a row for each
// hand and a cell for each column of the graph, so a hold is an offset from the start of a row.
import type { RuleSet } from '@tenk/rules'
import { usualBanking } from './banking.ts'
import { prune } from './pruning.ts'
import { perRuleSet } from './rule-key.ts'
import { turnGraphOf, type Edge, type ThrowOdds, type TurnGraph } from './turn-graph.ts'

/** The nodes of a tree, from `start` up to `end`. */
export interface Span {
  start: number
  end: number
}

export type EndOdds = Omit<ThrowOdds, 'results'>

/** The nodes of a throw at one level of pruning. */
export interface Pruned extends Span {
  /** The offsets of each hold that is left out and of the richer one, in turn. The richest come first. */
  pairs: Int32Array
}

export interface ThrowTree extends EndOdds {
  /** The columns that lead to this throw. */
  columns: Span
  /** By level of pruning, from 0 to the number of dice in the game. */
  levels: Pruned[]
  /** By steps, up to the longest hold: the chance of a result that allows a hold of more. */
  passes: Float64Array
}

/**
 * Results that allow the same first few holds share a path, so the best hold of each result costs
 * one comparison: its node against its parent. Node 0 is the root, and parents come before children.
 */
export interface HoldTree {
  parent: Int32Array
  offset: Int32Array
  /** Of the results whose holds end at this node. */
  chance: Float64Array
  throws: ThrowTree[]
  width: number
  /** By column: the index of the next throw, the dice left, and 1 where one may roll or bank. */
  nextThrow: Uint8Array
  diceLeft: Uint8Array
  mayRoll: Uint8Array
  mayBank: Uint8Array
  /** By column: 1 if some level leaves out a hold that leads there. */
  prunable: Uint8Array
  /** By column: the odds of a large hand that is banked as soon as it may be. Null if that is now. */
  forced: (EndOdds | null)[]
  /** Of any throw. */
  leastBust: number
  mostWin: number
  longestHold: number
}

/** Forced rolls are followed until the odds change by less than this. */
const SETTLED = 1e-16

/** Where every hold of a throw forces another, the mover takes the one that is least likely to fail. */
function forcedOddsOf(rules: RuleSet, { throws, columns }: TurnGraph): HoldTree['forced'] {
  const { allowed, lastRow } = usualBanking(rules)
  const free = allowed.subarray(lastRow * columns.length)
  const forcing = throws.map(({ results }) =>
    results.filter(({ edges }) => !edges.some(({ column }) => free[column])),
  )
  const none = { bust: 0, blank: 0, win: 0 }
  const odds = throws.map(() => none)
  const after = (column: number) => odds[columns[column]?.next ?? 0] ?? none
  for (let change = 1; change > SETTLED;) {
    change = 0
    for (const [index, { bust, blank, win }] of throws.entries()) {
      const now = { bust, blank, win }
      for (const { chance, edges } of forcing[index] ?? []) {
        const next = edges.map(({ column }) => after(column))
        const safest = next.reduce((best, each) => (each.bust < best.bust ? each : best))
        now.bust += chance * safest.bust
        now.blank += chance * safest.blank
        now.win += chance * safest.win
      }
      change = Math.max(change, now.bust - (odds[index]?.bust ?? 0))
      odds[index] = now
    }
  }
  return columns.map((_, column) => (free[column] ? null : after(column)))
}

function passesOf(results: ThrowOdds['results'], longestHold: number): Float64Array {
  const passes = new Float64Array(longestHold + 1)
  for (const { chance, edges } of results) {
    const most = Math.max(...edges.map(({ steps }) => steps))
    for (let steps = 0; steps < most; steps++) passes[steps] = (passes[steps] ?? 0) + chance
  }
  return passes
}

export const holdTreeOf = perRuleSet((rules): HoldTree => {
  const graph = turnGraphOf(rules)
  const { columns, longestHold } = graph
  const offsetOf = ({ steps, column }: Edge) => steps * columns.length + column
  const nodes = [{ parent: 0, offset: 0, chance: 0 }]

  function addTree(results: ThrowOdds['results']): Span {
    const start = nodes.length
    const children = new Map<string, number>()
    for (const { chance, edges } of results) {
      let parent = 0
      for (const offset of edges.map(offsetOf)) {
        const key = `${parent}:${offset}`
        parent = children.get(key) ?? nodes.push({ parent, offset, chance: 0 }) - 1
        children.set(key, parent)
      }
      const last = nodes[parent]
      if (last) last.chance += chance
    }
    return { start, end: nodes.length }
  }

  const forced = forcedOddsOf(rules, graph)
  const facts = columns.map(({ leftover: { diceLeft } }, column) => ({
    diceLeft,
    mayBank: forced[column] === null,
  }))

  const prunable = new Uint8Array(columns.length)

  function addLevels(all: ThrowOdds['results']): Pruned[] {
    const levels: Pruned[] = []
    for (let level = 0, leftOut = -1; level <= rules.dice; level++) {
      const { results, pairs } = prune(all, facts, level)
      const same = pairs.length === leftOut && levels.at(-1)
      leftOut = pairs.length
      for (const [poorer] of pairs) prunable[poorer.column] = 1
      levels.push(same || prunedOf(addTree(results), pairs))
    }
    return levels
  }

  function prunedOf({ start, end }: Span, pairs: [Edge, Edge][]): Pruned {
    const offsets = pairs.map(([poorer, richer]) => [offsetOf(poorer), offsetOf(richer)] as const)
    const distinct = [...new Map(offsets.map((pair) => [pair.join(), pair])).values()]
    return { start, end, pairs: Int32Array.from(distinct.sort(([, a], [, b]) => b - a).flat()) }
  }

  const throws = graph.throws.map(({ results, bust, blank, win }, index): ThrowTree => ({
    bust,
    blank,
    win,
    columns: {
      start: columns.findIndex(({ next }) => next === index),
      end: columns.filter(({ next }) => next <= index).length,
    },
    levels: addLevels(results),
    passes: passesOf(results, longestHold),
  }))
  return {
    parent: Int32Array.from(nodes, (node) => node.parent),
    offset: Int32Array.from(nodes, (node) => node.offset),
    chance: Float64Array.from(nodes, (node) => node.chance),
    throws,
    width: columns.length,
    nextThrow: Uint8Array.from(columns, ({ next }) => next),
    diceLeft: Uint8Array.from(facts, ({ diceLeft }) => diceLeft),
    mayRoll: Uint8Array.from(columns, ({ leftover }) => Number(leftover.mayRoll)),
    mayBank: Uint8Array.from(facts, ({ mayBank }) => Number(mayBank)),
    prunable,
    forced,
    leastBust: Math.min(...throws.map(({ bust }) => bust)),
    mostWin: Math.max(...throws.map(({ win }) => win)),
    longestHold,
  }
})

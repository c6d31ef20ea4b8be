// The turn's graph in typed arrays, for the solver's inner loop. A sweep's tables have a row for each
// hand and a cell for each column of the graph, so a hold is an offset from the start of a row.
import type { RuleSet } from '@tenk/rules'
import { usualBanking } from './banking.ts'
import { perRuleSet } from './rule-key.ts'
import { turnGraphOf, type Edge, type ThrowOdds, type TurnGraph } from './turn-graph.ts'

/** The nodes of a tree, from `start` up to `end`. */
export interface Span {
  start: number
  end: number
}

export type EndOdds = Omit<ThrowOdds, 'results'>

export interface ThrowTree extends EndOdds {
  /** The columns that lead to this throw. */
  columns: Span
  /** With every hold. */
  full: Span
  /** Without holds for which a richer one has the same leftover. Right while more points are better. */
  pruned: Span
  /** The offsets of each hold that `pruned` lacks, and of the richer one, in turn. */
  prunedPairs: Int32Array
  /** The most steps of any hold in `prunedPairs`. */
  prunedSteps: number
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
  /** By column. */
  mayRoll: Uint8Array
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

const richestLike = (edges: Edge[], edge: Edge) =>
  edges.filter(({ column }) => column === edge.column).at(-1) ?? edge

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

  const throws = graph.throws.map(({ results, ...odds }, index): ThrowTree => {
    const pairs = new Map<string, [Edge, Edge]>()
    const richest = results.map(({ chance, edges }) => {
      for (const edge of edges) {
        const richer = richestLike(edges, edge)
        if (richer !== edge) pairs.set(`${offsetOf(edge)}:${offsetOf(richer)}`, [edge, richer])
      }
      return { chance, edges: edges.filter((edge) => richestLike(edges, edge) === edge) }
    })
    const paired = [...pairs.values()].flat()
    return {
      bust: odds.bust,
      blank: odds.blank,
      win: odds.win,
      columns: {
        start: columns.findIndex(({ next }) => next === index),
        end: columns.filter(({ next }) => next <= index).length,
      },
      full: addTree(results),
      pruned: addTree(richest),
      prunedPairs: Int32Array.from(paired, offsetOf),
      prunedSteps: Math.max(0, ...paired.map(({ steps }) => steps)),
      passes: passesOf(results, longestHold),
    }
  })
  return {
    parent: Int32Array.from(nodes, (node) => node.parent),
    offset: Int32Array.from(nodes, (node) => node.offset),
    chance: Float64Array.from(nodes, (node) => node.chance),
    throws,
    width: columns.length,
    mayRoll: Uint8Array.from(columns, ({ leftover }) => Number(leftover.mayRoll)),
    forced: forcedOddsOf(rules, graph),
    leastBust: Math.min(...throws.map(({ bust }) => bust)),
    mostWin: Math.max(...throws.map(({ win }) => win)),
    longestHold,
  }
})

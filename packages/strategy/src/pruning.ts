// Which holds a sweep need not look at. Each level of pruning leaves out more than the one before:
//
//   0  Nothing.
//   1  A hold for which a richer one has the same leftover.
//   n  Also a hold that leaves fewer than n dice, if a richer one may be banked. That is right where
//      the mover would bank with so few dice, since the richer hold is then worth at least its bank.
//
// All but level 0 take it that more points are better. A sweep checks that where it is in doubt.
import type { Edge, ThrowOdds } from './turn-graph.ts'

export const UNPRUNED = 0
export const SAME_LEFTOVER = 1

/** What pruning must know of a column. */
export interface ColumnFacts {
  /** 0 is hot dice. */
  diceLeft: number
  /** A large hand may be banked here. */
  mayBank: boolean
}

/** The hold among `edges` that makes `edge` needless, or else `edge` itself. */
function replacementFor(edge: Edge, edges: Edge[], columns: ColumnFacts[], level: number): Edge {
  if (level === UNPRUNED) return edge
  const { diceLeft = 0, mayBank } = columns[edge.column] ?? {}
  // A hold for no points leads into the row in hand, where it is not known yet who banks.
  const banks = mayBank && diceLeft > 0 && diceLeft < level && edge.steps > 0
  const rivals = edges.filter(({ column }) =>
    banks ? columns[column]?.mayBank : column === edge.column,
  )
  return rivals.reduce((richest, each) => (each.steps >= richest.steps ? each : richest))
}

/** The results with the holds that stay, and each hold that goes with the one that replaces it. */
export function prune(all: ThrowOdds['results'], columns: ColumnFacts[], level: number) {
  const pairs: [poorer: Edge, richer: Edge][] = []
  const results = all.map(({ chance, edges }) => ({
    chance,
    edges: edges.filter((edge) => {
      const richer = replacementFor(edge, edges, columns, level)
      if (richer !== edge) pairs.push([edge, richer])
      return richer === edge
    }),
  }))
  return { results, pairs }
}

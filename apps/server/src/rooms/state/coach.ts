import { MAX_MOVES } from '@tenk/protocol'
import type { Match } from './schema.ts'

/** Past this many, the last span grows instead, so that a match stays small. */
const SPANS_KEPT = 16

/** The moves that were made with the coach on: from the first index up to, but without, the second. */
export function coachedSpans({ coach, coached }: Match): [from: number, to: number][] {
  return coached ?? (coach ? [[0, MAX_MOVES]] : [])
}

/** The match once the coach has been switched, with `moves` made so far. */
export function withCoach(match: Match, on: boolean, moves: number): Match {
  const spans = coachedSpans(match)
  const [from, to] = spans.at(-1) ?? [0, -1]
  const earlier = spans.slice(0, -1)
  // The advice for the move that is due has been seen already.
  if (!on) return to === MAX_MOVES ? { ...match, coached: [...earlier, [from, moves + 1]] } : match
  const carriesOn = to >= moves || spans.length >= SPANS_KEPT
  return {
    ...match,
    coached: carriesOn ? [...earlier, [from, MAX_MOVES]] : [...spans, [moves, MAX_MOVES]],
  }
}

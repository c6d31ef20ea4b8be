import { MAX_MOVES } from '@tenk/protocol'
import type { Match } from './schema.ts'

/**
 * Format 2 did not note which moves were advised, only those that were made with the coach on: from
 * the first index up to, but without, the second.
 */
export function coachedSpans({ coach, coached }: Match): [from: number, to: number][] {
  return coached ?? (coach ? [[0, MAX_MOVES]] : [])
}

import type { RuleSet } from '@tenk/rules'
import { layoutOf } from './layout.ts'
import { ruleKey } from './rule-key.ts'

/** Raise it if the layout changes, or a number by 10⁻⁶ or more, so that stored solutions are dropped. */
const SOLVER_VERSION = 1
const BYTES = Float64Array.BYTES_PER_ELEMENT

/**
 * Values at the start of a turn under best play, for every score short of the target.
 * Under `bustPenalty` and `equalTurns` each table is followed by more of its kind: see layout.ts.
 */
export interface Solution {
  /** Of the mover, in a row for each of the mover's scores and a column for each of the other's. */
  winChances: Float64Array
  /** Of a player alone, by score. */
  expectedTurns: Float64Array
}

/** Names a solution in a store. Rule sets that play alike share one. */
export const solutionKey = (rules: RuleSet) => `v${SOLVER_VERSION}:${ruleKey(rules)}`

/** Whether a solution improves on the estimate for so many players. */
export const needsSolution = (playerCount: number) => playerCount <= 2

/** Whether a solution makes advice and reviews exact for so many players. */
export const solvesExactly = (rules: RuleSet, playerCount: number) =>
  playerCount === 1 || (playerCount === 2 && !rules.takeOver)

/** Little-endian on every machine, since servers may share a store. */
export function encodeSolution({ winChances, expectedTurns }: Solution): Uint8Array {
  const view = new DataView(new ArrayBuffer(winChances.byteLength + expectedTurns.byteLength))
  let index = 0
  for (const table of [winChances, expectedTurns]) {
    for (const value of table) view.setFloat64(BYTES * index++, value, true)
  }
  return new Uint8Array(view.buffer)
}

/** Null unless the bytes could be a solution of these rules. */
export function decodeSolution(rules: RuleSet, bytes: Uint8Array): Solution | null {
  const { duels, solos } = layoutOf(rules)
  if (bytes.byteLength !== (duels + solos) * BYTES) return null
  const values = new Float64Array(duels + solos)
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  for (let index = 0; index < values.length; index++) {
    values[index] = view.getFloat64(BYTES * index, true)
  }
  const winChances = values.subarray(0, duels)
  const expectedTurns = values.subarray(duels)
  const fits =
    winChances.every((chance) => Math.abs(chance - 0.5) < 0.5 + 1e-9) &&
    expectedTurns.every((turns) => turns >= 1 && turns < Infinity)
  return fits ? { winChances, expectedTurns } : null
}

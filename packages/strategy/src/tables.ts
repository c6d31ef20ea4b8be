// One solve makes some 100,000 sweeps, and they all work in these tables. Loops over an array that
// is a module's constant run three times as fast as over one that is passed in, so each file that
// loops takes its arrays into constants of its own. A bundle must keep them constants: see
// scripts/server-bundle.js. Pages that are never touched cost no memory.
import type { HoldTree } from './hold-tree.ts'
import { LONGEST_TURN } from './steps.ts'

const CELLS = 1 << 18
const NODES = 1 << 15
export const MOST_COLUMNS = 128

export const TABLES = {
  /** By cell: the worth of rolling, the better of that and banking, and the chance to get there. */
  rolled: new Float64Array(CELLS),
  worth: new Float64Array(CELLS),
  reached: new Float64Array(CELLS),
  /** By the cell of a throw's first column: the level of pruning at which it was worked out. */
  prunedTo: new Uint8Array(CELLS),
  /** The nodes of the tree that was loaded last. */
  parent: new Int32Array(NODES),
  offset: new Int32Array(NODES),
  chance: new Float64Array(NODES),
  /** The columns of that tree. */
  nextThrow: new Uint8Array(MOST_COLUMNS),
  diceLeft: new Uint8Array(MOST_COLUMNS),
  mayRoll: new Uint8Array(MOST_COLUMNS),
  mayBank: new Uint8Array(MOST_COLUMNS),
  /** By node: the worth and the cell of the best hold on the path to it. The root has no hold. */
  best: new Float64Array(NODES).fill(-Infinity, 0, 1),
  bestCell: new Int32Array(NODES),
}

const LOADED = [
  'parent',
  'offset',
  'chance',
  'nextThrow',
  'diceLeft',
  'mayRoll',
  'mayBank',
] as const
let loaded: HoldTree | undefined

export function loadTree(tree: HoldTree): void {
  if (tree === loaded) return
  const cells = (LONGEST_TURN + tree.longestHold + 1) * tree.width
  if (cells > CELLS || tree.parent.length > NODES || tree.width > MOST_COLUMNS) {
    throw new RangeError("A turn under these rules does not fit the solver's tables.")
  }
  for (const name of LOADED) TABLES[name].set(tree[name])
  loaded = tree
}

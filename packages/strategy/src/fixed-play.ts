import type { Endings } from './endings.ts'
import type { Positions, Successors } from './positions.ts'

/** The hands, in steps, whose chances are kept. That of any other is shared by its two neighbours. */
const KEPT_HANDS = Int32Array.of(
  ...[1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 19, 22, 26, 30, 36, 44, 56, 72, 100, 150, 250, 400],
)
/** A position's chances: those of the kept hands, then a plain bust, then a blank. */
const BUST = KEPT_HANDS.length
const WIDTH = BUST + 2
const CERTAIN = 0xffff

/** The cheap passes stop once a value changes by this share of what it first did. */
const SETTLED_SHARE = 1e-4
const RESOLUTION = 1e-11
const MOST_CHEAP_PASSES = 2000

/**
 * With each position's choices held fixed, its value is a weighted sum of other values, and a pass
 * needs no sweep. The weights are stored coarsely, to save memory. That slows settling a little and
 * changes no answer, because each sum is anchored to the value that a real sweep found.
 */
export class FixedPlay {
  private readonly chances: Uint16Array
  /** Four numbers for each position: its `Successors`. */
  private readonly next: Int32Array
  private readonly offsets: Float64Array
  /** The positions as the last pass solved them. */
  private readonly order: Int32Array
  private anchored = 0
  private readonly shares = new Float64Array(WIDTH)

  constructor(private readonly positions: Positions) {
    const { length } = positions.values
    this.chances = new Uint16Array(length * WIDTH)
    this.next = new Int32Array(length * 4)
    this.offsets = new Float64Array(length)
    this.order = new Int32Array(length)
  }

  /** Notes how a position's turn ends. */
  note(position: number, next: Successors, { bust, blank, banks }: Endings): void {
    const shares = this.shares.fill(0)
    const highest = next.toGoal - 1
    for (let steps = 1, kept = 0; steps <= highest && steps < banks.length; steps++) {
      if (steps > (KEPT_HANDS[kept] ?? 0)) kept++
      const [below, above] = [KEPT_HANDS[kept - 1] ?? 0, Math.min(KEPT_HANDS[kept] ?? 0, highest)]
      const chance = banks[steps] ?? 0
      const upper = (chance * (steps - below)) / (above - below)
      shares[kept] = (shares[kept] ?? 0) + upper
      if (kept > 0) shares[kept - 1] = (shares[kept - 1] ?? 0) + chance - upper
    }
    shares[BUST] = bust - blank
    shares[BUST + 1] = blank
    for (let at = 0; at < WIDTH; at++) {
      this.chances[position * WIDTH + at] = Math.round((shares[at] ?? 0) * CERTAIN)
    }
    this.next.set([next.bust, next.blank, next.bank, highest], position * 4)
  }

  /** Makes the sum give exactly the position's present value. A pass calls it once for each. */
  anchor(position: number): void {
    this.offsets[position] = (this.positions.values[position] ?? 0) - this.sum(position)
    this.order[this.anchored++ % this.order.length] = position
  }

  /** Goes over the table until it settles. False if it does not. */
  settle(): boolean {
    const { values, range } = this.positions
    let enough = 0
    for (let pass = 0; pass < MOST_CHEAP_PASSES; pass++) {
      let change = 0
      for (const position of this.order) {
        const sum = (this.offsets[position] ?? 0) + this.sum(position)
        const value = Math.min(Math.max(sum, range[0]), range[1])
        change = Math.max(change, Math.abs(value - (values[position] ?? 0)))
        values[position] = value
      }
      enough ||= Math.max(change * SETTLED_SHARE, RESOLUTION)
      if (change <= enough) return true
    }
    return false
  }

  private sum(position: number): number {
    const { chances, next } = this
    const { values, sign } = this.positions
    const first = position * WIDTH
    const bank = next[position * 4 + 2] ?? 0
    const highest = next[position * 4 + 3] ?? 0
    let sum =
      (chances[first + BUST] ?? 0) * (values[next[position * 4] ?? 0] ?? 0) +
      (chances[first + BUST + 1] ?? 0) * (values[next[position * 4 + 1] ?? 0] ?? 0)
    for (let kept = 0; kept < BUST; kept++) {
      const chance = chances[first + kept] ?? 0
      if (chance > 0) sum += chance * (values[bank + Math.min(KEPT_HANDS[kept] ?? 0, highest)] ?? 0)
    }
    return (sign * sum) / CERTAIN
  }
}

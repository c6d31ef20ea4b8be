import { createHash } from 'node:crypto'
import { fairDice, type Dice } from '../../src/lib/dice.ts'

/**
 * Honest dice whose secrets follow from a seed. The throws repeat from run to run if the entropy
 * does too.
 */
export function seededDice(seed: number | string): Dice {
  let drawn = 0
  const drawSecret = () => createHash('sha256').update(`${seed}:${drawn++}`).digest('hex')
  return { ...fairDice, drawSecret }
}

/** Each game begins with these throws and goes on with seeded ones. No secret explains them. */
export function loadedDice(throws: number[][], seed: number | string = 1): Dice {
  const rest = fairDice.thrower(seededDice(seed).drawSecret(), [])
  return {
    ...seededDice(seed),
    thrower: () => (n, count) => {
      const faces = throws[n] ?? rest(n, count)
      if (faces.length !== count) throw new Error(`Throw ${n} needs ${count} dice, not ${faces}`)
      return faces
    },
  }
}

import { expect, test } from 'vitest'
import { commitmentOf, fairThrower, throwerOf } from '../src/index.ts'
import vectors from './fixtures/dice.json' with { type: 'json' }

test.each(vectors)(
  'the formula gives reference vector %#',
  ({ secret, commitment, entropy, throws }) => {
    const thrower = throwerOf(secret, entropy)
    expect(commitmentOf(secret)).toBe(commitment)
    expect(throws.map((faces, n) => thrower(n, faces.length))).toEqual(throws)
  },
)

test('bytes of 252 and above are skipped, into the next block if need be', () => {
  const blocks = { 'a,b:7:0': [252, 251, 255, 0], 'a,b:7:1': [253, 7, 9] }
  expect(fairThrower((text) => Uint8Array.from(blocks[text]), ['a', 'b'])(7, 3)).toEqual([6, 1, 2])
})

import { describe, expect, it } from 'vitest'
import { seededRandom } from '../../src/index.ts'
import { randomRules } from '../support/games.ts'
import { disagreement } from '../support/look-ahead.ts'

describe.each([1, 2])('%i playing', (players) => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('agrees under random rules %i', (seed) => {
    expect(disagreement(randomRules(seededRandom(seed), 2000), players, seed)).toBeLessThan(1e-5)
  })
})

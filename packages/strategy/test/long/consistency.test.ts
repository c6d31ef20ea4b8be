import { PRESETS } from '@tenk/rules'
import { describe, expect, it } from 'vitest'
import { seededRandom } from '../../src/index.ts'
import { randomHouseRules, randomRules } from '../support/games.ts'
import { disagreement } from '../support/look-ahead.ts'

describe.each([1, 2])('%i playing', (players) => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('agrees under random rules %i', (seed) => {
    expect(disagreement(randomRules(seededRandom(seed), 2000), players, seed)).toBeLessThan(1e-5)
  })

  it.each(Array.from({ length: 8 }, (_, seed) => seed))('agrees under house rules %i', (seed) => {
    const rules = { ...randomHouseRules(seededRandom(seed), 1500), takeOver: players === 1 }
    expect(disagreement(rules, players, seed), JSON.stringify(rules)).toBeLessThan(1e-5)
  })

  it.each(['zilch', 'tavern', 'zehntausend', 'dixMille'] as const)('agrees under %s', (name) => {
    expect(disagreement({ ...PRESETS[name], target: 1500 }, players, 1)).toBeLessThan(1e-5)
  })
})

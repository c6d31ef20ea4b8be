import { PRESETS, type RuleSet } from '@tenk/rules'
import { describe, expect, it } from 'vitest'
import { advise, solve } from '../src/index.ts'

const classic: RuleSet = { ...PRESETS.classic, target: 3000 }
const farkle: RuleSet = { ...PRESETS.farkle, target: 3000 }
const solved = new Map([classic, farkle].map((rules) => [rules, solve(rules)]))

function adviceFor(rules: RuleSet, scores: number[], hand: number, dice: number[]) {
  return advise({ rules, scores, hand, dice }, solved.get(rules) ?? null)
}

describe('advice', () => {
  it('lists each hold of the same faces once, best first', () => {
    const { exact, choices } = adviceFor(classic, [1000, 1000], 0, [1, 1, 5, 2, 3])
    expect(exact).toBe(true)
    expect(choices.map(({ hold, then }) => `${then} ${hold.join('')}`).sort()).toEqual(
      ['bank', 'roll'].flatMap((then) =>
        ['0', '01', '012', '02', '2'].map((hold) => `${then} ${hold}`),
      ),
    )
    const chances = choices.map(({ winChance = NaN }) => winChance)
    expect(chances).toEqual(chances.toSorted((a, b) => b - a))
  })

  it('has no choices for a bust, a winning throw, or more dice than the rules have', () => {
    for (const dice of [
      [2, 3, 4, 6, 6],
      [4, 4, 4, 4, 4],
      [1, 1, 2, 3, 4, 5],
    ]) {
      expect(adviceFor(classic, [0, 0], 0, dice).choices).toEqual([])
    }
  })

  it('banks a win', () => {
    const [best] = adviceFor(classic, [2900, 2950], 0, [1, 2, 3, 6, 6]).choices
    expect(best).toEqual({ hold: [0], then: 'bank', winChance: 1 })
  })

  it('puts stopping for no points last, and leaves out a bank that is refused', () => {
    const thens = (rules: RuleSet, dice: number[]) =>
      adviceFor(rules, [0, 0], 0, dice).choices.map(({ then }) => then)
    expect(thens(classic, [1, 2, 3, 6, 6])).toEqual(['roll', 'bank'])
    expect(thens(farkle, [1, 2, 3, 4, 6, 6])).toEqual(['roll'])
  })

  it('counts turns for a player alone, this one included', () => {
    const { exact, choices } = adviceFor(classic, [2900], 0, [1, 2, 3, 6, 6])
    expect(exact).toBe(true)
    expect(choices[0]).toEqual({ hold: [0], then: 'bank', expectedTurns: 1 })
    expect(choices[1]?.expectedTurns).toBeGreaterThan(1)
  })

  it('is an estimate for three players, or without a solution', () => {
    expect(adviceFor(classic, [0, 0, 0], 0, [1]).exact).toBe(false)
    expect(adviceFor(PRESETS.tenk, [0, 0], 0, [1]).exact).toBe(false)
  })

  it('weighs every opponent in an estimate', () => {
    const chance = (scores: number[]) =>
      adviceFor(PRESETS.tenk, scores, 500, [1, 2, 3]).choices[0]?.winChance ?? NaN
    const level = chance([5000, 5000, 5000, 5000])
    for (const rival of [1, 2, 3]) {
      expect(chance([5000, 5000, 5000, 5000].with(rival, 8000))).toBeLessThan(level / 2)
    }
  })
})

describe('with a final round', () => {
  it('holds less than it could, to stay just short of the target', () => {
    // The 1 would reach the target exactly, and give the other player an easy mark to beat.
    const [best] = adviceFor(farkle, [2500, 2450], 400, [1, 5, 3]).choices
    expect(best).toMatchObject({ hold: [1], then: 'bank' })
  })

  it('needs more than a tie in the last turn', () => {
    const tied = adviceFor(farkle, [2500, 3000], 400, [1, 2]).choices
    expect(tied).toEqual([
      { hold: [0], then: 'roll', winChance: expect.closeTo(1 / 3, 9) },
      { hold: [0], then: 'bank', winChance: 0 },
    ])
    const [ahead] = adviceFor(farkle, [2550, 3000], 400, [1, 2]).choices
    expect(ahead).toEqual({ hold: [0], then: 'bank', winChance: 1 })
  })

  it('rolls on past the target while the other player is close', () => {
    const [best] = adviceFor(farkle, [2900, 2950], 0, [1, 2, 3, 4, 6, 6]).choices
    expect(best?.then).toBe('roll')
  })

  it('fears only those who still have a turn', () => {
    const banking = (scores: number[]) =>
      adviceFor(farkle, scores, 1000, [1, 2]).choices.find(({ then }) => then === 'bank')?.winChance
    expect(banking([2000, 3000, 2900])).toBe(1)
    expect(banking([2000, 2900, 3000])).toBeLessThan(0.5)
  })
})

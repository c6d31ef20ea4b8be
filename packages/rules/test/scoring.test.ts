import { describe, expect, test } from 'vitest'
import {
  bustChance,
  choiceFor,
  choicesOf,
  distinctThrows,
  isBust,
  newGame,
  PRESET_NAMES,
  PRESETS,
  readHold,
  ruleSetSchema,
  type RuleSet,
} from '../src/index.ts'

const legalHolds = (rules: RuleSet, dice: readonly number[], waiting: number[] = []) =>
  choicesOf(rules, { turn: 0, scores: [0], hand: 0, dice, waiting }).map(({ hold, points }) => ({
    hold,
    points,
  }))
import houseReference from './fixtures/house-holds.json' with { type: 'json' }
import reference from './fixtures/holds.json' with { type: 'json' }

/** Every ordered throw of `count` dice. */
const throwsOf = (count: number): number[][] =>
  count === 0
    ? [[]]
    : throwsOf(count - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [...rest, face]))

test.each(PRESET_NAMES)('the preset %s has the reference fields', (name) => {
  expect(PRESETS[name]).toEqual((reference[name] ?? houseReference[name]).rules)
})

describe.each(Object.entries(reference))('under %s', (_, known) => {
  const rules = ruleSetSchema.parse(known.rules)
  const counts = known.bustingThrowsByDiceCount.map((_, index) => index + 1)

  test('every possible hold, in every order, has its reference value or is illegal', () => {
    const wrong = counts.flatMap(throwsOf).filter((faces) => {
      return readHold(rules, faces)?.points !== known.holds[faces.toSorted().join('')]
    })
    expect(wrong).toEqual([])
    expect(readHold(rules, [])).toBeNull()
  })

  test('the reference number of throws bust', () => {
    const busts = counts.map(
      (count) => throwsOf(count).filter((faces) => isBust(rules, faces)).length,
    )
    expect(busts).toEqual(known.bustingThrowsByDiceCount)
    expect(counts.map((count) => Math.round(bustChance(rules, count) * 6 ** count))).toEqual(busts)
  })

  test('a throw is a bust exactly when it has no legal hold', () => {
    for (const { faces } of counts.flatMap(distinctThrows)) {
      expect(legalHolds(rules, faces).length === 0, faces.join('')).toBe(isBust(rules, faces))
    }
  })
})

describe.each(Object.entries(houseReference))('under %s', (_, known) => {
  const rules = ruleSetSchema.parse(known.rules)

  test('every whole throw, in every order, has its reference value or is illegal', () => {
    const throws = Array.from({ length: rules.dice }, (_, index) => throwsOf(index + 1)).flat()
    const wrong = throws.filter((dice) => {
      const whole = choiceFor(rules, { ...newGame(1), dice }, [...dice.keys()])
      return whole?.points !== known.holds[dice.toSorted().join('')]
    })
    expect(wrong).toEqual([])
  })
})

test('a reading names its parts', () => {
  const rules = { ...PRESETS.classic, dice: 6 } as const
  expect(readHold(rules, [3, 2, 3, 5, 2, 3]).combinations).toEqual([
    { kind: 'fullHouse', faces: [2, 2, 3, 3, 3], points: 800 },
    { kind: 'singles', faces: [5], points: 50 },
  ])
})

test('legal holds leave out waiting dice, and list the same faces once', () => {
  expect(legalHolds(PRESETS.tenk, [1, 1, 5, 1, 2], [0])).toEqual([
    { hold: [1, 2, 3], points: 250 },
    { hold: [1, 3], points: 200 },
    { hold: [1, 2], points: 150 },
    { hold: [1], points: 100 },
    { hold: [2], points: 50 },
  ])
})

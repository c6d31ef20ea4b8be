import {
  choicesOf,
  distinctThrows,
  judgeHold,
  PRESETS,
  type PresetName,
  type RuleSet,
  type Turn,
} from '@tenk/rules'
import { describe, expect, test } from 'vitest'
import {
  allThatScore,
  onlyHold,
  scoringPositions,
  withDie,
  withoutDie,
  withSet,
} from '../../src/board/picking.ts'

const turnOf = (dice: number[], waiting: number[] = []) => ({
  turn: 0,
  scores: [0],
  hand: 0,
  dice,
  waiting,
})
const digits = (text: string) => Array.from(text, Number)

describe('tapping a die', () => {
  test.each<[PresetName, dice: string, held: string, at: number, hold: string | null]>([
    ['classic', '11123', '', 1, '1'],
    ['classic', '14244', '', 3, '134'],
    ['classic', '44442', '', 0, '0123'],
    ['tenk', '44442', '', 3, '013'],
    ['classic', '33322', '', 0, '012'],
    ['classic', '33322', '', 4, '01234'],
    ['tenk', '33322', '012', 4, null],
    ['classic', '12345', '0', 2, '01234'],
    ['farkle', '224466', '', 5, '012345'],
    ['farkle', '123455', '', 1, null],
  ])('%s: %s holding "%s", at %i holds %s', (preset, dice, held, at, hold) => {
    const picked = withDie(PRESETS[preset], turnOf(digits(dice)), digits(held), at)
    expect(picked?.join('') ?? null).toBe(hold)
  })

  test.each<[dice: string, held: string, at: number, hold: string]>([
    ['14244', '0134', 3, '0'],
    ['44442', '0123', 0, '123'],
    ['33322', '01234', 4, '012'],
    ['12345', '01234', 2, '04'],
  ])('%s holding %s, again at %i leaves %s', (dice, held, at, hold) => {
    expect(withoutDie(PRESETS.classic, turnOf(digits(dice)), digits(held), at).join('')).toBe(hold)
  })

  test.each<[PresetName, dice: string, held: string, at: number, hold: string]>([
    ['classic', '11123', '', 1, '012'],
    ['tavern', '551552', '2', 0, '01234'],
    ['classic', '11123', '0', 1, '01'],
    ['classic', '11523', '', 1, '1'],
    ['tenk', '44442', '', 3, '013'],
  ])('%s: of %s holding "%s", a touch at %i takes %s', (preset, dice, held, at, hold) => {
    expect(withSet(PRESETS[preset], turnOf(digits(dice)), digits(held), at)?.join('')).toBe(hold)
  })

  test.each([
    ['24446', '123'],
    ['23561', ''],
    ['11234', ''],
    ['23466', ''],
  ])('of %s, "%s" is already kept', (dice, hold) => {
    expect(onlyHold(PRESETS.classic, turnOf(digits(dice))).join('')).toBe(hold)
  })

  test('waiting dice join no combination', () => {
    expect(scoringPositions(PRESETS.classic, turnOf([4, 4, 4, 4, 5], [0, 1, 2]))).toEqual([4])
  })

  function expectTapsToReachEveryHold(rules: RuleSet, turn: Turn) {
    const reached = new Map<string, number[]>([['', []]])
    for (const hold of reached.values()) {
      for (const at of turn.dice.keys()) {
        const next = (hold.includes(at) ? withoutDie : withSet)(rules, turn, hold, at) ?? hold
        expect(next.length === 0 || judgeHold(rules, turn, next)).toBeTruthy()
        reached.set(next.join(''), next)
      }
    }
    for (const { hold } of choicesOf(rules, turn)) {
      expect([...reached.keys()], turn.dice.join('')).toContain(hold.join(''))
    }
  }

  test.each(Object.entries(PRESETS))(
    '%s: taps reach every legal hold, and no other',
    (_, rules) => {
      for (const { faces } of distinctThrows(rules.dice)) {
        expectTapsToReachEveryHold(rules, turnOf(faces))
      }
    },
  )

  test.each([200, 450, 1050])('so they do %i short of an exact finish', (needed) => {
    const rules = { ...PRESETS.classic, exactFinish: true }
    for (const { faces } of distinctThrows(rules.dice)) {
      expectTapsToReachEveryHold(rules, { ...turnOf(faces), scores: [rules.target - needed] })
    }
  })

  test.each([1, 4])('so they do beside a set of %is, and with a last pair', (face) => {
    const rules = { ...PRESETS.greed, addToSets: true }
    for (const kept of [digits(`${face}`.repeat(3)), digits(`${face}`.repeat(3) + '5')]) {
      for (const { faces } of distinctThrows(rules.dice - kept.length)) {
        const turn = turnOf([...kept, ...faces], [...kept.keys()])
        expectTapsToReachEveryHold(rules, { ...turn, hand: 400, set: { face, count: 3 } })
      }
    }
  })
})

test.each<[PresetName, dice: string, hold: string]>([
  ['classic', '15234', '01234'],
  ['classic', '21516', '123'],
  ['tenk', '44442', '012'],
  ['tenk', '44441', '01234'],
])('%s: all that score of %s are %s', (preset, dice, hold) => {
  expect(allThatScore(PRESETS[preset], turnOf(digits(dice)))?.hold.join('')).toBe(hold)
})

test.each<[string, PresetName, Partial<Turn>, hold: string]>([
  ['a throw with no score', 'zilch', { dice: digits('223346') }, '012345'],
  ['a last pair', 'greed', { dice: digits('111533'), waiting: digits('0123') }, '45'],
  ['dice that would pass the target', 'dixMille', { dice: digits('11152'), scores: [9800] }, '01'],
])('all that score are right with %s', (_, preset, turn, hold) => {
  expect(allThatScore(PRESETS[preset], { ...turnOf([]), ...turn })?.hold.join('')).toBe(hold)
})

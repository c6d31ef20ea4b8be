import type { Reason } from '@tenk/protocol'
import { PRESETS } from '@tenk/rules'
import { advise } from '@tenk/strategy'
import { expect, test, vi } from 'vitest'
import { reasonText } from '../src/teaching/reason-text.ts'

// The real catalogue needs Svelte's compiler and a browser. This is the English one.
vi.mock('../src/i18n/catalogue.svelte.ts', () => ({ catalogue: (english: object) => english }))

function reasonForBest(dice: number[]) {
  const position = { rules: PRESETS.classic, scores: [1000, 1000], hand: 0, dice }
  return advise(position, null).reasons?.map(reasonText)[0]
}

test('a reason says so when the better roll keeps fewer dice than the bank', () => {
  expect(reasonForBest([1, 3, 5, 3, 5])).toMatch(
    /^Keep fewer dice, so that you have 4 dice to roll\. .* 100 is at stake\. .* banking 200\.$/,
  )
  expect(reasonForBest([1, 3, 2, 3, 6])).toMatch(/^4 dice bust 16% of the time/)
})

const bank = (hand: number, dice: number) =>
  ({ then: 'bank', hand, dice, bust: 0, mean: hand }) as const
const roll = (hand: number, dice: number, mean: number) =>
  ({ then: 'roll', hand, dice, bust: 0.28, mean }) as const
const textOf = (cause: Reason['cause'], best: Reason['best'], other: Reason['other']) =>
  reasonText({ cause, best, other, score: 4300, lead: 8750, target: 10_000, penalty: 0 })

test('a reason to bank says so when the roll beside it keeps other dice', () => {
  expect(textOf('points', bank(300, 2), roll(200, 3, 280))).toBe(
    'Even if you keep fewer dice and roll 3, you bust 28% of the time, and 200 is at stake. Rolling on brings only 280 on average, so bank 300.',
  )
  expect(textOf('points', bank(300, 3), roll(250, 3, 280))).toMatch(
    /^If you keep other dice and roll 3,/,
  )
  expect(textOf('points', bank(300, 3), roll(300, 3, 280))).toMatch(/^3 dice bust 28%/)
})

test('a choice that makes more points is compared with the best, and not called the usual one', () => {
  expect(textOf('behind', roll(50, 4, 250), bank(300, 2))).toBe(
    '4 dice bust 28% of the time. For points alone, banking 300 beats rolling 4 dice with 50 in hand. But banking leaves you on 4,600 against 8,750, so you need to take more risk.',
  )
  expect(textOf('scores', roll(50, 4, 250), roll(300, 2, 250))).toMatch(
    /^For points alone, rolling 2 dice with 300 in hand is as good as rolling 4 dice with 50 in hand\./,
  )
})

test('a roll that a penalty makes a loss is called one', () => {
  expect(textOf('points', bank(300, 1), roll(300, 1, -14))).toContain(
    'Rolling on loses you 14 on average',
  )
  expect(textOf('points', bank(300, 1), roll(300, 1, 0))).toContain('brings nothing on average')
  expect(textOf('points', roll(300, 2, -5), roll(350, 1, -14))).toMatch(
    /loses you 5 on average\. .* loses you 14\.$/,
  )
})

test('a roll that a rival near the target calls for is put down to that rival', () => {
  const position = { rules: PRESETS.classic, scores: [9000, 9850], hand: 0, dice: [6, 4, 4, 4, 4] }
  expect(advise(position, null).reasons?.map(reasonText)[0]).toContain(
    'But a rival is only 150 from the target',
  )
})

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

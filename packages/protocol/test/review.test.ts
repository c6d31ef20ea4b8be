import { expect, test } from 'vitest'
import { reviewSchema } from '../src/index.ts'

test('a review that the first release made is read whole', () => {
  const figures = { luck: 0.1, usualLuck: 0.4, givenAway: 0.02, standInGaveAway: 0 }
  const review = {
    exact: true,
    measure: 'winChance',
    forecasts: [[0.5], [1]],
    players: [{ start: 0.5, end: 1, interruptions: 0, ...figures }],
    mistakes: [{ move: 1, player: 0, turn: 1, cost: 0.02, better: { hold: [0], then: 'bank' } }],
  }
  expect(reviewSchema.parse(review)).toEqual(review)
})

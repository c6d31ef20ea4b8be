import type { GameView } from '@tenk/protocol'
import { PRESETS } from '@tenk/rules'
import { expect, test } from 'vitest'
import { onTable, positionOf } from '../src/screens/table/coach/position.ts'

const game: GameView = {
  id: 'game',
  step: 9,
  seats: [1, 2, 3, 4, 5],
  turn: 3,
  scores: [100, 200, 10_000, 400, 500],
  hand: 150,
  dice: [1, 4, 5, 4, 4, 2],
  waiting: [0, 2],
  over: false,
  winner: null,
  last: null,
}

test('the coach is asked about the dice in play, with scores from the player to move', () => {
  expect(positionOf(PRESETS.farkle, game, [])).toMatchObject({
    scores: [400, 500, 100, 200, 10_000],
    hand: 150,
    dice: [4, 4, 4, 2],
    turnsLeft: undefined,
  })
  expect(onTable(game, [0, 1, 2])).toEqual([1, 3, 4])
})

test('those who have left count neither as opponents nor as turns of a final round', () => {
  expect(positionOf(PRESETS.farkle, { ...game, closer: 2 }, [0, 2])).toMatchObject({
    scores: [400, 500, 200],
    turnsLeft: 2,
  })
})

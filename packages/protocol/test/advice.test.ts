import { newGame, PRESETS } from '@tenk/rules'
import { expect, test } from 'vitest'
import { adviceProblem, adviceRequestFor, adviceRequestSchema } from '../src/index.ts'

const position = { scores: [500, 500], hand: 0, dice: [1, 2] }
const offer = { hand: 300, dice: 2 }

test.each([
  ['dice', { dice: [] }],
  ['offer', { offer }],
  ['busts', { busts: [0] }],
  ['busts', { busts: [0, 3] }],
  ['starter', { starter: 2 }],
  ['set', { set: { face: 4, count: 2 } }],
])('a request with a bad %s is refused by that name', (field, change) => {
  expect(adviceRequestSchema.safeParse({ ...position, ...change }).error?.issues[0].path[0]).toBe(
    field,
  )
})

test('a request must fit its rules', () => {
  const taking = adviceRequestSchema.parse({ ...position, dice: [], offer })
  const set = { face: 4, count: 4 }
  expect(adviceProblem(PRESETS.greed, taking)).toBeNull()
  expect(adviceProblem(PRESETS.tenk, taking)).toMatch(/^offer:/)
  expect(adviceProblem(PRESETS.tenk, { ...position, set })).toMatch(/^set:/)
  expect(adviceProblem({ ...PRESETS.tenk, addToSets: true }, { ...position, set })).toMatch(
    /^dice:/,
  )
})

test('a game is asked about in order of play, without those who have left', () => {
  const rules = { ...PRESETS.zehntausend, bustPenalty: 500 }
  const game = {
    ...newGame(4),
    scores: [50, 100, 150, 200],
    busts: [0, 1, 2, 1],
    turn: 3,
    starter: 1,
  }
  expect(adviceRequestFor(rules, game, [1])).toMatchObject({
    scores: [200, 50, 150],
    busts: [1, 0, 2],
    starter: 2,
  })
})

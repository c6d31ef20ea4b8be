import { expect, test } from 'vitest'
import {
  bankVerdict,
  bustChanceAfter,
  choiceFor,
  choicesOf,
  newGame,
  play,
  PRESETS,
  scoreToBeat,
  type Action,
  type Game,
} from '../src/index.ts'

const { classic, tenk, farkle } = PRESETS
const at = (fields: Partial<Game>) => ({ ...newGame(fields.scores?.length ?? 2), ...fields })

test('a position lists each hold once, with all that it allows', () => {
  const game = at({ hand: 350, dice: [1, 5, 5, 1, 1], waiting: [0, 3] })
  const rules = { ...tenk, mustRollHotDice: true }
  const choices = choicesOf(rules, game)
  expect(choices).toEqual([
    { hold: [1, 2, 4], points: 200, hand: 550, diceLeft: 0, mayRoll: true, bank: 'must_roll' },
    { hold: [1, 4], points: 150, hand: 500, diceLeft: 1, mayRoll: true, bank: 500 },
    { hold: [4], points: 100, hand: 450, diceLeft: 2, mayRoll: true, bank: 'below_opening' },
    { hold: [1, 2], points: 100, hand: 450, diceLeft: 1, mayRoll: true, bank: 'below_opening' },
    { hold: [1], points: 50, hand: 400, diceLeft: 2, mayRoll: true, bank: 'below_opening' },
  ])
  expect(choiceFor(rules, game, [4, 2])).toEqual({ ...choices[1], hold: [2, 4] })
  expect([[], [0], [1, 1], [7]].map((hold) => choiceFor(rules, game, hold))).toEqual(
    Array(4).fill(null),
  )
  expect(bustChanceAfter(rules, game, choices[1])).toBeCloseTo(2 / 3)
})

test('a turn opens with one choice, to roll', () => {
  expect(choicesOf(tenk, at({}))).toMatchObject([{ hold: [], mayRoll: true, bank: 'must_roll' }])
})

test('a move states what is true of it, and nothing else', () => {
  function factsOf(rules, fields: Partial<Game>, action: Action, thrown: number[] = []) {
    const { outcome } = play(rules, at(fields), action, () => thrown)
    return Object.fromEntries(Object.entries(outcome).slice(6))
  }
  const all = [0, 1, 2, 3, 4]
  const twoLeft = { hand: 300, dice: [3, 1, 3, 5, 3], waiting: [0, 2, 4] }
  const roll = (...hold: number[]) => ({ type: 'roll', hold }) as const
  const bank = { type: 'bank', hold: [1, 3] } as const
  const turnEnded = true
  expect(factsOf(tenk, twoLeft, roll(1), [5])).toEqual({ thrownAt: [3] })
  expect(factsOf(tenk, twoLeft, roll(3), [3])).toEqual({ thrownAt: [1], bust: true, turnEnded })
  expect(factsOf(tenk, twoLeft, roll(1, 3), [1, 2, 2, 3, 3])).toEqual({
    thrownAt: all,
    hotDice: true,
  })
  expect(factsOf(classic, {}, roll(), [2, 2, 2, 2, 2])).toEqual({
    thrownAt: all,
    winningThrow: true,
    turnEnded,
  })
  expect(factsOf(classic, twoLeft, bank)).toEqual({ turnEnded })
  expect(factsOf({ ...tenk, opening: 0 }, twoLeft, bank)).toEqual({ onBoard: true, turnEnded })
  const closing = { ...twoLeft, scores: [9900, 0] }
  expect(factsOf({ ...tenk, finalRound: true }, closing, bank)).toEqual({
    finalRound: true,
    turnEnded,
  })
  const three = { scores: [0, 0, 0] }
  expect(factsOf(tenk, three, { type: 'quit', player: 0 })).toEqual({ turnEnded })
  expect(factsOf(tenk, three, { type: 'quit', player: 1 })).toEqual({})
})

test('the score to beat is that of a player who is still in', () => {
  const rules = { ...farkle, target: 2000 }
  const game = at({ scores: [2500, 1500, 1000], closer: 0, turn: 2 })
  expect(scoreToBeat({ ...game, closer: undefined }, [])).toBeNull()
  expect([scoreToBeat(game, []), scoreToBeat(game, [0])]).toEqual([2500, 1500])
  expect([500, 550].map((points) => bankVerdict(rules, game, [0], points))).toEqual([
    'loses',
    'wins',
  ])
  expect(bankVerdict(rules, { ...game, turn: 1 }, [], 1500)).toBeNull()
})

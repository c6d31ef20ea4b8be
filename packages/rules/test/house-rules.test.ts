import { describe, expect, test } from 'vitest'
import {
  bankVerdict,
  bustChanceAfter,
  choiceFor,
  choicesOf,
  houseRuleFields,
  newGame,
  nextBustCost,
  offerRisk,
  overshootOf,
  play,
  PRESETS,
  setBonus,
  type Action,
  type Game,
  type RuleSet,
} from '../src/index.ts'

const plain: RuleSet = { ...PRESETS.tenk, opening: 0, extraOfAKind: 'double' }
const at = (fields: Partial<Game>) => ({ ...newGame(fields.scores?.length ?? 2), ...fields })
const BLANK = [2, 2, 3, 4, 6]

/** The game after an action, with its outcome as `move`; or the refusal. */
function act(rules: RuleSet, game: Game, action: Action, thrown: number[] = []) {
  const played = play(rules, game, action, () => thrown)
  return played.ok ? { ...played.game, move: played.outcome } : played.code
}
const roll = (rules, game, hold: number[], thrown: number[]) =>
  act(rules, game, { type: 'roll', hold }, thrown)
const bank = (rules, game, ...hold: number[]) => act(rules, game, { type: 'bank', hold })
const bank100 = (rules, game) => bank(rules, roll(rules, game, [], [1, 2, 2, 3, 3]), 0)
const bustLate = (rules, game) =>
  roll(rules, roll(rules, game, [], [1, 2, 2, 3, 3]), [0], [2, 3, 4, 6])
const points = (rules, game) => choicesOf(rules, game).map((choice) => choice.points)

test('a throw of all the dice in which nothing scores is hot dice under noScore, held whole', () => {
  const rules = { ...plain, noScore: 500, blankPenalty: 500 }
  const game = roll(rules, at({ scores: [1000, 0] }), [], BLANK)
  expect(choicesOf(rules, game)).toMatchObject([{ points: 500, diceLeft: 0 }])
  expect(bustLate(rules, at({ scores: [1000, 0] }))).toMatchObject({ turn: 1, scores: [1000, 0] })
})

test('a pair is hot dice under lastPair only when two dice were thrown', () => {
  const rules = { ...plain, lastPair: true }
  const two = at({ hand: 300, dice: [1, 1, 1, 3, 3], waiting: [0, 1, 2] })
  expect(choicesOf(rules, two)).toMatchObject([{ hold: [3, 4], points: 0, hand: 300, diceLeft: 0 }])
  expect(points(rules, { ...two, waiting: [0, 1] })).toEqual([100])
  expect(bustChanceAfter(rules, two, { hand: 300, diceLeft: 2 })).toBeCloseTo(12 / 36)
})

describe('adding to sets', () => {
  const rules = { ...plain, addToSets: true, fiveOfAKindWins: true }
  const withSet = (house, face: number, thrown: number[]) =>
    roll(house, at({ dice: [face, face, face, 2, 3] }), [0, 1, 2], thrown)

  test('each later die adds the difference, and five of a face so gathered do not win', () => {
    const first = withSet(rules, 4, [4, 2])
    expect(setBonus(rules, first)).toEqual({ face: 4, count: 3, points: 400 })
    const second = roll(rules, first, [3], [4])
    expect(second).toMatchObject({ hand: 800, set: { face: 4, count: 4 }, over: false })
    expect(roll(rules, second, [4], [1, 2, 2, 3, 4])).toMatchObject({ hand: 1600, set: null })
    expect(bank(rules, second, 4)).toMatchObject({ scores: [1600, 0], set: null })
    expect(points(rules, withSet(rules, 4, [4, 1]))).toEqual([500, 400, 100])
  })

  test('a die that adds nothing cannot be held, unless it scores alone', () => {
    const flat = { ...rules, extraOfAKind: 'flat' } as const
    expect(withSet(flat, 4, [4, 2]).move.bust).toBe(true)
    const ones = withSet(flat, 1, [1, 2])
    expect(setBonus(flat, ones)).toBeNull()
    expect(choicesOf(flat, ones)).toMatchObject([{ points: 100, set: { face: 1, count: 4 } }])
  })

  test('a full house makes a set too, and without the rule there is none', () => {
    const six = { ...rules, dice: 6, fullHouse: 1500 } as const
    const house = at({ dice: [4, 4, 4, 2, 2, 3] })
    expect(choiceFor(six, house, [0, 1, 2, 3, 4])?.set).toEqual({ face: 4, count: 3 })
    expect(withSet(plain, 4, [4, 1])).not.toHaveProperty('set')
  })
})

test('under confirmSets, only loose 1s and 5s can be banked', () => {
  const rules = { ...plain, confirmSets: true }
  const ones = at({ dice: [1, 1, 1, 5, 2] })
  expect(
    [
      [0, 1, 2],
      [0, 1, 3],
    ].map((hold) => choiceFor(rules, ones, hold)?.bank),
  ).toEqual(['must_roll', 250])
  expect(bank(rules, at({ dice: [1, 2, 3, 4, 5] }), 0, 1, 2, 3, 4)).toBe('must_roll')
})

describe('an exact finish', () => {
  const strict = { minimumBank: 500, mustRollHotDice: true, confirmSets: true, finalRound: true }
  const rules = { ...plain, ...strict, exactFinish: true, bustPenalty: 500, blankPenalty: 500 }

  test('forbids a hold whose best reading passes the target, and says by how much', () => {
    const game = at({ scores: [9700, 0], dice: [1, 1, 1, 2, 3] })
    expect(points(rules, game)).toEqual([200, 100])
    expect([[0, 1, 2], [0], [3]].map((hold) => overshootOf(rules, game, hold))).toEqual([700, 0, 0])
  })

  test('makes a throw with no legal hold a bust that is counted, and no blank', () => {
    const after = roll(rules, at({ scores: [9950, 0] }), [], [1, 2, 2, 3, 3])
    expect(after).toMatchObject({
      scores: [9950, 0],
      busts: [1, 0],
      move: { bust: true, overshot: true },
    })
    expect(bustChanceAfter(rules, at({ scores: [9950, 0] }), { hand: 0, diceLeft: 0 })).toBeCloseTo(
      (5 / 6) ** 5,
    )
  })

  test('allows any bank that lands on the target, which wins at once, as a winning throw does', () => {
    const last = at({ scores: [9800, 0], dice: [2, 2, 2, 3, 4] })
    expect(bankVerdict(rules, last, [], 200)).toBe('wins')
    expect(bank(rules, last, 0, 1, 2)).toMatchObject({ over: true, winner: 0, closer: null })
    const fives = { ...rules, fiveOfAKindWins: true }
    expect(roll(fives, at({ scores: [9950, 0] }), [], [6, 6, 6, 6, 6]).winner).toBe(0)
  })
})

describe('equal turns', () => {
  const rules = { ...plain, finalRound: true, equalTurns: true }
  const start = { ...newGame(3, 1), scores: [9900, 9900, 9900] }

  test('finishes the round in progress', () => {
    expect(houseRuleFields(rules, start)).toEqual({ starter: 1 })
    const closed = bank100(rules, bustLate(rules, start))
    expect(closed).toMatchObject({ closer: 2, turn: 0, over: false })
    expect(bank100(rules, closed)).toMatchObject({ over: true, winner: 2 })
    const last = bank100(rules, bustLate(rules, bustLate(rules, start)))
    expect(last).toMatchObject({ over: true, winner: 0 })
    expect(last.move.finalRound).toBeUndefined()
  })

  test("ends at the starter's place, even if the starter has left", () => {
    const closed = bank100(rules, act(rules, start, { type: 'quit', player: 1 }))
    expect(bustLate(rules, closed)).toMatchObject({ over: true, winner: 2 })
  })
})

describe('penalties', () => {
  const rules = { ...plain, bustPenalty: 500, blankPenalty: 200 }

  test('the third bust in a row costs, and starts the count again', () => {
    let game = at({ scores: [1000] })
    const seen = [1, 2, 3].map(() => {
      const { bust } = nextBustCost(rules, game, 0)
      game = bustLate(rules, game)
      return [bust, game.move.penalty, game.move.points, game.busts[0], game.scores[0]]
    })
    expect(seen).toEqual([
      [0, undefined, -100, 1, 1000],
      [0, undefined, -100, 2, 1000],
      [500, 500, -100, 0, 500],
    ])
  })

  test('any bank clears the count, and a latecomer has none', () => {
    const stopping = { ...rules, opening: 500, stopBelowOpening: true }
    const after = bank100(stopping, at({ busts: [2, 1] }))
    expect(houseRuleFields(rules, act(rules, after, { type: 'join' }))).toEqual({
      busts: [0, 1, 0],
    })
  })

  test('a blank costs, after hot dice too, and beside a third bust', () => {
    const hot = at({ scores: [1000, 0], busts: [2, 0], dice: [1, 1, 1, 5, 5] })
    expect(nextBustCost(rules, hot, 0)).toEqual({ bust: 500, blank: 700 })
    expect(roll(rules, hot, [0, 1, 2, 3, 4], BLANK).move).toMatchObject({
      points: -1100,
      penalty: 700,
      blank: true,
    })
  })

  test('a score stops at 0, which is off the board', () => {
    const opening = { ...rules, opening: 500 }
    const after = roll(opening, at({ scores: [150] }), [], BLANK)
    expect(after).toMatchObject({ scores: [0], move: { penalty: 150 } })
    expect(bank100(opening, after)).toBe('below_opening')
  })

  test('a penalty reaches a new score, and so loses a tie', () => {
    const closing = { ...rules, finalRound: true }
    const game = at({
      scores: [10000, 9000, 9200],
      closer: 0,
      out: [0],
      turn: 2,
      reached: [2, 1, 0],
    })
    expect(roll(closing, game, [], BLANK)).toMatchObject({ over: true, winner: 1 })
    expect(bankVerdict(closing, { ...game, turn: 1 }, [0], 100)).toBeNull()
  })
})

describe('taking over', () => {
  const rules = { ...plain, takeOver: true, addToSets: true }
  const banker = at({ scores: [0, 500, 500], dice: [4, 2, 4, 3, 4] })
  const offered = bank(rules, banker, 0, 2, 4)
  const take = (game, thrown: number[], hold: number[] = []) =>
    act(rules, game, { type: 'roll', hold, takeOver: true }, thrown)

  test('a bank offers its hand and the dice that were left', () => {
    expect(offered).toMatchObject({ scores: [400, 500, 500], hand: 0, dice: [], waiting: [] })
    expect(houseRuleFields(rules, offered)).toEqual({
      offer: { hand: 400, dice: 2, waiting: [0, 2, 4], faces: [4, 2, 4, 3, 4] },
    })
    expect(offerRisk(rules, offered)).toMatchObject({ hand: 400, dice: 2, bustChance: 4 / 9 })
    const hot = bank(rules, { ...banker, dice: [1, 2, 3, 4, 5] }, 0, 1, 2, 3, 4)
    expect(hot.offer).toMatchObject({ hand: 1000, dice: 5, waiting: [] })
  })

  test('the first throw takes it, without the set, or declines it', () => {
    expect(take(offered, [1, 6])).toMatchObject({
      ...{ hand: 400, dice: [4, 1, 4, 6, 4], waiting: [0, 2, 4], offer: null },
      move: { takeOver: true, hold: [], thrownAt: [1, 3] },
    })
    expect(take(offered, [4, 6])).toMatchObject({
      scores: [400, 500, 500],
      offer: null,
      move: { points: -400 },
    })
    expect(roll(rules, offered, [], [1, 2, 2, 3, 3])).toMatchObject({
      hand: 0,
      waiting: [],
      offer: null,
    })
  })

  test('is refused with a hold, without an offer, and as a bank', () => {
    const refusals = [
      take(offered, [], [0]),
      take(at({}), []),
      act(rules, offered, { type: 'bank', hold: [], takeOver: true }),
    ]
    expect(refusals).toEqual(Array(3).fill('illegal_hold'))
  })

  test('there is none for a player on 0, for oneself, or that would reach an exact target', () => {
    const offerTo = (house, scores: number[]) =>
      bank(house, at({ scores, dice: banker.dice }), 0, 2, 4).offer?.hand
    const exact = { ...rules, exactFinish: true }
    expect([offerTo(rules, [0, 0, 500]), offerTo(rules, [500]), offerTo(exact, [0, 9600])]).toEqual(
      Array(3).fill(undefined),
    )
    expect([
      offerTo(exact, [0, 9550]),
      offerTo({ ...rules, finalRound: true }, [9900, 50]),
    ]).toEqual([400, 400])
  })

  test("it outlives the banker's quitting, and lapses with its receiver's", () => {
    expect(take(act(rules, offered, { type: 'quit', player: 0 }), [1, 6]).dice).toEqual([
      4, 1, 4, 6, 4,
    ])
    expect(act(rules, offered, { type: 'quit', player: 1 })).toMatchObject({ turn: 2, offer: null })
  })
})

test('a game under the sixteen fields gains no field', () => {
  const after = play(plain, at({}), { type: 'roll', hold: [] }, () => BLANK)
  expect(Object.keys(after.game)).toEqual(Object.keys(newGame(2)))
  expect(houseRuleFields(plain, after.game)).toEqual({})
})

import { describe, expect, test } from 'vitest'
import { newGame, play, PRESETS, type Action, type Game, type RuleSet } from '../src/index.ts'

const { classic, tenk, farkle } = PRESETS
const at = (fields: Partial<Game>, players = fields.scores?.length ?? 2) => ({
  ...newGame(players),
  ...fields,
})

function act(rules: RuleSet, game: Game, action: Action, thrown: number[] = []) {
  const played = play(rules, game, action, () => thrown)
  return played.ok ? { ...played.game, points: played.outcome.points } : played.code
}

/** Banks a hand of `points`, the last 50 of it from a single 5. */
function bank(rules: RuleSet, points: number, fields: Partial<Game> = {}) {
  const dice = [5, 2, 3, 3, 4, 4].slice(0, rules.dice)
  return act(rules, at({ ...fields, hand: points - 50, dice }), { type: 'bank', hold: [0] })
}

describe('banking', () => {
  test('exactly the opening counts, and 50 short does not', () => {
    expect(bank(tenk, 500)).toMatchObject({ scores: [500, 0], turn: 1 })
    expect(bank(tenk, 450)).toBe('below_opening')
    expect(bank(classic, 750)).toMatchObject({ scores: [750, 0] })
    expect(bank(classic, 700)).toMatchObject({ scores: [0, 0], turn: 1, points: -700 })
    expect(bank(classic, 50, { scores: [750, 0] })).toMatchObject({ scores: [800, 0] })
  })

  test('exactly the target wins, and 50 short does not', () => {
    expect(bank(tenk, 300, { scores: [9700, 0] })).toMatchObject({ over: true, winner: 0 })
    expect(bank(tenk, 250, { scores: [9700, 0] })).toMatchObject({ over: false, turn: 1 })
  })

  test('is checked for hot dice, then the opening, then the minimum', () => {
    const strict = { ...tenk, mustRollHotDice: true, minimumBank: 600 }
    const lastDie = at({ hand: 100, dice: [1, 1, 5, 5, 5], waiting: [0, 1, 2, 3] })
    expect(act(strict, lastDie, { type: 'bank', hold: [4] })).toBe('must_roll')
    expect([450, 550].map((points) => bank(strict, points))).toEqual([
      'below_opening',
      'below_minimum',
    ])
    expect(bank(strict, 600)).toMatchObject({ scores: [600, 0] })
    expect(bank({ ...strict, stopBelowOpening: true }, 450)).toMatchObject({
      scores: [0, 0],
      turn: 1,
    })
  })
})

describe('throwing', () => {
  const twoLeft = at({ hand: 300, dice: [3, 1, 3, 5, 3], waiting: [0, 2, 4] })

  test('keeps held dice in their places', () => {
    const after = act(tenk, twoLeft, { type: 'roll', hold: [1] }, [1])
    expect(after).toMatchObject({ hand: 400, dice: [3, 1, 3, 1, 3], waiting: [0, 1, 2, 4] })
  })

  test('hot dice are all thrown again, and the hand is kept', () => {
    const after = act(tenk, twoLeft, { type: 'roll', hold: [3, 1] }, [2, 2, 1, 3, 4])
    expect(after).toMatchObject({ hand: 450, dice: [2, 2, 1, 3, 4], waiting: [] })
  })

  test('a hand that would reach the target is lost in a bust like any other', () => {
    const after = act(tenk, { ...twoLeft, scores: [9900, 0] }, { type: 'roll', hold: [1] }, [3])
    expect(after).toMatchObject({ over: false, scores: [9900, 0], points: -400, turn: 1 })
  })

  test('five of a kind wins at once under classic, and scores stay as they were', () => {
    const sixes = (rules: RuleSet) =>
      act(rules, at({ scores: [0, 9000] }), { type: 'roll', hold: [] }, [6, 6, 6, 6, 6])
    expect(sixes(classic)).toMatchObject({ over: true, winner: 0, scores: [0, 9000] })
    expect(sixes(tenk)).toMatchObject({ over: false })
  })
})

describe('a final round', () => {
  const closing = bank(farkle, 500, { scores: [9000, 9500, 9000], turn: 1 }) as Game

  test('gives every other player one more turn', () => {
    expect(closing).toMatchObject({ over: false, closer: 1, turn: 2 })
    const next = bank(farkle, 1500, closing) as Game
    expect(next).toMatchObject({ over: false, turn: 0 })
    expect(bank(farkle, 100, next)).toMatchObject({ over: true, winner: 2 })
  })

  test('is won, of equal scores, by the one reached first', () => {
    expect(bank(farkle, 1000, bank(farkle, 1000, closing) as Game)).toMatchObject({
      over: true,
      winner: 1,
    })
  })

  test('goes on when the player who set it off quits, who then cannot win', () => {
    const without = act(farkle, closing, { type: 'quit', player: 1 }) as Game
    expect(without).toMatchObject({ over: false, turn: 2 })
    expect(bank(farkle, 200, bank(farkle, 100, without) as Game)).toMatchObject({
      over: true,
      winner: 0,
    })
  })

  test('passes on when the player to move quits, and ends when the last one does', () => {
    expect(act(farkle, closing, { type: 'quit', player: 2 })).toMatchObject({
      over: false,
      turn: 0,
    })
    const last = bank(farkle, 100, closing) as Game
    expect(act(farkle, last, { type: 'quit', player: 0 })).toMatchObject({ over: true, winner: 1 })
  })

  test('is not needed by one player alone', () => {
    expect(bank(farkle, 500, { scores: [9500] })).toMatchObject({ over: true, winner: 0 })
  })
})

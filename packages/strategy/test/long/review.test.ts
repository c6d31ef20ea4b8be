import { PRESETS, replay, type Action, type Game, type GameRecord } from '@tenk/rules'
import { describe, expect, it } from 'vitest'
import { advise, chooseMove, reviewGame, seededRandom, solve } from '../../src/index.ts'
import type { Review } from '../../src/review.ts'
import { anyMove, meanOf, randomRules, recordOf, sum } from '../support/games.ts'

const rules = { ...PRESETS.classic, target: 3000 }
const solution = solve(rules)
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed)

const carelessly = (game: Game, random: () => number) => anyMove(rules, game, random)
const perfectly = (game: Game, random: () => number) =>
  chooseMove('perfect', rules, game, solution, random)

/** Careless play, with `action` in place of the move numbered `at`. */
function interrupted(players: number, at: number, action: Action): GameRecord {
  let count = 0
  const act = (game: Game, random: () => number) =>
    count++ === at ? action : carelessly(game, random)
  return recordOf({ rules, players, seed: 4, act })
}

const gains = ({ players }: Review) =>
  players.map(({ luck, givenAway, standInGaveAway }) => luck - givenAway - standInGaveAway)

function expectBalanced(review: Review): void {
  const gained = gains(review)
  review.players.forEach(({ start, end, interruptions }, player) => {
    const net = (gained[player] ?? NaN) - (gained[1 - player] ?? NaN)
    expect(start + net + interruptions).toBeCloseTo(end, 10)
  })
}

describe('two players', () => {
  it.each(seeds(12))('luck and choices add up to the result under random rules %i', (seed) => {
    const house = randomRules(seededRandom(100 + seed), 2000)
    const solved = solve(house)
    for (const game of seeds(6)) {
      const act = (state: Game, random: () => number) => anyMove(house, state, random)
      const record = recordOf({ rules: house, players: 2, seed: 10 * seed + game, act })
      const review = reviewGame(record, solved)
      expectBalanced(review)
      expect(review.exact).toBe(true)
      expect(review.players.map(({ end }) => end)).toEqual(
        [0, 1].map((at) => +(at === record.winner)),
      )
      expect(review.forecasts).toHaveLength(record.moves.length + 1)
    }
  })

  it('finds nothing to blame in perfect play, whose luck is nil on average and mostly usual', () => {
    const reviews = seeds(400).map((seed) =>
      reviewGame(recordOf({ rules, players: 2, seed, act: perfectly }), solution),
    )
    const accounts = reviews.flatMap(({ players }) => players)
    expect(reviews.flatMap(({ mistakes }) => mistakes)).toEqual([])
    expect(sum(accounts.map(({ givenAway }) => givenAway))).toBeCloseTo(0, 9)
    const { mean, margin } = meanOf(accounts.map(({ luck }) => luck))
    expect(Math.abs(mean)).toBeLessThan(margin)
    const usual = meanOf(accounts.map(({ luck, usualLuck }) => +(Math.abs(luck) <= usualLuck)))
    expect(usual.mean).toBeGreaterThan(0.9)
    expect(usual.mean).toBeLessThan(0.99)
  })

  it('names the costliest choices first, with what the coach would have said', () => {
    const record = recordOf({ rules, players: 2, seed: 2, act: carelessly })
    const { mistakes } = reviewGame(record, solution)
    const { moves } = replay(record)
    expect(mistakes.length).toBeGreaterThan(3)
    expect(mistakes).toEqual(mistakes.toSorted((a, b) => b.cost - a.cost))
    for (const { move, player, turn, better } of mistakes) {
      const { scores = [], hand = 0, dice = [], waiting = [] } = moves[move]?.before ?? {}
      const inPlay = [...dice.keys()].filter((at) => !waiting.includes(at))
      const position = {
        rules,
        scores: player === 0 ? scores : scores.toReversed(),
        hand,
        dice: dice.filter((_, at) => inPlay.includes(at)),
      }
      const [best] = advise(position, solution).choices
      expect(better).toEqual({ hold: best?.hold.map((at) => inPlay[at]), then: best?.then })
      const begun = moves.slice(0, move).filter(({ before }) => before.dice.length === 0)
      expect(turn).toBe(begun.filter(({ before }) => before.turn === player).length)
    }
  })

  it('blames nobody for the moves of a stand-in', () => {
    const script = { rules, players: 2, seed: 2, act: carelessly }
    const own = reviewGame(recordOf(script), solution)
    const by = (player: number) => (player === 0 ? 'standIn' : 'person')
    const review = reviewGame(recordOf({ ...script, by }), solution)
    expect(own.players[0]?.givenAway).toBeGreaterThan(0)
    expect(review.players[0]).toMatchObject({
      givenAway: 0,
      standInGaveAway: own.players[0]?.givenAway,
    })
    expect(review.mistakes).toEqual(own.mistakes.filter(({ player }) => player === 1))
    expectBalanced(review)
  })

  it('books a win by five of a kind as luck', () => {
    const record = recordOf({ rules, players: 2, seed: 0, act: () => ({ type: 'end' }) })
    const dice = [4, 4, 4, 4, 4]
    const moves = record.moves.map((move) => ({
      ...move,
      type: 'roll' as const,
      thrown: dice,
      dice,
    }))
    const review = reviewGame({ ...record, moves, winner: 0 }, solution)
    const luck = 1 - (solution.winChances[0] ?? NaN)
    expect(review.players[0]).toMatchObject({ end: 1, luck, givenAway: 0 })
    expect(review.players[1]).toMatchObject({ end: 0, luck: 0 })
  })

  it('books a quit as neither luck nor a choice', () => {
    const review = reviewGame(interrupted(2, 9, { type: 'quit', player: 0 }), solution)
    expectBalanced(review)
    expect(review.players[0]?.interruptions).toBeCloseTo(-(review.forecasts[9]?.[0] ?? NaN), 3)
    expect(review.forecasts.at(-1)).toEqual([0, 1])
  })

  it('keeps the last forecast of a game that the host ended', () => {
    const review = reviewGame(interrupted(2, 9, { type: 'end' }), solution)
    expectBalanced(review)
    expect(review.forecasts[10]).toEqual(review.forecasts[9])
  })

  it('balances when the second player came late', () => {
    const review = reviewGame(interrupted(1, 5, { type: 'join' }), solution)
    expectBalanced(review)
    expect(review.forecasts[5]).toEqual([1, 0])
  })
})

it('measures a player alone in turns, which luck and choices add up to', () => {
  for (const seed of seeds(10)) {
    const record = recordOf({ rules, players: 1, seed, act: carelessly })
    const review = reviewGame(record, solution)
    const turns = replay(record).moves.filter(({ before }) => before.dice.length === 0).length
    const { start = NaN, end } = review.players[0] ?? {}
    expect(review).toMatchObject({ exact: true, measure: 'expectedTurns' })
    expect([start, end]).toEqual([solution.expectedTurns[0], turns])
    expect(start - sum(gains(review))).toBeCloseTo(turns, 9)
  }
})

describe('three or more players', () => {
  it('gives no chance to a latecomer before they come, or to a quitter after they go', () => {
    const late = reviewGame(interrupted(2, 7, { type: 'join' }), null).forecasts
    expect(late.findIndex(([, , chance]) => chance !== 0)).toBe(8)
    const gone = reviewGame(interrupted(3, 7, { type: 'quit', player: 1 }), null).forecasts
    expect(gone.findLastIndex(([, chance]) => chance !== 0)).toBe(7)
  })

  it('estimates chances that share out the whole, under random rules and with quits', () => {
    for (const seed of seeds(20)) {
      const house = randomRules(seededRandom(seed), 4000)
      const act = (game: Game, random: () => number): Action =>
        random() < 0.01 ? { type: 'quit', player: game.turn } : anyMove(house, game, random)
      const record = recordOf({ rules: house, players: 3 + (seed % 8), seed, act })
      const { exact, forecasts, players } = reviewGame(record, null)
      expect(exact).toBe(false)
      for (const chances of forecasts) expect(sum(chances)).toBeCloseTo(1, 2)
      expect(
        players
          .flatMap(({ accuracy, ...sums }) => Object.values({ ...accuracy, ...sums }))
          .every(Number.isFinite),
      ).toBe(true)
    }
  })
})

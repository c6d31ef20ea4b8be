import { BOT_LEVELS, choicesOf, isBust, isWinningThrow, type Game } from '@tenk/rules'
import { expect, it } from 'vitest'
import { advise, chooseMove, reviewGame, seededRandom, simulate, solve } from '../../src/index.ts'
import { pick, randomHouseRules, randomRules, recordOf, sum } from '../support/games.ts'

it('answers any position that the protocol allows with every hold and sound numbers', () => {
  const random = seededRandom(7)
  for (let round = 0; round < 40; round++) {
    const rules = randomRules(random, round % 2 ? 20000 : 1200)
    const solution = rules.target <= 1200 ? solve(rules) : null
    const { target } = rules
    const points = () => pick(random, [0, 50, 700, target - 50, target, 60_000, 1_000_000])
    for (let ask = 0; ask < 60; ask++) {
      const scores = Array.from({ length: pick(random, [1, 2, 2, 3, 10]) }, points)
      const length = pick(random, [1, 2, 3, 4, 5, rules.dice])
      const dice = Array.from({ length }, () => pick(random, [1, 2, 3, 4, 5, 6]))
      const turnsLeft = random() < 0.3 ? pick(random, [0, 1, 9]) : undefined
      const position = { rules, scores, hand: points(), dice, turnsLeft }
      const { choices } = advise(position, solution)

      const open = !isBust(rules, dice) && !isWinningThrow(rules, dice)
      const rolls = choices.filter(({ then }) => then === 'roll').map(({ hold }) => hold.join())
      const turn = { turn: 0, scores: [0], hand: 0, dice, waiting: [] }
      const holds = open ? choicesOf(rules, turn).map(({ hold }) => hold.join()) : []
      expect(rolls.sort()).toEqual(holds.sort())
      const unsound = choices.filter(({ winChance = NaN, expectedTurns = NaN }) =>
        scores.length === 1
          ? !(expectedTurns > 0.999 && expectedTurns < Infinity)
          : !(winChance >= 0 && winChance <= 1),
      )
      expect(unsound, JSON.stringify(position)).toEqual([])
    }
  }
})

it('finishes games with legal moves under random rule sets, and never stops for no points', () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = seededRandom(seed)
    const rules = randomRules(random, seed % 3 ? 1500 : 12000)
    const solution = rules.target <= 1500 && seed % 2 ? solve(rules) : null
    const players = pick(random, [1, 2, 2, 3, 10])
    const levels = Array.from({ length: players }, () => pick(random, BOT_LEVELS))
    const { winner } = simulate({
      rules,
      players,
      random,
      act: (game) => chooseMove(levels[game.turn] ?? 'easy', rules, game, solution, random),
      watch: ({ type, points }) => type === 'bank' && expect(points).toBeGreaterThan(0),
    })
    expect(winner).not.toBeNull()
  }
})

it('bots finish games under random house rules, which have sound reviews', () => {
  for (let seed = 0; seed < 24; seed++) {
    const random = seededRandom(seed)
    const rules = randomHouseRules(random, 3000)
    const players = pick(random, [1, 2, 3, 6])
    const act = (game: Game) =>
      chooseMove(BOT_LEVELS[(seed + game.turn) % BOT_LEVELS.length], rules, game, null, random)
    const record = recordOf({ rules, players, seed, act })
    expect(record.winner).not.toBeNull()
    const review = reviewGame(record, null)
    expect(JSON.stringify(review), JSON.stringify(rules)).not.toContain('null')
    if (players > 1) for (const chances of review.forecasts) expect(sum(chances)).toBeCloseTo(1, 2)
  }
})

it('advice under random house rules is sound for any scores, counts, set and offer', () => {
  const random = seededRandom(3)
  for (let round = 0; round < 20; round++) {
    const rules = randomHouseRules(random, round % 2 ? 20000 : 1000)
    const solution = round % 4 === 0 ? solve(rules) : null
    const points = () => pick(random, [0, 50, 700, rules.target - 50, rules.target, 1_000_000])
    for (let ask = 0; ask < 40; ask++) {
      const scores = Array.from({ length: pick(random, [1, 2, 2, 3, 10]) }, points)
      const dice = Array.from({ length: pick(random, [1, 2, 5]) }, () => pick(random, [1, 4, 5]))
      const position = {
        ...{ rules, scores, hand: points(), dice },
        busts: scores.map(() => pick(random, [0, 1, 2])),
        starter: pick(random, [...scores.keys()]),
        ...pick(random, [
          {},
          { set: { face: 4, count: 3 } },
          { hand: 0, dice: [], offer: { hand: points() || 50, dice: dice.length } },
        ]),
      }
      const unsound = advise(position, solution).choices.filter(
        ({ winChance = NaN, expectedTurns = NaN }) =>
          scores.length === 1
            ? !(expectedTurns > 0.999 && expectedTurns < Infinity)
            : !(winChance >= 0 && winChance <= 1),
      )
      expect(unsound, JSON.stringify(position)).toEqual([])
    }
  }
})

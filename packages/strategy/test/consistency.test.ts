import { distinctThrows, legalHolds, newGame, play, type Game, type RuleSet } from '@tenk/rules'
import { describe, expect, it } from 'vitest'
import { appraise } from '../src/appraise.ts'
import { seededRandom, simulate, solve, type Solution } from '../src/index.ts'
import { anyMove, randomRules, sum } from './support/games.ts'

// The solver prunes holds, merges throws and cuts turns short. These tests do none of that: they
// look one move ahead through the reducer. Only best play agrees with itself in every position.

function lookAhead(rules: RuleSet, game: Game, solution: Solution): number {
  const alone = game.scores.length === 1
  const worthAfter = (after: Game) => {
    if (after.over) return alone ? -1 : Number(after.winner === game.turn)
    const worth = appraise(rules, after, solution).worths[game.turn] ?? NaN
    return alone && after.dice.length === 0 ? worth - 1 : worth
  }
  const worthOf = (type: 'roll' | 'bank', hold: number[], faces: number[]) => {
    const played = play(rules, game, { type, hold }, () => faces)
    return played.ok ? worthAfter(played.game) : -Infinity
  }
  const rolling = (hold: number[]) => {
    const count = game.dice.length - game.waiting.length - hold.length || rules.dice
    const throws = distinctThrows(count)
    return sum(throws.map(({ faces, ways }) => ways * worthOf('roll', hold, faces))) / 6 ** count
  }
  if (game.dice.length === 0) return rolling([])
  const holds = legalHolds(rules, game.dice, game.waiting)
  return Math.max(...holds.flatMap(({ hold }) => [rolling(hold), worthOf('bank', hold, [])]))
}

describe.each([1, 2])('%i playing', (players) => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('agrees under random rules %i', (seed) => {
    const random = seededRandom(seed)
    const rules = randomRules(random, 2000)
    const solution = solve(rules)
    const positions = [newGame(players)]
    simulate({
      rules,
      players,
      random,
      act(game) {
        positions.push(game)
        return anyMove(rules, game, random)
      },
    })
    for (const game of [...positions.slice(0, 3), ...positions.slice(-9)]) {
      const worth = appraise(rules, game, solution).worths[game.turn] ?? NaN
      expect(Math.abs(worth - lookAhead(rules, game, solution))).toBeLessThan(1e-5)
    }
  })
})

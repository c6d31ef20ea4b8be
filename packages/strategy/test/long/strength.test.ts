import { PRESETS, type BotLevel, type Game } from '@tenk/rules'
import { it, expect } from 'vitest'
import { chooseMove, seededRandom, simulate, solve } from '../../src/index.ts'
import { meanOf } from '../support/games.ts'

const rules = { ...PRESETS.classic, target: 3000 }
const solution = solve(rules)

it.each<[BotLevel, BotLevel, number]>([
  ['steady', 'easy', 2],
  ['perfect', 'easy', 2],
  ['perfect', 'easy', 4],
])('%s wins more than its share against %s, at a table of %i', (level, rival, players) => {
  const random = seededRandom(players)
  const act = (game: Game) =>
    chooseMove(game.turn === 0 ? level : rival, rules, game, solution, random)
  const wins = Array.from({ length: 20000 / players }, (_, game) =>
    Number(simulate({ rules, players, starter: game % players, random, act }).winner === 0),
  )
  const { mean, margin } = meanOf(wins)
  expect(mean - margin).toBeGreaterThan(1 / players)
})

import { BOT_LEVELS, newGame, PRESETS, type BotLevel, type Game } from '@tenk/rules'
import { describe, expect, it } from 'vitest'
import { chooseMove, seededRandom, simulate, solve } from '../src/index.ts'
import { pick, randomRules } from './support/games.ts'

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

describe.each(BOT_LEVELS)('%s', (level) => {
  const moveIn = (preset: keyof typeof PRESETS, table: Partial<Game>) =>
    chooseMove(level, PRESETS[preset], { ...newGame(2), ...table }, null, () => 0.5)

  it('opens a turn with a throw', () => {
    expect(moveIn('classic', {})).toEqual({ type: 'roll', hold: [] })
  })

  it('banks a win', () => {
    const move = moveIn('classic', { scores: [9950, 0], dice: [2, 3, 5, 6, 6] })
    expect(move).toEqual({ type: 'bank', hold: [2] })
  })

  it('never banks a losing score in its last turn', () => {
    const lastTurn = { scores: [5000, 10000], closer: 1, waiting: [0, 1, 2, 3] }
    const dice = [1, 1, 1, 1, 1, 2]
    expect(moveIn('farkle', { ...lastTurn, dice, hand: 4900 }).type).toBe('roll')
    expect(moveIn('farkle', { ...lastTurn, dice, hand: 4950 }).type).toBe('bank')
  })

  it('banks a huge hand', () => {
    const table = { hand: 90_000, dice: [1, 1, 1, 1, 1, 2], waiting: [0, 1, 2, 3] }
    expect(moveIn('farkle', table)).toEqual({ type: 'bank', hold: [4] })
  })
})

describe('strength', () => {
  const rules = { ...PRESETS.classic, target: 3000 }
  const solution = solve(rules)

  it('perfect takes a risk that steady does not when the game is nearly lost', () => {
    const table = { scores: [1000, 2950], hand: 900, dice: [1, 1, 1, 5, 2], waiting: [0, 1, 2] }
    const typeOf = (level: BotLevel) =>
      chooseMove(level, rules, { ...newGame(2), ...table }, solution, () => 0.5).type
    expect([typeOf('steady'), typeOf('perfect')]).toEqual(['bank', 'roll'])
  })
})

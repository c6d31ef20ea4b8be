import { BOT_LEVELS, newGame, PRESETS, type BotLevel, type Game } from '@tenk/rules'
import { describe, expect, it } from 'vitest'
import { chooseMove, solve } from '../src/index.ts'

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

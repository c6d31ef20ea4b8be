import { choicesOf, PRESETS, type Game } from '@tenk/rules'
import { expect, test } from 'vitest'
import { bankingChart, chooseMove } from '../../src/index.ts'

test.for(['classic', 'farkle', 'tavern'] as const)(
  'under %s, a steady bot banks from the chart’s hand and not before',
  (preset) => {
    const rules = PRESETS[preset]
    const { rows } = bankingChart(rules)
    expect(rows.map(({ dice }) => dice)).toEqual([6, 5, 4, 3, 2, 1].slice(-rules.dice))
    expect(rows.at(-1).bust).toBeCloseTo(2 / 3)
    for (const { dice, bankFrom } of rows.filter((row) => row.dice <= 4)) {
      // A lone 1 is the only keep, and leaves these dice.
      const thrown = [1, 2, 3, 3, 6].slice(0, dice + 1)
      const moveWith = (hand: number) => {
        const turn = { turn: 0, scores: [1000, 1000], hand: hand - 100, dice: thrown, waiting: [] }
        const game = { ...turn, closer: null, out: [] } as Game
        expect(choicesOf(rules, game)).toHaveLength(1)
        return chooseMove('steady', rules, game, null, () => 0).type
      }
      expect([moveWith(bankFrom.points - 50), moveWith(bankFrom.points)]).toEqual(['roll', 'bank'])
      expect(bankFrom.ahead).toBeLessThan(bankFrom.behind)
    }
  },
)

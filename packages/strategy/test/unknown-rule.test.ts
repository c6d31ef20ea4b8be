// Three made-up house rules are slipped into the rules package. The solver and the bots must follow.
import { BOT_LEVELS, PRESETS, type Held, type RuleSet } from '@tenk/rules'
import { expect, it, vi } from 'vitest'
import { advise, chooseMove, seededRandom, simulate } from '../src/index.ts'
import { disagreement } from './support/look-ahead.ts'

vi.mock('../../rules/src/turn.ts', async (original) => {
  const real = await original<typeof import('../../rules/src/turn.ts')>()
  return {
    ...real,
    /** The last die must be thrown, and three dice left need a hand of 400. */
    judgeBank(rules: RuleSet, score: number, held: Held) {
      if (held.diceLeft === 1) return 'must_roll'
      if (held.diceLeft === 3 && held.hand < 400) return 'below_minimum'
      return real.judgeBank(rules, score, held)
    },
    /** Hot dice bring a bonus of 250. */
    judgeHold(...input: Parameters<typeof real.judgeHold>) {
      const held = real.judgeHold(...input)
      return held?.diceLeft === 0 ? { ...held, hand: held.hand + 250 } : held
    },
  }
})

const rules: RuleSet = { ...PRESETS.tenk, target: 1500, opening: 0, finalRound: true }

it('are in force', () => {
  const { choices } = advise({ rules, scores: [500, 500], hand: 600, dice: [1, 2] }, null)
  expect(choices.map(({ then }) => then)).toEqual(['roll'])
})

it.each([1, 2])('are solved exactly for %i', (players) => {
  for (const seed of [1, 2, 3]) expect(disagreement(rules, players, seed)).toBeLessThan(1e-5)
})

it.each(BOT_LEVELS)('are kept to by the %s bot', (level) => {
  const random = seededRandom(1)
  for (let game = 0; game < 20; game++) {
    const { winner } = simulate({
      rules,
      players: 3,
      random,
      act: (now) => chooseMove(level, rules, now, null, random),
    })
    expect(winner).not.toBeNull()
  }
})

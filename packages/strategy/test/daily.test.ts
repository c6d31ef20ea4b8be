import { DAILY_RULES, resolveRules } from '@tenk/rules'
import { expect, test } from 'vitest'
import { perfectDailyTurns, solve } from '../src/index.ts'
import { meanOf } from './support/games.ts'

test('over many days, perfect play takes the turns that the solver expects', () => {
  const solution = solve(resolveRules(DAILY_RULES).rules)
  const turnsOn = (day: number) =>
    perfectDailyTurns('2026-12-25', day.toString(16).padStart(64, '0'), solution)
  const turns = Array.from({ length: 60 }, (_, day) => turnsOn(day))
  const { mean, margin } = meanOf(turns)
  expect(Math.abs(mean - solution.expectedTurns[0])).toBeLessThan(margin)
  expect(turnsOn(0)).toBe(turns[0])
})

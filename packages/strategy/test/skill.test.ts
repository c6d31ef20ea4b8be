import { expect, test } from 'vitest'
import { skillOf } from '../src/index.ts'

const after = (newestFirst: number[]) =>
  skillOf(newestFirst.map((cost) => ({ givenAway: cost, habits: { banksEarly: cost } })))

test('skill takes three games, and its margin is Student’s', () => {
  expect(after([0.1, 0.2])).toEqual({ skill: null, habits: [] })
  expect(after([0.1, 0.2, 0.3])).toEqual({
    skill: {
      games: 3,
      givenAway: expect.closeTo(0.2),
      margin: expect.closeTo((4.303 * 0.1) / Math.sqrt(3), 4),
      grade: 'solid',
      trend: [expect.closeTo(0.2)],
      direction: null,
    },
    habits: [{ kind: 'banksEarly', cost: expect.closeTo(0.2) }],
  })
})

test('only the last 20 games are graded, and the ones before them give the trend', () => {
  const games = [...Array(20).fill(0.02), ...Array(20).fill(0.42)]
  const { skill, habits } = after(games)
  expect(skill).toMatchObject({ games: 20, grade: 'expert', direction: 'better' })
  expect(habits[0].cost).toBeCloseTo(0.02)
  expect(skill.trend).toEqual(
    Array.from({ length: 20 }, (_, at) => expect.closeTo(0.4 - 0.02 * at)),
  )
  expect(after(games.toReversed()).skill.direction).toBe('worse')
  expect(after([0.05, 0.2, 0.1, 0.25, 0.1, 0.2]).skill.direction).toBe('level')
})

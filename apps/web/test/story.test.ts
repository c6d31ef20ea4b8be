import { countsForSkill, type PersonFigures, type Review } from '@tenk/protocol'
import type { GameRecord, Move } from '@tenk/rules'
import { expect, test, vi } from 'vitest'
import { gistOf, storyOf } from '../src/results/sentences.ts'
import { compareWithUsual } from '../src/results/usual.ts'
import { tellApart } from '../src/ui/tell-apart.ts'

vi.mock('../src/i18n/catalogue.svelte.ts', async () => {
  const { formats } = await import('../src/i18n/language.ts')
  return { catalogue: (english: object) => english, locale: { format: formats('en') } }
})

const bank = (player: number) => ({ type: 'bank', player, by: player ? 'bot' : 'person' }) as Move
const record = {
  players: ['Ana', 'Fox'],
  bots: [null, 'sharp'],
  moves: [bank(1), bank(0)],
} as GameRecord

const reviewOf = (givenAway: number[]) =>
  ({
    exact: true,
    players: givenAway.map((cost, at) => ({
      givenAway: cost,
      luck: at ? -0.5 : 0.5,
      usualLuck: 0.6,
      accuracy: { choices: 10, best: 9 },
    })),
  }) as Review

test.for([
  [0, [0.01, 0.02], /^The dice decided/],
  [1, [0.01, 0.4], /^The dice decided/],
  [0, [0.08, 0.08], /choices counted too/],
  [0, [0.3, 0.02], /a lot was given away/],
  [1, [0.3, 0.3], /a lot was given away/],
  [1, [0.3, 0.02], /^Choices decided/],
] as const)('the story when player %i wins, with %j given away', ([winner, costs, story]) => {
  expect(storyOf({ ...record, winner }, reviewOf([...costs]), [])).toMatch(story)
})

test('nobody who gave a lot away is told only who had the dice', () => {
  const three = { ...record, players: ['Ana', 'Fox', 'Owl'], winner: 1 }
  const ofThree = (cost: number) => gistOf(three, reviewOf([cost, 0, 0]), tellApart(three.players))
  expect(ofThree(0.1)).toBe('Ana had the best of the dice.')
  expect(ofThree(0.3)).toMatch(/a lot was given away/)

  const two = { ...record, players: ['Ana', 'Bo'], bots: undefined, winner: 0 }
  function ofTwo(cost: number) {
    const review = reviewOf([0.1, cost])
    Object.assign(review.players[1] ?? {}, { accuracy: { choices: 20, best: 19 } })
    return gistOf(two, review, tellApart(two.players))
  }
  expect(ofTwo(0.02)).toBe('Bo chose best. Ana had the dice.')
  expect(ofTwo(0.3)).toMatch(/a lot was given away/)
})

test('game over credits nobody with the dice whose dice were average', () => {
  const two = { ...record, players: ['Ana', 'Bo'], bots: undefined, winner: 0 }
  function withLuck(luck: number) {
    const review = reviewOf([0.11, 0.18])
    Object.assign(review.players[0] ?? {}, { luck, accuracy: { choices: 20, best: 19 } })
    return gistOf(two, review, tellApart(two.players))
  }
  expect(withLuck(0.3)).toBe('Ana chose best, and had the dice too.')
  expect(withLuck(0.1)).toMatch(/a lot was given away/)
})

test('a game that one of the two joined late counts for the skill of neither', () => {
  const won = { ...record, winner: 0 }
  const joined = { ...won, moves: [bank(0), { ...bank(1), type: 'join' as const }, ...won.moves] }
  expect([countsForSkill(won, 0), countsForSkill(joined, 0)]).toEqual([true, false])
})

test('a game is compared by what was given away, or by accuracy if it does not count for skill', () => {
  const usual = { skill: { givenAway: 0.1 }, accuracy: 0.7, games: 9 } as PersonFigures
  const won = { ...record, winner: 0 }
  const verdictOn = (cost: number) => compareWithUsual(won, reviewOf([cost, 0]), 0, usual)?.verdict
  expect([0.02, 0.11, 0.2].map(verdictOn)).toEqual(['better', 'same', 'worse'])

  const advised = { ...won, moves: [{ ...bank(0), advised: true as const }] }
  expect(compareWithUsual(advised, reviewOf([0.2, 0]), 0, usual)).toMatchObject({
    verdict: 'better',
    note: 'Accuracy 90%. Usually it is 70%.',
  })
  expect(compareWithUsual(advised, reviewOf([0.2, 0]), 0, undefined)).toBeNull()
})

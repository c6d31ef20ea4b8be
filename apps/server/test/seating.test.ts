import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { trendOf } from '../src/features/history/trend.ts'
import { pointsOf } from '../src/features/nights/points.ts'
import { seatRound, tableSizes } from '../src/features/nights/seating.ts'

function seeded(seed: string) {
  let state = createHash('sha256').update(seed).digest().readUInt32BE() % 2147483646 || 1
  return () => (state = (state * 48271) % 2147483647) / 2147483647
}

const membersOf = (count: number) => Array.from({ length: count }, (_, at) => `m${at}`)

function night(people: number, tableSize: number, rounds: number): string[][][] {
  const random = seeded(`${people} ${tableSize} ${rounds}`)
  const all: string[][][] = []
  for (let roundsLeft = rounds; roundsLeft > 0; roundsLeft--) {
    const members = membersOf(people)
    all.push(seatRound({ members, tableSize, earlier: all.flat(), roundsLeft }, random))
  }
  return all
}

const pairsAt = (table: string[]) =>
  table.flatMap((one) => table.filter((other) => one < other).map((other) => `${one} ${other}`))

function repeatsIn(rounds: string[][][]): number {
  const pairs = rounds.flat().flatMap(pairsAt)
  return pairs.length - new Set(pairs).size
}

test('from 2 to 60 people, tables are even, as few as fit, and too large only rather than leave one alone', () => {
  for (let people = 2; people <= 60; people++) {
    for (let tableSize = 2; tableSize <= 10; tableSize++) {
      const [tables] = night(people, tableSize, 1)
      const sizes = tables.map((table) => table.length)
      const oddOneOut = tableSize === 2 && people % 2 === 1
      expect(tables.flat().sort()).toEqual(membersOf(people).sort())
      expect(sizes.length).toBe(Math.ceil(people / tableSize) - (oddOneOut ? 1 : 0))
      expect(sizes.filter((size) => size > tableSize)).toEqual(oddOneOut ? [3] : [])
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(2, Math.max(...sizes) - 1))
    }
  }
})

test('from 2 to 60 people, a second round has the fewest repeats that there can be', () => {
  for (let people = 2; people <= 60; people++) {
    const tableSize = 2 + (people % 9)
    const sizes = tableSizes(people, tableSize)
    // At best, each table of the first round is spread evenly over those of the second.
    const spread = (size: number) =>
      sizes.map((_, at) => Math.floor((size + at) / sizes.length)).map((n) => (n * (n - 1)) / 2)
    const fewest = sizes.flatMap(spread).reduce((sum, pairs) => sum + pairs)
    expect(repeatsIn(night(people, tableSize, 2)), `${people} by ${tableSize}`).toBe(fewest)
  }
})

test.each([
  [8, 2, 7],
  [9, 3, 4],
  [16, 4, 3],
  [16, 4, 5],
  [25, 5, 3],
  [60, 4, 8],
  [60, 6, 4],
])('%i people at tables of %i play %i rounds, and nobody meets twice', (...wanted) => {
  expect(repeatsIn(night(...wanted))).toBe(0)
})

test('those who come and go are seated by whom they have met', () => {
  const earlier = [
    ['a', 'b', 'gone'],
    ['a', 'c'],
  ]
  const round = { members: ['a', 'b', 'c', 'late'], tableSize: 2, earlier, roundsLeft: 1 }
  expect(seatRound(round, seeded('')).flatMap(pairsAt).sort()).toEqual(['a late', 'b c'])
})

test.each([
  ['by score', { scores: [900, 4000, 300], winner: 1, out: [] }, [0.5, 1, 0]],
  ['a tie counts half', { scores: [500, 500, 0], winner: null, out: [] }, [0.75, 0.75, 0]],
  ['a winning throw beats any score', { scores: [0, 3000], winner: 0, out: [] }, [1, 0]],
  ['a leaver is last', { scores: [3000, 50, 0], winner: null, out: [0] }, [0, 1, 0.5]],
  ['a game with no rival does not count', { scores: [0], winner: null, out: [] }, [null]],
  [
    'all who were away get nothing',
    { scores: [90, 50, 0], winner: 0, out: [], away: [0, 1] },
    [0, 0, 1],
  ],
])('points: %s', (_, game, points) => {
  expect(pointsOf(game)).toEqual(points)
})

test('a trend weighs each game by its choices, and leaves out those without any', () => {
  const games = Array.from({ length: 40 }, (_, at) => ({
    game: `${at}`,
    ended_at: 40 - at,
    choices: at % 2 ? 30 : 10,
    best_choices: at < 20 ? 10 : 0,
  }))
  const trend = trendOf([
    { game: 'last', ended_at: 41, choices: null, best_choices: null },
    ...games,
  ])
  expect(trend.map(({ accuracy }) => accuracy)).toEqual([
    ...Array(10).fill(0),
    ...Array(10).fill(0.5),
  ])
  expect(trend.at(-1)).toMatchObject({ until: new Date(40).toISOString(), games: 2 })
})

import { expect, test } from 'vitest'
import { barsOf, placeAmong } from '../src/screens/daily/histogram.ts'

const allOf = (counts: Record<number, number>) => ({
  players: Object.values(counts).reduce((sum, players) => sum + players, 0),
  turns: Object.entries(counts).map(([turns, players]) => ({ turns: Number(turns), players })),
})

test('a lone result stands in the middle, and no bar is for less than one turn', () => {
  expect(barsOf(allOf({ 9: 1 })).map(({ players }) => players)).toEqual([0, 0, 0, 1, 0, 0, 0])
  expect(barsOf(allOf({ 2: 1 }))[0]?.turns).toBe(1)
})

test('the last bar holds all who took longer, so that nobody is left out', () => {
  const all = allOf({ 6: 2, 8: 5, 17: 1, 60: 3 })
  const bars = barsOf(all)
  expect([bars[0], bars.at(-1)]).toEqual([
    { turns: 6, orMore: false, players: 2 },
    { turns: 17, orMore: true, players: 4 },
  ])
  expect(placeAmong(all, 8)).toEqual({ ahead: 2, behind: 4 })
})

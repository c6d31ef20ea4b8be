import { expect, test } from 'vitest'
import { parsePoints, readPoints } from '../src/rules/choosing/points.ts'

test.each([
  ['5000', 5000],
  ['5,000', 5000],
  ['5.000', 5000],
  ['5\u202f000', 5000],
  ['5’000', 5000],
  ['７５０', 750],
  ['750.00', 750],
  ['1.500,00', 1500],
  ['5k', 5000],
  ['2,5 K', 2500],
  ['1.15k', 1150],
  ['7.5', 7.5],
  ['-50', -50],
  ['−1,000', -1000],
  ['– 1k', -1000],
  ['1,00,0', null],
  ['5e3', null],
  ['lots', null],
])('points typed as %s are %s', (typed, points) => {
  expect(parsePoints(typed)).toBe(points)
})

test.each([
  ['1050', { ok: true, points: 1050 }],
  ['25000', { ok: false, fault: 'range', nearest: 20_000 }],
  ['', { ok: false, fault: 'range', nearest: 1000 }],
  ['1035', { ok: false, fault: 'step', nearest: 1050 }],
  ['1000.50', { ok: false, fault: 'step', nearest: 1000 }],
  ['ten', { ok: false, fault: 'unreadable' }],
])('"%s" is taken as it is or not at all', (typed, reading) => {
  expect(readPoints(typed, { min: 1000, max: 20_000, step: 50 })).toEqual(reading)
})

test.each(['-1000', '−1000', '-1k'])('%s is a penalty of 1,000, and no other value', (typed) => {
  const range = { min: 0, max: 1000, step: 50 }
  expect(readPoints(typed, { ...range, penalty: true })).toEqual({ ok: true, points: 1000 })
  expect(readPoints(typed, range)).toEqual({ ok: false, fault: 'range', nearest: 1000 })
})

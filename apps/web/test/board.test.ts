import { expect, test } from 'vitest'
import { placesInTray, placesOnFelt, type Box } from '../src/board/layout.ts'
import { letterOf } from '../src/device/letter.ts'

const right = ({ left, width }: Box) => left + width
const bottom = ({ top, height }: Box) => top + height
const overlap = (a: Box, b: Box) =>
  a.left < right(b) && b.left < right(a) && a.top < bottom(b) && b.top < bottom(a)

test.each([
  [280, 68],
  [324, 160],
  [324, 400],
  [900, 120],
])('dice lie apart and inside a space of %i by %i', (width, height) => {
  const box = { left: 8, top: 60, width, height }
  for (const count of [1, 2, 3, 4, 5, 6]) {
    for (const marked of [false, true]) {
      for (const places of [placesOnFelt(box, count, marked), placesInTray(box, count, marked)]) {
        expect(places).toHaveLength(count)
        for (const place of places) {
          expect(places.filter((other) => overlap(place, other))).toEqual([place])
          expect(place.size).toBeLessThan(Math.min(place.width, place.height))
          expect(place.left >= box.left && right(place) <= right(box)).toBe(true)
          expect(place.top >= box.top && bottom(place) <= bottom(box)).toBe(true)
        }
      }
    }
  }
})

test.each([
  ['Russian', 'к', 'KeyR', 'r'],
  ['Greek', 'Β', 'KeyB', 'b'],
  ['French', 'A', 'KeyQ', 'a'],
  ['Dvorak', ';', 'KeyZ', ';'],
  ['any', 'ArrowUp', 'ArrowUp', 'arrowup'],
])('on a %s keyboard, %s at %s is %s', (_, key, code, letter) => {
  expect(letterOf({ key, code })).toBe(letter)
})

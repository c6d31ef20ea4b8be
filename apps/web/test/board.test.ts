import { expect, test } from 'vitest'
import { letterOf } from '../src/device/letter.ts'

test.each([
  ['Russian', 'к', 'KeyR', 'r'],
  ['Greek', 'Β', 'KeyB', 'b'],
  ['French', 'A', 'KeyQ', 'a'],
  ['Dvorak', ';', 'KeyZ', ';'],
  ['any', 'ArrowUp', 'ArrowUp', 'arrowup'],
])('on a %s keyboard, %s at %s is %s', (_, key, code, letter) => {
  expect(letterOf({ key, code })).toBe(letter)
})

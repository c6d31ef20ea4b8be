import { expect, test } from 'vitest'
import { withPlainFields } from '../plugins/plain-fields.ts'

test('private members become plain ones, and text that looks like them stays', () => {
  const code = `class A { #dice = '🎲 #dice'; #roll() { return this.#dice } go = () => this?.#roll() }`
  expect(withPlainFields(code)).toBe(
    `class A { $0 = '🎲 #dice'; $1() { return this.$0 } go = () => this?.$1() }`,
  )
})

test.each([
  ["a subclass's, which could clash with its base's", 'class B extends A { #a; b = this.#a }'],
  ['one that is looked for', 'class A { #a; static is = (other) => #a in other }'],
])('a member stays private if it is %s', (_, code) => {
  expect(withPlainFields(code)).toBe(code)
})

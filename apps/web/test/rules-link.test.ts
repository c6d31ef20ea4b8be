import { PRESET_NAMES, PRESETS, resolveRules } from '@tenk/rules'
import { expect, test } from 'vitest'
import { unescapeHash } from '../src/device/route.ts'
import { hashOfRules, rulesInHash } from '../src/rules/link.ts'

test('any rules come back from their link, whichever preset they were made from', () => {
  for (const preset of PRESET_NAMES) {
    for (const rules of Object.values(PRESETS)) {
      const choice = { preset, rules, name: 'Oma & Opa #1, 100%!' }
      expect(rulesInHash(hashOfRules(choice))).toEqual({ ok: true, choice })
    }
  }
})

const choice = resolveRules({ preset: 'dixMille', target: 5000, takeOver: true })
const hash = hashOfRules(choice)

test.each([`${hash}.`, `${hash})!`, `${hash}%E2%80%A6`, hash.toUpperCase(), hash.toLowerCase()])(
  '%s is read as it was meant',
  (mangled) => expect(rulesInHash(mangled)).toEqual({ ok: true, choice }),
)

test.each<[string, (hash: string) => string]>([
  ['its #', (it) => it.replace('#', '%23')],
  ['its # and =', (it) => it.replace(/[#=]/g, encodeURIComponent)],
  ['its #, ? and =', (it) => it.replace(/[#?=]/g, encodeURIComponent)],
  ['all of it', encodeURIComponent],
])('a link is understood though a messenger has escaped %s', (_, escape) => {
  const named = { ...choice, name: 'Zoë & Opa = 100%' }
  const { hash } = new URL(unescapeHash(`https://dice.example/${escape(hashOfRules(named))}`))
  expect(rulesInHash(hash)).toEqual({ ok: true, choice: named })
})

test('a link that is cut short anywhere opens no other rules', () => {
  for (let length = '#rules'.length; length < hash.length; length++) {
    expect(rulesInHash(hash.slice(0, length))).toEqual({ ok: false, fault: 'broken' })
  }
})

test.each([
  ['preset=yahtzee', { fault: 'unknown' }],
  ['jokers=2&preset=zilch', { fault: 'unknown' }],
  ['target=25000&preset=zilch', { fault: 'value', field: 'target' }],
  ['dice=7&preset=zilch', { fault: 'value', field: 'dice' }],
  ['opening=&preset=zilch', { fault: 'value', field: 'opening' }],
])('a link with %s is refused', (query, why) => {
  expect(rulesInHash(`#rules?${query}`)).toEqual({ ok: false, ...why })
})

test.each(['Zoë', 'Zo%C3%AB', 'Oma%20(K%C3%B6ln)', '家'])(
  'a link may end in the name %s',
  (name) => {
    expect(rulesInHash(`#rules?preset=zilch&name=${name}`)).toMatchObject({
      choice: { name: decodeURIComponent(name) },
    })
  },
)

test('a link brings no optional field that has no effect', () => {
  expect(rulesInHash('#rules?fourOfAKind=1500&preset=classic')).toEqual({
    ok: true,
    choice: resolveRules('classic'),
  })
})

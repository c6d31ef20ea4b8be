import { expect, test } from 'vitest'
import {
  ALL_RULE_FIELDS,
  isAllowedValue,
  PRESET_NAMES,
  PRESETS,
  resolveRules,
  ruleApplies,
  rulesChoiceOf,
  ruleSetSchema,
} from '../src/index.ts'

test.each([
  ['target', 25000, 'must be a multiple of 50 from 1000 to 20000'],
  ['opening', 35, 'must be a multiple of 50 from 0 to 2000'],
  ['straight', '5k', 'must be a multiple of 50 from 0 to 3000'],
  ['dice', 4, 'must be one of 5, 6'],
  ['finalRound', 1, 'must be true or false'],
])('%s of %j is refused with what is allowed', (field, value, message) => {
  const { error } = ruleSetSchema.safeParse({ ...PRESETS.classic, [field]: value })
  expect(error?.issues).toMatchObject([{ path: [field], message }])
})

test('the check that needs no schema agrees with the schema', () => {
  const values = [-50, 0, 5, 6, 50, 75, 300, 1000, 1050, 3050, 20000, 20050, NaN, true, 'add', null]
  for (const field of ALL_RULE_FIELDS) {
    for (const value of values) {
      const { success } = ruleSetSchema.safeParse({ ...PRESETS.classic, [field]: value })
      expect(isAllowedValue(field, value), `${field} ${value}`).toBe(success)
    }
  }
})

test('any preset can be written as changes to any other', () => {
  for (const from of PRESET_NAMES) {
    expect(rulesChoiceOf(PRESETS[from], from)).toBe(from)
    for (const rules of Object.values(PRESETS)) {
      expect(resolveRules(rulesChoiceOf(rules, from))).toStrictEqual({ preset: from, rules })
    }
  }
})

test('combinations of six dice apply only with six', () => {
  expect(ruleApplies(PRESETS.classic, 'threePairs')).toBe(false)
  expect(ruleApplies(PRESETS.farkle, 'threePairs')).toBe(true)
})

test('an optional field is left out at its default, and sixteen fields are still a rule set', () => {
  for (const name of ['classic', 'tenk', 'farkle'] as const) {
    const { rules } = resolveRules({ preset: name, takeOver: false, noScore: 0, fourOfAKind: 1000 })
    expect(Object.keys(ruleSetSchema.parse(rules))).toHaveLength(16)
  }
  expect(resolveRules({ preset: 'zilch', noScore: 0 }).rules).not.toHaveProperty('noScore')
  expect(ALL_RULE_FIELDS).toHaveLength(30)
})

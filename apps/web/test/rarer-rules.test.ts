import { ALL_RULE_FIELDS, isOptionalField, PRESETS } from '@tenk/rules'
import { expect, it } from 'vitest'
import { hasRarerRules } from '../src/panels/rarer-rules.ts'

it('finds each of the rarer rules, and none in the classic set', () => {
  expect(hasRarerRules(PRESETS.classic)).toBe(false)
  for (const field of ALL_RULE_FIELDS.filter(isOptionalField)) {
    expect(hasRarerRules({ ...PRESETS.classic, [field]: true })).toBe(true)
  }
})

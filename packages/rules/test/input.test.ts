import { expect, test } from 'vitest'
import { changedFields, PRESETS, resolveRules, rulesChoiceSchema, seatName } from '../src/index.ts'

const FAMILY = '👨‍👩‍👧‍👦'

test.each([
  ['  Sam  ', 'Sam'],
  ['🎲 Sam', '🎲 Sam'],
  ['a'.repeat(14) + FAMILY, 'a'.repeat(14) + FAMILY],
  ['a'.repeat(15) + FAMILY, null],
  [FAMILY.repeat(15), FAMILY.repeat(15)],
  ['e\u0301'.repeat(15), 'e\u0301'.repeat(15)],
  ['a'.repeat(16), null],
  ['a' + '\u0301'.repeat(500), null],
  ['سميرة', 'سميرة'],
  ['<b>', '<b>'],
  ['=1+1', '=1+1'],
  ['Sam\nLee', 'Sam Lee'],
  ['   ', 'Player 3'],
  ['\u200b\u3000', 'Player 3'],
])('the name %j is taken as %j', (typed, name) => {
  expect(seatName(typed, 3)).toBe(name)
})

test('a rule set is a preset and the fields that differ', () => {
  const { rules, preset } = resolveRules(rulesChoiceSchema.parse({ preset: 'tenk', target: 5000 }))
  expect(rules).toEqual({ ...PRESETS.tenk, target: 5000 })
  expect(changedFields(rules, preset)).toEqual(['target'])
  expect(resolveRules({}).rules).toEqual(PRESETS.classic)
})

test.each([
  'chess',
  { dice: 4 },
  { target: 950 },
  { target: 20050 },
  { opening: 75 },
  { tripleOnes: 500 },
  { targett: 5000 },
  { finalRound: 1 },
  null,
])('%j is no rule set', (choice) => {
  expect(rulesChoiceSchema.safeParse(choice).success).toBe(false)
})

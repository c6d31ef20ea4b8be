import {
  ALL_RULE_FIELDS,
  changedFields,
  fitsIn,
  isAllowedValue,
  isOptionalField,
  PRESET_NAMES,
  resolveRules,
  ruleMatters,
  ruleValue,
  tidyText,
  type PresetName,
  type RuleSet,
} from '@tenk/rules'

export const MAX_RULES_NAME = 30

/** The presets that have a card, and come first in a list. */
export const USUAL_GAMES: readonly PresetName[] = ['tavern', 'classic', 'farkle']

/** A rule set, the preset that it was made from, and what this device calls it. */
export interface TableRules {
  preset: PresetName
  rules: RuleSet
  name?: string
}

export const sameRules = (a: TableRules, b: TableRules) =>
  a.preset === b.preset &&
  ALL_RULE_FIELDS.every((field) => ruleValue(a.rules, field) === ruleValue(b.rules, field))

/** The preset and the fields that differ from it, as they are stored and sent. */
export const writeRules = ({ preset, rules }: TableRules) => ({
  ...Object.fromEntries(changedFields(rules, preset).map((it) => [it, ruleValue(rules, it)])),
  preset,
})

/** Null unless a table would take it. */
export function readRules(written: unknown): TableRules | null {
  if (typeof written !== 'object' || written === null) return null
  const { name, preset: named = 'classic', ...changes }: Record<string, unknown> = { ...written }
  const preset = PRESET_NAMES.find((each) => each === named)
  const allowed = Object.entries(changes).every(([key, value]) =>
    ALL_RULE_FIELDS.some((field) => field === key && isAllowedValue(field, value)),
  )
  if (!preset || !allowed) return null
  const tidy = typeof name === 'string' ? tidyText(name) : ''
  const found = resolveRules({ ...changes, preset })
  return tidy && fitsIn(tidy, MAX_RULES_NAME) ? { ...found, name: tidy } : found
}

/** Leaves out the rarer rules that have no effect, so that they do not make two sets differ. */
export function withoutUnusedFields(rules: RuleSet): RuleSet {
  const used = { ...rules }
  for (const field of ALL_RULE_FIELDS) {
    if (isOptionalField(field) && !ruleMatters(rules, field)) Reflect.deleteProperty(used, field)
  }
  return used
}

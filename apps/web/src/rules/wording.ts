import {
  changedFields,
  PRESETS,
  RULE_FIELDS,
  ruleApplies,
  ruleValue,
  type PresetName,
  type RuleField,
  type RuleSet,
  type RuleValue,
} from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'

/** Messages about some of the fields. One about a number may name it. */
export type ByField = Partial<Record<RuleField, string | ((value: number) => string)>>

export function messageAbout(messages: ByField, rules: RuleSet, field: RuleField) {
  const message = messages[field]
  return typeof message === 'function' ? message(Number(ruleValue(rules, field))) : message
}

/** Whether a field has an effect, and is neither 0 nor switched off. */
export const isOn = (rules: RuleSet, field: RuleField) =>
  ruleApplies(rules, field) && Boolean(ruleValue(rules, field))

/** A value that a field may have, in a player's words. */
export function nameOfValue(field: RuleField, value: RuleValue): string {
  if (typeof value === 'boolean') return value ? t.rules.yes : t.rules.no
  if (typeof value === 'number') return value === 0 ? t.rules.off : locale.format.num(value)
  const options: Partial<Record<RuleField, Record<string, string>>> = t.rules.options
  return options[field]?.[value] ?? value
}

export const valueOf = (rules: RuleSet, field: RuleField) =>
  nameOfValue(field, ruleValue(rules, field))

/** What the preset has for a field. */
export const presetValueOf = (preset: PresetName, field: RuleField) =>
  t.rules.was(t.rules.presets[preset], valueOf(PRESETS[preset], field))

export function titleOf(rules: RuleSet, preset: PresetName): string {
  const name = t.rules.presets[preset]
  return changedFields(rules, preset).length > 0 ? `${name} · ${t.rules.house}` : name
}

export function summaryOf(rules: RuleSet): string {
  return RULE_FIELDS.filter((field) => isOn(rules, field))
    .flatMap((field) => messageAbout(t.rules.summary, rules, field) ?? [])
    .join(' · ')
}

/** The preset's name, and each field that differs from it. */
export function differencesOf(rules: RuleSet, preset: PresetName): string {
  const changes = changedFields(rules, preset).map((field) =>
    t.rules.was(t.rules.fields[field], valueOf(rules, field)),
  )
  return [t.rules.presets[preset], ...changes].join(' · ')
}

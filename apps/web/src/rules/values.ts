import {
  PRESETS,
  ruleValue,
  type PresetName,
  type RuleField,
  type RuleSet,
  type RuleValue,
} from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'
import { sheetWords } from '../i18n/sheets.ts'
import { changesInEffect } from './wording.ts'

/** A value that a field may have, in a player's words. */
export function nameOfValue(field: RuleField, value: RuleValue): string {
  if (typeof value === 'boolean') return value ? sheetWords.rules.yes : sheetWords.rules.no
  if (typeof value === 'number') return value === 0 ? t.rules.off : locale.format.num(value)
  const options: Partial<Record<RuleField, Record<string, string>>> = sheetWords.rules.options
  return options[field]?.[value] ?? value
}

export const valueOf = (rules: RuleSet, field: RuleField) =>
  nameOfValue(field, ruleValue(rules, field))

/** What the preset has for a field. */
export const presetValueOf = (preset: PresetName, field: RuleField) =>
  sheetWords.rules.was(t.rules.presets[preset], valueOf(PRESETS[preset], field))

/** The preset's name, and each field that differs from it. */
export function differencesOf(rules: RuleSet, preset: PresetName): string {
  const changes = changesInEffect(rules, preset).map((field) =>
    sheetWords.rules.was(sheetWords.rules.fields[field], valueOf(rules, field)),
  )
  return [t.rules.presets[preset], ...changes].join(' · ')
}

import {
  ALL_RULE_FIELDS,
  changedFields,
  ruleMatters,
  ruleValue,
  type PresetName,
  type RuleField,
  type RuleSet,
} from '@tenk/rules'
import { t } from '../i18n/index.ts'

/** Messages about some of the fields. One about a number may name it. */
type ByField = Partial<Record<RuleField, string | ((value: number) => string)>>

export function messageAbout(messages: ByField, rules: RuleSet, field: RuleField) {
  const message = messages[field]
  return typeof message === 'function' ? message(Number(ruleValue(rules, field))) : message
}

/** Whether a field has an effect, and is neither 0 nor switched off. */
export const isOn = (rules: RuleSet, field: RuleField) =>
  ruleMatters(rules, field) && Boolean(ruleValue(rules, field))

/** The fields that differ from the preset and have an effect. */
export const changesInEffect = (rules: RuleSet, preset: PresetName) =>
  changedFields(rules, preset).filter((field) => ruleMatters(rules, field))

export function titleOf(rules: RuleSet, preset: PresetName): string {
  const name = t.rules.presets[preset]
  return changesInEffect(rules, preset).length > 0 ? `${name} · ${t.rules.house}` : name
}

export function summaryOf(rules: RuleSet): string {
  return ALL_RULE_FIELDS.filter((field) => isOn(rules, field))
    .flatMap((field) => messageAbout(t.rules.summary, rules, field) ?? [])
    .join(' · ')
}

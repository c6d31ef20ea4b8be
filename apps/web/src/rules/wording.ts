import { changedFields, PRESETS, type PresetName, type RuleSet } from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'

/** One field's value, in a player's words. */
export function valueOf(rules: RuleSet, field: keyof RuleSet): string {
  const value = rules[field]
  if (typeof value === 'boolean') return value ? t.rules.yes : t.rules.no
  if (typeof value === 'string') return t.rules.extra[value]
  return value === 0 ? t.rules.off : locale.format.num(value)
}

/** What the preset has for a field. */
export const presetValueOf = (preset: PresetName, field: keyof RuleSet) =>
  t.rules.was(t.rules.presets[preset], valueOf(PRESETS[preset], field))

export function titleOf(rules: RuleSet, preset: PresetName): string {
  const name = t.rules.presets[preset]
  return changedFields(rules, preset).length > 0 ? `${name} · ${t.rules.house}` : name
}

export function summaryOf(rules: RuleSet): string {
  const { summary } = t.rules
  const parts = [
    summary.dice(rules.dice),
    summary.target(rules.target),
    rules.opening > 0 && summary.opening(rules.opening),
    rules.fiveOfAKindWins && summary.fiveWins,
    rules.finalRound && summary.finalRound,
  ]
  return parts.filter(Boolean).join(' · ')
}

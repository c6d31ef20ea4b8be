import {
  changedFields,
  isOptionalField,
  RULE_FIELDS,
  ruleMatters,
  type PresetName,
  type RuleSet,
} from '@tenk/rules'

/** The fields that differ from the preset and have an effect. */
export const changesInEffect = (rules: RuleSet, preset: PresetName) =>
  changedFields(rules, preset).filter((field) => ruleMatters(rules, field))

/** Leaves out the optional fields that have no effect, since older programs refuse any of them. */
export function withoutUnusedFields(rules: RuleSet): RuleSet {
  const used = { ...rules }
  for (const field of RULE_FIELDS) {
    if (isOptionalField(field) && !ruleMatters(rules, field)) Reflect.deleteProperty(used, field)
  }
  return used
}

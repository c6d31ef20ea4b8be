import { ALL_RULE_FIELDS, isOptionalField, ruleMatters, type RuleSet } from '@tenk/rules'

/** Leaves out the optional fields that have no effect, since older programs refuse any of them. */
export function withoutUnusedFields(rules: RuleSet): RuleSet {
  const used = { ...rules }
  for (const field of ALL_RULE_FIELDS) {
    if (isOptionalField(field) && !ruleMatters(rules, field)) Reflect.deleteProperty(used, field)
  }
  return used
}

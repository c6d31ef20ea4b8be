import type { RuleSet } from '@tenk/rules'

/** The fields that every rule set has. Asking `RULE_FIELDS` would bring it into the first page. */
const USUAL_FIELDS = 16

/** A rule set leaves out each of the rarer rules unless it is on. */
export const hasRarerRules = (rules: RuleSet) =>
  rules.extraOfAKind === 'singles' || Object.keys(rules).length > USUAL_FIELDS

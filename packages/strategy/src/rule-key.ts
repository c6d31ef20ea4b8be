import {
  ALL_RULE_FIELDS,
  isOptionalField,
  RULE_INFO,
  ruleApplies,
  ruleValue,
  type RuleField,
  type RuleSet,
} from '@tenk/rules'

/** The tables of one rule set take about half a megabyte. */
const RULE_SETS_CACHED = 128

const keys = new WeakMap<RuleSet, string>()

/** An optional field is named only when it is in use, so that stored solutions keep their keys. */
function keyParts(rules: RuleSet, field: RuleField): string[] {
  // Stopping for no points is never better than rolling.
  if (field === 'stopBelowOpening') return ['false']
  const usual = RULE_INFO[field].default
  const value = ruleApplies(rules, field) ? ruleValue(rules, field) : usual
  if (!isOptionalField(field)) return [String(value)]
  return value === usual ? [] : [`${field}=${value}`]
}

/** Equal for rule sets under which best play is the same. */
export function ruleKey(rules: RuleSet): string {
  let key = keys.get(rules)
  if (key === undefined) {
    key = ALL_RULE_FIELDS.flatMap((field) => keyParts(rules, field)).join(',')
    keys.set(rules, key)
  }
  return key
}

/** Remembers what `make` gave for the rule sets that were used last. */
export function perRuleSet<T extends object>(make: (rules: RuleSet) => T): (rules: RuleSet) => T {
  const cache = new Map<string, T>()
  let latest: string | undefined
  return (rules) => {
    const key = ruleKey(rules)
    const value = cache.get(key) ?? make(rules)
    if (key === latest) return value
    latest = key
    cache.delete(key)
    cache.set(key, value)
    const [oldest = key] = cache.keys()
    if (cache.size > RULE_SETS_CACHED) cache.delete(oldest)
    return value
  }
}

import { RULE_FIELDS, type RuleSet } from '@tenk/rules'

const NO_SIX_DICE_COMBINATIONS = { longStraight: 0, threePairs: 0, twoTriples: 0, fourAndPair: 0 }
const RULE_SETS_CACHED = 32

const keys = new WeakMap<RuleSet, string>()

/** Equal for rule sets under which best play is the same. */
export function ruleKey(rules: RuleSet): string {
  let key = keys.get(rules)
  if (key === undefined) {
    const alike = {
      ...rules,
      ...(rules.dice === 5 && NO_SIX_DICE_COMBINATIONS),
      // Stopping for no points is never better than rolling.
      stopBelowOpening: false,
    }
    key = RULE_FIELDS.map((field) => alike[field]).join(',')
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

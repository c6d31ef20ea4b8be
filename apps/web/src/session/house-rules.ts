import {
  changedFields,
  isAllowedValue,
  PRESET_NAMES,
  resolveRules,
  RULE_FIELDS,
  rulesChoiceOf,
  ruleValue,
  type PresetName,
  type RuleSet,
} from '@tenk/rules'
import { lastRules } from '../device/memory.ts'
import { isObject, load, save } from '../device/storage.ts'

export const HOUSE_RULES_KEPT = 5

/** A rule set, and the preset that it was made from. */
export interface TableRules {
  preset: PresetName
  rules: RuleSet
}

export const sameRules = (a: TableRules, b: TableRules) =>
  a.preset === b.preset &&
  RULE_FIELDS.every((field) => ruleValue(a.rules, field) === ruleValue(b.rules, field))

const isHouse = ({ rules, preset }: TableRules) => changedFields(rules, preset).length > 0

/** Gives nothing for a stored value that is not a rule set which a table would take. */
function read(stored: unknown): TableRules[] {
  if (!isObject(stored)) return []
  const preset = 'preset' in stored ? stored.preset : 'classic'
  if (!PRESET_NAMES.some((name) => name === preset)) return []
  const found = resolveRules(stored)
  const allowed = RULE_FIELDS.every((field) => isAllowedValue(field, ruleValue(found.rules, field)))
  return allowed && isHouse(found) ? [found] : []
}

/** Newest first. Until there is a list, the rules of this device's last table may be some. */
const keptHouseRules = () => (load('houseRules', Array.isArray) ?? [lastRules()]).flatMap(read)

/** This device's house rules, with `added` first if they are house rules and new to it. */
export function houseRulesWith({ preset, rules }: TableRules, kept = keptHouseRules()) {
  const added = { preset, rules }
  return isHouse(added) && !kept.some((each) => sameRules(each, added)) ? [added, ...kept] : kept
}

export function keepHouseRules(added: TableRules, replaced?: TableRules): void {
  const others = keptHouseRules().filter((each) => !replaced || !sameRules(each, replaced))
  const kept = houseRulesWith(added, others).slice(0, HOUSE_RULES_KEPT)
  save(
    'houseRules',
    kept.map(({ rules, preset }) => rulesChoiceOf(rules, preset)),
  )
}

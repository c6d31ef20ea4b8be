import {
  ALL_RULE_FIELDS,
  RULE_GROUPS,
  RULE_INFO,
  ruleMatters,
  type RuleField,
  type RuleGroup,
  type RuleSet,
} from '@tenk/rules'
import { sheetWords } from '../i18n/sheets.ts'
import { isOn, messageAbout } from './wording.ts'

/** The fields that have an effect under these rules, by group. A group with none is left out. */
export function fieldGroups(
  rules: RuleSet,
  wanted: (field: RuleField) => boolean = () => true,
): { group: RuleGroup; fields: RuleField[] }[] {
  const applying = ALL_RULE_FIELDS.filter((field) => wanted(field) && ruleMatters(rules, field))
  return RULE_GROUPS.map((group) => ({
    group,
    fields: applying.filter((field) => RULE_INFO[field].group === group),
  })).filter(({ fields }) => fields.length > 0)
}

/** How to play under these rules: a turn, and then what each field has to add. */
export function howToPlay(rules: RuleSet): string[] {
  const { how, whenOn, whenOff } = sheetWords.rules
  const particulars = fieldGroups(rules)
    .flatMap(({ fields }) => fields)
    .flatMap((field) => messageAbout(isOn(rules, field) ? whenOn : whenOff, rules, field) ?? [])
  const oneThrow = isOn(rules, 'addToSets') ? [] : [how.oneThrow]
  return [how.throw(rules.dice), how.choose, how.bust, ...particulars, ...oneThrow]
}

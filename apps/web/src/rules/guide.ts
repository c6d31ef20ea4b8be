import {
  ALL_RULE_FIELDS,
  isWinningThrow,
  PRESETS,
  readHold,
  RULE_GROUPS,
  RULE_INFO,
  ruleMatters,
  ruleValue,
  type PresetName,
  type RuleField,
  type RuleGroup,
  type RuleSet,
  type RuleValue,
} from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'
import { sheetWords } from '../i18n/sheets.ts'
import { changesInEffect, isOn, messageAbout } from './wording.ts'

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

export interface ScoringRow {
  faces: readonly number[]
  name: string
  worth: string
}

/** Two rules score a full house. A player gets the better, but each row shows its own. */
const WITHOUT_RIVAL: Partial<Record<RuleField, Partial<RuleSet>>> = {
  fullHouse: { fullHouseBonus: 0 },
  fullHouseBonus: { fullHouse: 0 },
}

/** Some dice with what the rules themselves make of them; nothing if they cannot be held. */
function rowFor(rules: RuleSet, faces: readonly number[], name: string): ScoringRow[] {
  if (faces.length > rules.dice) return []
  if (isWinningThrow(rules, faces)) return [{ faces, name, worth: sheetWords.rules.wins }]
  const reading = readHold(rules, faces)
  return reading ? [{ faces, name, worth: locale.format.num(reading.points) }] : []
}

/** Four, five and six of a kind: in 4s, or in 5s where extra 4s cannot be held. */
function moreThanThree(rules: RuleSet): ScoringRow[] {
  const face = readHold(rules, [4, 4, 4, 4]) ? 4 : 5
  const rows = ([4, 5, 6] as const).flatMap((count) =>
    rowFor(rules, Array<number>(count).fill(face), sheetWords.rules.ofAKind[count]),
  )
  const wins = rows.findIndex(({ worth }) => worth === sheetWords.rules.wins)
  return wins < 0 ? rows : rows.slice(0, wins + 1)
}

/** What a field's present value comes to, for a field that one example cannot explain. */
export const workedExamples = (rules: RuleSet, field: RuleField): ScoringRow[] =>
  field === 'extraOfAKind' ? moreThanThree(rules) : []

function nameOfExample(rules: RuleSet, field: RuleField): string {
  const { examples, fields, was } = sheetWords.rules
  // Without a row of its own, 2–6 would seem not to score.
  if (field === 'straight' && !isOn(rules, 'highStraight')) return was(fields[field], '1–5, 2–6')
  return messageAbout(examples, rules, field) ?? fields[field]
}

/** The scoring table: dice of one face, and then the example of each other field that is on. */
export function scoringRows(rules: RuleSet): ScoringRow[] {
  const combinations = ALL_RULE_FIELDS.flatMap((field) => {
    const { example = [] } = RULE_INFO[field]
    const ofAKind = example.length >= 3 && new Set(example).size === 1
    if (ofAKind || !isOn(rules, field)) return []
    return rowFor({ ...rules, ...WITHOUT_RIVAL[field] }, example, nameOfExample(rules, field))
  })
  return [
    ...[[1], [5], [1, 1, 1]].flatMap((faces) =>
      rowFor(rules, faces, t.table.sameFace(faces.length, faces[0] ?? 1)),
    ),
    ...rowFor(rules, [4, 4, 4], sheetWords.rules.triple),
    ...moreThanThree(rules),
    ...combinations,
  ]
}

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

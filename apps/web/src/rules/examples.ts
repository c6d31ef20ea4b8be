import {
  ALL_RULE_FIELDS,
  isWinningThrow,
  readHold,
  RULE_INFO,
  type RuleField,
  type RuleSet,
} from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'
import { sheetWords } from '../i18n/sheets.ts'
import { isOn, messageAbout } from './wording.ts'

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

/** The scoring table: dice of one face, and then the example of each other field that is on. */
export function scoringRows(rules: RuleSet): ScoringRow[] {
  const combinations = ALL_RULE_FIELDS.flatMap((field) => {
    const { example = [] } = RULE_INFO[field]
    const ofAKind = example.length >= 3 && new Set(example).size === 1
    if (ofAKind || !isOn(rules, field)) return []
    const name =
      messageAbout(sheetWords.rules.examples, rules, field) ?? sheetWords.rules.fields[field]
    return rowFor({ ...rules, ...WITHOUT_RIVAL[field] }, example, name)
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

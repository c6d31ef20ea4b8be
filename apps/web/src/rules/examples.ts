import { readHold, sameFaceValue, type RuleSet } from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'
import { s } from '../i18n/sheets.ts'

/** Dice that show each combination, by the field that gives its value. */
export const EXAMPLES = {
  straight: [1, 2, 3, 4, 5],
  fullHouseBonus: [3, 3, 3, 2, 2],
  longStraight: [1, 2, 3, 4, 5, 6],
  threePairs: [2, 2, 4, 4, 6, 6],
  twoTriples: [2, 2, 2, 3, 3, 3],
  fourAndPair: [3, 3, 3, 3, 6, 6],
}

export interface ScoringRow {
  faces: number[]
  name: string
  worth: string
}

const times = (count: number, face: number) => Array.from({ length: count }, () => face)

/** Four, five and six of a kind, in a face that shows what these rules do with the extra dice. */
export function extraRows(rules: RuleSet): ScoringRow[] {
  const face = rules.extraOfAKind === 'singles' ? 5 : 4
  return ([4, 5, 6] as const)
    .filter((count) => count <= rules.dice && !(count === 6 && rules.fiveOfAKindWins))
    .map((count) => ({
      faces: times(count, face),
      name: s.rules.ofAKind[count],
      worth:
        count === 5 && rules.fiveOfAKindWins
          ? s.rules.wins
          : locale.format.num(sameFaceValue(rules, face, count)),
    }))
}

/** The scoring table, each value worked out by the rules themselves. */
export function scoringRows(rules: RuleSet): ScoringRow[] {
  const row = (faces: number[], name: string) => ({
    faces,
    name,
    worth: locale.format.num(readHold(rules, faces)?.points ?? 0),
  })
  const combinations = (Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[])
    .filter((field) => rules[field] > 0 && EXAMPLES[field].length <= rules.dice)
    .map((field) =>
      row(
        EXAMPLES[field],
        field === 'fullHouseBonus' ? s.rules.fullHouse(rules[field]) : t.rules.combinations[field],
      ),
    )
  return [
    ...[[1], [5], [1, 1, 1]].map((faces) =>
      row(faces, t.table.sameFace(faces.length, faces[0] ?? 1)),
    ),
    row([4, 4, 4], s.rules.triple),
    ...extraRows(rules),
    ...combinations,
  ]
}

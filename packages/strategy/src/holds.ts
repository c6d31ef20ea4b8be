import { distinctThrows, FACES, readHold, type RuleSet } from '@tenk/rules'
import { perRuleSet } from './rule-key.ts'
import { toSteps } from './steps.ts'

export interface Hold {
  faces: readonly number[]
  steps: number
}

/** A number that is the same for the same faces in any order. */
const tally = (faces: readonly number[]) => faces.reduce((sum, face) => sum + (1 << (3 * face)), 0)

/** By number of dice. */
export const THROWS = [0, 1, 2, 3, 4, 5, 6].map(distinctThrows)

/** A throw's holds are all of its dice, if they score, and the holds of each throw one die short. */
const holdsByThrow = perRuleSet((rules) => {
  const table = new Map<number, Hold[]>()
  for (const { faces } of THROWS.slice(1).flat()) {
    const code = tally(faces)
    const shorter = FACES.filter((face) => faces.includes(face)).map((face) => code - tally([face]))
    const holds = [...new Set(shorter.flatMap((each) => table.get(each) ?? []))]
    const whole = readHold(rules, faces)
    if (whole) holds.push({ faces, steps: toSteps(whole.points) })
    holds.sort((a, b) => b.steps - a.steps || a.faces.length - b.faces.length)
    table.set(code, holds)
  }
  return table
})

/** The legal holds of a throw, most points first: `legalHolds` of the rules, from a table. */
export function holdsOf(rules: RuleSet, thrown: readonly number[]): readonly Hold[] {
  return holdsByThrow(rules).get(tally(thrown)) ?? []
}

/** Where among the dice at `inPlay` the faces of a hold lie, ascending. */
export function positionsOf(hold: Hold, dice: readonly number[], inPlay: number[]): number[] {
  const wanted = [...hold.faces]
  return inPlay.filter((at) => {
    const index = wanted.indexOf(dice[at] ?? 0)
    if (index >= 0) wanted[index] = 0
    return index >= 0
  })
}

import type { RuleSet } from './rule-set.ts'
import { countOf, FACES, readHold } from './scoring.ts'

export interface LegalHold {
  /** Positions, ascending. */
  hold: number[]
  points: number
}

export function isBust(rules: RuleSet, thrown: readonly number[]): boolean {
  const scoresAlone = (face: number) => face === 1 || face === 5 || countOf(thrown, face) >= 3
  // Without a 1, a 5 or a triple, only a combination of the whole throw can score.
  return !thrown.some(scoresAlone) && (thrown.length < 5 || readHold(rules, thrown) === null)
}

export function isWinningThrow(rules: RuleSet, thrown: readonly number[]): boolean {
  return rules.fiveOfAKindWins && thrown.some((face) => countOf(thrown, face) >= 5)
}

/** The positions of `diceCount` dice that are not waiting. */
export function positionsInPlay(diceCount: number, waiting: readonly number[]): number[] {
  const positions: number[] = []
  for (let at = 0; at < diceCount; at++) if (!waiting.includes(at)) positions.push(at)
  return positions
}

export function facesAt(dice: readonly number[], positions: readonly number[]): number[] {
  return positions.map((at) => dice[at] ?? 0)
}

/** Every legal hold, most points first. Holds of the same faces are listed once. */
export function legalHolds(
  rules: RuleSet,
  dice: readonly number[],
  waiting: readonly number[] = [],
): LegalHold[] {
  const positions = positionsInPlay(dice.length, waiting)
  const holds = new Map<string, LegalHold>()
  for (let mask = 1; mask < 1 << positions.length; mask++) {
    const hold = positions.filter((_, bit) => mask & (1 << bit))
    const faces = facesAt(dice, hold).sort()
    const key = faces.join('')
    const reading = holds.has(key) ? null : readHold(rules, faces)
    if (reading) holds.set(key, { hold, points: reading.points })
  }
  return [...holds.values()].sort((a, b) => b.points - a.points || a.hold.length - b.hold.length)
}

/** Each distinct throw of `count` dice as ascending faces, with how many of the 6^count show it. */
export function distinctThrows(count: number): { faces: number[]; ways: number }[] {
  if (count === 0) return [{ faces: [], ways: 1 }]
  return distinctThrows(count - 1).flatMap(({ faces, ways }) =>
    FACES.filter((face) => face >= (faces.at(-1) ?? 1)).map((face) => ({
      faces: [...faces, face],
      ways: (ways * count) / (countOf(faces, face) + 1),
    })),
  )
}

export function bustChance(rules: RuleSet, count: number): number {
  const busts = distinctThrows(count).filter(({ faces }) => isBust(rules, faces))
  return busts.reduce((sum, { ways }) => sum + ways, 0) / 6 ** count
}

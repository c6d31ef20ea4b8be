import type { RuleSet } from './rule-fields.ts'
import { countOf, FACES, readHold, type WaitingSet } from './scoring.ts'

/** Whether nothing in a throw scores. Under an exact finish, `choicesOf` knows of more busts. */
export function isBust(
  rules: RuleSet,
  thrown: readonly number[],
  set?: WaitingSet | null,
): boolean {
  const context = { thrown: thrown.length, set }
  return !distinctPicks(thrown, []).some((pick) => readHold(rules, facesAt(thrown, pick), context))
}

/** A throw of all the dice in which nothing scores. */
export function isBlank(rules: RuleSet, thrown: readonly number[]): boolean {
  return thrown.length === rules.dice && isBust(rules, thrown)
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

/** Every way to pick some of the dice in play. Of equal faces the first are taken, so none repeats. */
export function distinctPicks(dice: readonly number[], waiting: readonly number[]): number[][] {
  const positions = positionsInPlay(dice.length, waiting)
  const picks: number[][] = [[]]
  for (const at of positions) {
    const twin = positions.filter((earlier) => earlier < at && dice[earlier] === dice[at]).at(-1)
    for (const pick of picks.slice()) {
      if (twin === undefined || pick.includes(twin)) picks.push([...pick, at])
    }
  }
  return picks.slice(1)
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

/** The chance that a throw of `count` dice passes a test that takes no notice of their order. */
export function chanceOfThrow(count: number, test: (faces: number[]) => boolean): number {
  const passed = distinctThrows(count).filter(({ faces }) => test(faces))
  return passed.reduce((sum, { ways }) => sum + ways, 0) / 6 ** count
}

export function bustChance(rules: RuleSet, count: number): number {
  return chanceOfThrow(count, (faces) => isBust(rules, faces))
}

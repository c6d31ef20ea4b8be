import type { RuleSet } from './rule-fields.ts'
import { countOf, FACES, readHold, scoresAmong } from './scoring.ts'

export function isBust(rules: RuleSet, thrown: readonly number[]): boolean {
  // Without a 1, a 5 or a triple, only a combination of the whole throw can score.
  return (
    !thrown.some((face) => scoresAmong(thrown, face)) &&
    (thrown.length < 5 || readHold(rules, thrown) === null)
  )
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
    const twin = positions.findLast((earlier) => earlier < at && dice[earlier] === dice[at])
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

export function bustChance(rules: RuleSet, count: number): number {
  const busts = distinctThrows(count).filter(({ faces }) => isBust(rules, faces))
  return busts.reduce((sum, { ways }) => sum + ways, 0) / 6 ** count
}

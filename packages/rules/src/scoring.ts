import { FIXED_DEFAULTS } from './basics.ts'
import type { RuleSet } from './rule-fields.ts'

export const FACES = [1, 2, 3, 4, 5, 6] as const

type Pattern =
  'straight' | 'fullHouse' | 'longStraight' | 'threePairs' | 'twoTriples' | 'fourAndPair'

/** Three or more of a face that wait from one hold, under `addToSets`. */
export interface WaitingSet {
  face: number
  count: number
}

/** One scoring part of a hold. `singles` are loose 1s or 5s; `ofAKind` is three or more of a face. */
export interface Combination {
  kind: 'singles' | 'ofAKind' | Pattern | 'addToSet' | 'noScore' | 'lastPair'
  /** Ascending. */
  faces: number[]
  points: number
}

export interface Reading {
  points: number
  combinations: Combination[]
}

export function countOf(faces: readonly number[], face: number): number {
  let count = 0
  for (const each of faces) if (each === face) count++
  return count
}

const singleValue = (face: number) => (face === 1 ? 100 : face === 5 ? 50 : 0)
const tripleValue = (rules: RuleSet, face: number) => (face === 1 ? rules.tripleOnes : face * 100)

/** Whether a face scores among these dice without a combination of five or six. */
const scoresAmong = (faces: readonly number[], face: number) =>
  singleValue(face) > 0 || countOf(faces, face) >= 3

const FIXED_FIELDS = ['fourOfAKind', 'fiveOfAKind', 'sixOfAKind'] as const

/** The value of `count` dice of one face, or 0 if they cannot be held. */
function sameFaceValue(rules: RuleSet, face: number, count: number): number {
  const single = singleValue(face)
  if (count < 3) return count * single
  const triple = tripleValue(rules, face)
  const extra = count - 3
  if (extra === 0) return triple
  const withSingles = extra === 3 ? 2 * triple : single > 0 ? triple + extra * single : 0
  switch (rules.extraOfAKind) {
    case 'flat':
      return extra === 3 ? 2 * triple : triple
    case 'singles':
      return withSingles
    case 'add':
      return triple * (1 + extra)
    case 'double':
      return triple * 2 ** extra
    case 'fixed': {
      const field = FIXED_FIELDS[extra - 1] ?? 'sixOfAKind'
      return Math.max(rules[field] ?? FIXED_DEFAULTS[field], withSingles)
    }
    case 'thousand':
      return triple + 1000 * extra
  }
}

function faceByFace(rules: RuleSet, faces: number[]): Combination[] | null {
  const combinations: Combination[] = []
  for (const face of FACES) {
    if (!faces.includes(face)) continue
    const same = faces.filter((each) => each === face)
    const points = sameFaceValue(rules, face, same.length)
    if (points === 0) return null
    combinations.push({ kind: same.length < 3 ? 'singles' : 'ofAKind', faces: same, points })
  }
  return combinations
}

/** The combination that takes all of these five or six sorted faces, if the rules have one. */
function pattern(rules: RuleSet, faces: number[]): Combination | null {
  const counts = FACES.map((face) => countOf(faces, face))
  const worth = (kind: Pattern, points: number) => (points > 0 ? { kind, faces, points } : null)
  const shape = counts.filter((count) => count > 0).sort()
  switch (shape.join('')) {
    case '11111':
      if (counts[0] === 0) return worth('straight', rules.highStraight || rules.straight)
      return counts[5] === 0 ? worth('straight', rules.straight) : null
    case '23': {
      const triple = tripleValue(rules, counts.indexOf(3) + 1)
      const pair = 2 * singleValue(counts.indexOf(2) + 1)
      const withBonus = rules.fullHouseBonus > 0 ? rules.fullHouseBonus + triple + pair : 0
      return worth('fullHouse', Math.max(withBonus, rules.fullHouse ?? 0))
    }
    case '111111':
      return worth('longStraight', rules.longStraight)
    case '222':
      return worth('threePairs', rules.threePairs)
    case '33':
      return worth('twoTriples', rules.twoTriples)
    case '24':
      return worth('fourAndPair', rules.fourAndPair)
    default:
      return null
  }
}

function patternReadings(rules: RuleSet, faces: number[]): Combination[][] {
  if (faces.length < 5) return []
  const whole = pattern(rules, faces)
  const readings = whole ? [[whole]] : []
  if (faces.length === 5) return readings
  for (const sixth of [1, 5].filter((face) => faces.includes(face))) {
    const at = faces.indexOf(sixth)
    const five = pattern(rules, [...faces.slice(0, at), ...faces.slice(at + 1)])
    if (five) readings.push([five, { kind: 'singles', faces: [sixth], points: singleValue(sixth) }])
  }
  return readings
}

function bestOf(readings: (Combination[] | null)[]): Reading | null {
  let best: Reading | null = null
  for (const combinations of readings) {
    if (!combinations?.length) continue
    const points = combinations.reduce((sum, each) => sum + each.points, 0)
    if (points > (best?.points ?? -1)) best = { points, combinations }
  }
  return best
}

/** The best reading of these dice by themselves. */
function ordinaryReading(rules: RuleSet, held: readonly number[]): Reading | null {
  // Most picks of dice are small and hold a die that cannot score, so that is ruled out first.
  if (held.length < 5 && held.some((face) => !scoresAmong(held, face))) return null
  const faces = [...held].sort((a, b) => a - b)
  return bestOf([faceByFace(rules, faces), ...patternReadings(rules, faces)])
}

/** What `more` dice of its face add to a waiting set. They can be held for it only if above 0. */
export function addedToSet(rules: RuleSet, { face, count }: WaitingSet, more: number): number {
  return sameFaceValue(rules, face, count + more) - sameFaceValue(rules, face, count)
}

function setReading(rules: RuleSet, held: readonly number[], set: WaitingSet) {
  const faces = held.filter((face) => face === set.face)
  const others = held.filter((face) => face !== set.face)
  const points = addedToSet(rules, set, faces.length)
  const rest = others.length > 0 ? ordinaryReading(rules, others)?.combinations : []
  return points > 0 && rest ? [{ kind: 'addToSet' as const, faces, points }, ...rest] : null
}

/** The readings of a whole throw that has no ordinary one. */
function rescueReading(rules: RuleSet, thrown: readonly number[]): Combination[] | null {
  const faces = [...thrown].sort((a, b) => a - b)
  if (rules.lastPair && faces.length === 2 && faces[0] === faces[1]) {
    return [{ kind: 'lastPair', faces, points: 0 }]
  }
  const nothing = faces.length === rules.dice && !faces.some((face) => scoresAmong(faces, face))
  return nothing && rules.noScore ? [{ kind: 'noScore', faces, points: rules.noScore }] : null
}

/** What a reading may depend on besides the held dice. */
export interface HoldContext {
  /** How many dice were thrown. If absent, the held dice are taken to be the whole throw. */
  thrown?: number
  set?: WaitingSet | null
}

/** The best reading of the held faces, or null unless there are some and every one scores. */
export function readHold(
  rules: RuleSet,
  held: readonly number[],
  { thrown = held.length, set }: HoldContext = {},
): Reading | null {
  const ordinary = ordinaryReading(rules, held)
  const added = rules.addToSets && set ? setReading(rules, held, set) : null
  if (added) return bestOf([ordinary?.combinations ?? null, added])
  return ordinary ?? (thrown === held.length ? bestOf([rescueReading(rules, held)]) : null)
}

// The shape of a turn, found by asking the rules about every throw. Nothing here knows a rule.
import {
  choicesOf,
  distinctThrows,
  isBlank,
  isWinningThrow,
  POINT_STEP,
  type Choice,
  type RuleSet,
} from '@tenk/rules'
import { perRuleSet } from './rule-key.ts'
import { toSteps } from './steps.ts'

/** What a hold leaves the mover with, apart from the hand. */
type Leftover = Omit<Choice, 'hold' | 'points' | 'hand' | 'bank' | 'takeOver'>

/** A hold, as far as the rest of the turn depends on it. */
export interface Edge {
  steps: number
  /** Its leftover, as an index into the graph's `columns`. */
  column: number
}

/** What can come of one kind of throw. */
export interface ThrowOdds {
  bust: number
  /** The part of `bust` that is blanks. */
  blank: number
  win: number
  /** The other results, merged where they allow the same holds. Fewest dice held come first. */
  results: { chance: number; edges: Edge[] }[]
}

export interface TurnGraph {
  /** The throw of all the dice comes first, and the others by rising number of dice. */
  throws: ThrowOdds[]
  /** Each leftover, with the index of the throw that follows it. In the order of `throws`. */
  columns: { leftover: Leftover; next: number }[]
  columnOf: (choice: Choice) => number
  /** In steps. */
  longestHold: number
}

/** By number of dice. */
const THROWS = [0, 1, 2, 3, 4, 5, 6].map(distinctThrows)
const NOT_LEFTOVER = new Set(['hold', 'points', 'hand', 'bank', 'takeOver'])

function leftoverKey(choice: Choice): string {
  let key = ''
  for (const name in choice) {
    if (NOT_LEFTOVER.has(name)) continue
    const value = choice[name as keyof Choice]
    key += name + (typeof value === 'object' ? JSON.stringify(value) : String(value))
  }
  return key
}

const throwKey = ({ diceLeft, set }: Leftover) =>
  100 * diceLeft + (set ? 10 * set.count + set.face : 0)

/** Every result of the throw after `leftover`, for a player on the board. */
function askAbout(rules: RuleSet, { diceLeft, set }: Leftover) {
  const count = diceLeft || rules.dice
  return (THROWS[count] ?? []).map(({ faces, ways }) => {
    const turn = { turn: 0, scores: [POINT_STEP], hand: 0, dice: faces, waiting: [], set }
    const wins = isWinningThrow(rules, faces)
    const choices = wins ? [] : choicesOf(rules, turn)
    const blank = !wins && choices.length === 0 && isBlank(rules, faces)
    return { chance: ways / 6 ** count, wins, blank, choices }
  })
}

function oddsOf(answers: ReturnType<typeof askAbout>, columnOf: TurnGraph['columnOf']): ThrowOdds {
  const odds = { bust: 0, blank: 0, win: 0 }
  const results = new Map<string, ThrowOdds['results'][number]>()
  for (const { chance, wins, blank, choices } of answers) {
    if (blank) odds.blank += chance
    if (wins) odds.win += chance
    else if (choices.length === 0) odds.bust += chance
    else {
      const all = [...choices]
        .sort((a, b) => a.hold.length - b.hold.length || a.points - b.points)
        .map((choice) => ({ steps: toSteps(choice.points), column: columnOf(choice) }))
      const edges = new Map(all.map((edge) => [`${edge.steps}:${edge.column}`, edge]))
      const key = [...edges.keys()].join()
      const before = results.get(key)?.chance ?? 0
      results.set(key, { edges: [...edges.values()], chance: before + chance })
    }
  }
  return { ...odds, results: [...results.values()] }
}

const graphOf = perRuleSet((rules): TurnGraph => {
  const start = choicesOf(rules, { turn: 0, scores: [0], hand: 0, dice: [], waiting: [] })
  const found = new Map(start.map((choice) => [leftoverKey(choice), choice]))
  const keyOf = new Map<Choice, string>()
  const answers = new Map<number, ReturnType<typeof askAbout>>()
  // A Map's loop also visits what is added on the way.
  for (const leftover of found.values()) {
    if (answers.has(throwKey(leftover))) continue
    const results = askAbout(rules, leftover)
    answers.set(throwKey(leftover), results)
    for (const choice of results.flatMap(({ choices }) => choices)) {
      const key = leftoverKey(choice)
      keyOf.set(choice, key)
      if (!found.has(key)) found.set(key, choice)
    }
  }

  const throwKeys = [...answers.keys()].sort((a, b) => a - b)
  const sorted = [...found].sort(([, a], [, b]) => throwKey(a) - throwKey(b))
  const indexes = new Map(sorted.map(([key], column) => [key, column]))
  const columnOf = (choice: Choice) => indexes.get(leftoverKey(choice)) ?? 0
  const known = (choice: Choice) => indexes.get(keyOf.get(choice) ?? '') ?? 0
  const throws = throwKeys.map((key) => oddsOf(answers.get(key) ?? [], known))
  const longestHold = [...keyOf.keys()].reduce((most, { points }) => Math.max(most, points), 0)
  keyOf.clear()
  answers.clear()
  return {
    throws,
    columns: sorted.map(([, leftover]) => ({
      leftover,
      next: throwKeys.indexOf(throwKey(leftover)),
    })),
    columnOf,
    longestHold: toSteps(longestHold),
  }
})

/** It is asked for far from the target, so rule sets that differ only in that share it. */
export const turnGraphOf = perRuleSet((rules) => graphOf({ ...rules, target: Infinity }))

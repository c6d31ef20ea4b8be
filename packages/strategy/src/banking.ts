import { handLimit, judgeBank, MAX_TARGET, type RuleSet } from '@tenk/rules'
import { perRuleSet } from './rule-key.ts'
import { toPoints, toSteps } from './steps.ts'
import { turnGraphOf, type TurnGraph } from './turn-graph.ts'

/** What the rules say about banking on one score. Scores with the same answers share one object. */
export interface Banking {
  /** A row for each hand in steps, a cell for each column of the graph: 1 where a bank scores. */
  allowed: Uint8Array
  /** The last row, which also holds for every larger hand. */
  lastRow: number
  /** The largest hand that may be held. Infinity, unless the finish must be exact. */
  limit: number
}

/** The rules are asked about every hand up to the highest target. */
const ROWS_ASKED = toSteps(MAX_TARGET) + 2

function askAbout(rules: RuleSet, columns: TurnGraph['columns'], score: number): Banking {
  const width = columns.length
  const allowed = new Uint8Array(ROWS_ASKED * width)
  const points = toPoints(score)
  const limit = toSteps(handLimit(rules, points))
  const rows = Math.min(ROWS_ASKED, limit + 1)
  let lastRow = 0
  for (const [column, { leftover }] of columns.entries()) {
    const held = { ...leftover, hand: 0 }
    let before = false
    for (let row = 1; row < rows; row++) {
      held.hand = toPoints(row)
      const scores = judgeBank(rules, points, held) === held.hand
      if (scores) allowed[row * width + column] = 1
      if (scores !== before && row > lastRow) lastRow = row
      before = scores
    }
  }
  return { allowed: allowed.slice(0, (lastRow + 1) * width), lastRow, limit }
}

const alike = (a: Banking, b: Banking) =>
  a.limit === b.limit &&
  a.lastRow === b.lastRow &&
  a.allowed.every((cell, at) => cell === b.allowed[at])

const knownOf = perRuleSet(() => ({ byScore: new Map<number, Banking>(), all: [] as Banking[] }))

export function bankingAt(rules: RuleSet, anyScore: number): Banking {
  const { byScore, all } = knownOf(rules)
  const score = Math.min(anyScore, toSteps(rules.target))
  let banking = byScore.get(score)
  if (!banking) {
    const answers = askAbout(rules, turnGraphOf(rules).columns, score)
    banking = all.find((each) => alike(each, answers)) ?? answers
    if (banking === answers) all.push(banking)
    byScore.set(score, banking)
  }
  return banking
}

/** Banking for a player who is on the board, and far from the target. */
export const usualBanking = perRuleSet((rules) =>
  askAbout({ ...rules, target: Infinity }, turnGraphOf(rules).columns, 1),
)

/** Remembers what `make` gave for each `Banking`, for as long as its rule set is remembered. */
export function perBanking<T extends object>(make: (rules: RuleSet, banking: Banking) => T) {
  const cache = new WeakMap<Banking, T>()
  return (rules: RuleSet, banking: Banking): T => {
    const value = cache.get(banking) ?? make(rules, banking)
    cache.set(banking, value)
    return value
  }
}

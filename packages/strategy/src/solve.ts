import { hasFinalRound, ruleApplies, type RuleSet } from '@tenk/rules'
import { FixedPlay } from './fixed-play.ts'
import { layoutOf } from './layout.ts'
import { passOver } from './pass.ts'
import { duelPositions, soloPositions, type Positions } from './positions.ts'
import type { Solution } from './solution.ts'

/** Is told, now and then, how much of a solve is done: a share that rises from 0 to 1. */
export type OnProgress = (share: number) => void

/** A solve gives up after this many passes with sweeps, and at once for a table larger than this. */
const MOST_PASSES = 12
const MOST_POSITIONS = 1_500_000

/**
 * A table has settled when a pass with sweeps has changed little, and the cheap passes after it next
 * to nothing. The error that is left is a small part of the latter.
 */
const SETTLED = { afterSweeps: 1e-3, afterFixedPlay: 3e-5 }
/** The first pass starts from the estimate, so it need not follow turns as far as the others. */
const RISKED = { first: 3e-3, later: 1e-5 }
/** How many passes most rules with penalties take. Progress slows down after these. */
const USUAL_PASSES = 3

/** The largest change, which for a value above 1 is a share of that value. */
function changeOf(before: Float64Array, now: Float64Array): number {
  return now.reduce(
    (most, value, at) => Math.max(most, Math.abs(value - (before[at] ?? 0)) / Math.max(value, 1)),
    0,
  )
}

/** Fills a table. Where no score can fall, every position depends only on earlier ones and its group. */
function fill(rules: RuleSet, positions: Positions, onProgress: OnProgress): boolean {
  if (!layoutOf(rules).scoresFall) {
    passOver(rules, positions, { onProgress })
    return true
  }
  const { values } = positions
  const fixedPlay = new FixedPlay(positions)
  const before = new Float64Array(values.length)
  positions.estimate()
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const report = (share: number) => {
      const passes = (pass + share) / USUAL_PASSES
      onProgress(passes < 1 ? 0.9 * passes : 1 - 0.1 / passes)
    }
    before.set(values)
    const risked = pass === 0 ? RISKED.first : RISKED.later
    passOver(rules, positions, { fixedPlay, risked, onProgress: report })
    const afterSweeps = changeOf(before, values)
    before.set(values)
    if (!fixedPlay.settle()) return false
    const afterFixedPlay = changeOf(before, values)
    if (pass > 0 && afterSweeps < SETTLED.afterSweeps && afterFixedPlay < SETTLED.afterFixedPlay)
      return true
  }
  return false
}

/**
 * Best play for one player and for two, or null if the rules are too large or too nearly endless to
 * settle. Trying again gives the same. This takes seconds or minutes: keep it off the main thread.
 */
export function trySolve(rules: RuleSet, onProgress: OnProgress = () => {}): Solution | null {
  const { duels, solos } = layoutOf(rules)
  if (duels > MOST_POSITIONS) return null
  const solution = { winChances: new Float64Array(duels), expectedTurns: new Float64Array(solos) }
  // One player takes a moment, and shows up endless rules before any time is spent on two.
  if (!fill(rules, soloPositions(rules, solution), () => {})) return null
  if (!fill(rules, duelPositions(rules, solution), onProgress)) return null
  onProgress(1)
  return solution
}

/** As `trySolve`, but throws where that gives up. It never does under rules without penalties. */
export function solve(rules: RuleSet, onProgress?: OnProgress): Solution {
  const solution = trySolve(rules, onProgress)
  if (!solution) throw new RangeError('Best play under these rules could not be worked out.')
  return solution
}

/** Measured: the seconds that one hand of one sweep takes, by the number of dice. */
const SECONDS_PER_ROW = { 5: 0.5e-6, 6: 0.9e-6 }
/** Under a final round a turn is followed past the target, and further where rolls can be forced. */
const ROWS_PAST_TARGET = { usual: 20, forced: 120 }

/** Roughly the seconds of one core that a solve takes, to put short ones first. It builds no table. */
export function solveCost(rules: RuleSet): number {
  const { size, duels, scoresFall } = layoutOf(rules)
  if (duels > MOST_POSITIONS) return 0
  const forced = rules.mustRollHotDice || rules.confirmSets || rules.noScore || rules.takeOver
  const rows = size / 2 + (hasFinalRound(rules) ? ROWS_PAST_TARGET[forced ? 'forced' : 'usual'] : 0)
  const blanks = rules.blankPenalty && ruleApplies(rules, 'blankPenalty')
  const passes = scoresFall ? USUAL_PASSES * (blanks ? 2 : 1) : 1
  const slower = [rules.addToSets, rules.takeOver, rules.exactFinish].filter(Boolean).length
  return duels * rows * passes * 2 ** slower * SECONDS_PER_ROW[rules.dice]
}

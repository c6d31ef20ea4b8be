// The estimate. Each player races to the target alone, and the first to arrive wins.
import { hasFinalRound, type RuleSet } from '@tenk/rules'
import { bankingAt } from './banking.ts'
import { chaseFrom } from './chase.ts'
import { perRuleSet } from './rule-key.ts'
import type { Standing } from './standing.ts'
import { longRunOf, penaltyOf, steadyOutcomes } from './steady.ts'
import { toSteps } from './steps.ts'
import { turnGraphOf } from './turn-graph.ts'

/** What a score and a count of busts in a row are worth to a player. */
export type Outlook = (score: number, busts: number) => number

const MOST_TURNS = 160
const SETTLED = 1e-7
/** In a final round, how often a player who arrives a turn after the closer ends up ahead. */
const OVERTAKES = 0.6

/** How a turn that went all out has failed. Such turns fail often, so every count is as likely. */
function allOutBusts(rules: RuleSet) {
  const { blank = 0 } = turnGraphOf(rules).throws[0] ?? {}
  const { shares } = longRunOf(rules)
  return shares.flatMap((_, count) => [
    { penalty: penaltyOf(rules, count, false), chance: (1 - blank) / shares.length },
    { penalty: penaltyOf(rules, count, true), chance: blank / shares.length },
  ])
}

function afterBust(byScore: Float64Array, score: number, busts: ReturnType<typeof allOutBusts>) {
  let sum = 0
  for (const { chance, penalty } of busts)
    sum += chance * (byScore[Math.max(score - penalty, 0)] ?? 0)
  return sum
}

function afterBank(byScore: Float64Array, score: number, banks: Float64Array): number {
  const short = Math.min(banks.length, byScore.length - score)
  let sum = 0
  for (let steps = 1; steps < short; steps++)
    sum += (banks[steps] ?? 0) * (byScore[score + steps] ?? 0)
  return sum
}

/**
 * By score, then by turns taken: the chance of not having arrived. In each turn a player plays for
 * points or goes all out for the target, whichever serves better.
 */
const notArrivedOf = perRuleSet((rules) => {
  const goal = toSteps(rules.target)
  const failures = allOutBusts(rules)
  // One score stands for all who are on the board, unless the target limits their hands.
  const limited = bankingAt(rules, 0).limit < Infinity
  const turns = Array.from({ length: goal }, (_, score) => {
    const like = limited ? score : Math.min(score, 1)
    return { ...steadyOutcomes(rules, like), allOut: chaseFrom(rules, like)(goal - score) }
  })
  const byTurns = [new Float64Array(goal).fill(1)]
  for (let [before] = byTurns; before && (before[0] ?? 0) > SETTLED; before = byTurns.at(-1)) {
    if (byTurns.length > MOST_TURNS) break
    const now = new Float64Array(goal)
    turns.forEach(({ banks, busts, allOut }, score) => {
      const steady = afterBust(before, score, busts) + afterBank(before, score, banks)
      now[score] = Math.min(steady, (1 - allOut) * afterBust(before, score, failures))
    })
    byTurns.push(now)
  }
  // The last entry stays 0: whoever has not arrived by then is taken to arrive at once.
  const length = byTurns.length + 1
  const byScore = turns.map((_, score) => {
    const row = new Float64Array(length)
    byTurns.forEach((chances, taken) => (row[taken] = chances[score] ?? 0))
    return row
  })
  return { byScore, length }
})

/** Reads a function of whole scores between them too. */
export function between(valueAt: (score: number) => number, score: number): number {
  const whole = Math.floor(score)
  const part = score - whole
  return part === 0 ? valueAt(whole) : (1 - part) * valueAt(whole) + part * valueAt(whole + 1)
}

/** Busts in a row count as the points that they cost in the long run. */
function netScore(rules: RuleSet, score: number, busts: number): number {
  if (busts === 0 || score === 0) return score
  return Math.max(score + Math.min(longRunOf(rules).byCount[busts] ?? 0, 0), 1)
}

/** An estimate of the turns that a player alone needs. */
export function estimatedTurns(rules: RuleSet): Outlook {
  const { byScore } = notArrivedOf(rules)
  const turnsFrom = (score: number) => byScore[score]?.reduce((sum, each) => sum + each, 0) ?? 0
  return (score, busts) => between(turnsFrom, netScore(rules, score, busts))
}

/** From this many turns for each player, a game counts as nearly endless. */
const ENDLESS_TURNS = 100
const MOST_TURNS_TOLD = 1000

/**
 * About how many turns a player needs to reach the target, up to 1,000, and whether that is so many
 * that the game is nearly endless. It needs no solution, and is cheap enough for a browser.
 */
export function gameLength(rules: RuleSet): { turns: number; endless: boolean } {
  const { byScore, length } = notArrivedOf(rules)
  const [last = 0, previous = 1] = [byScore[0]?.[length - 2], byScore[0]?.[length - 3]]
  // Those who are still on their way keep arriving at the rate of the last turn that was followed.
  const later = last > SETTLED ? last ** 2 / Math.max(previous - last, Number.MIN_VALUE) : 0
  const turns = Math.round(Math.min(estimatedTurns(rules)(0, 0) + later, MOST_TURNS_TOLD))
  return { turns, endless: turns >= ENDLESS_TURNS }
}

/** An estimate of the win chance of the player at `place`, by that player's score and busts. */
export function estimatedChance(rules: RuleSet, standing: Standing, place: number): Outlook {
  const { byScore, length } = notArrivedOf(rules)
  const { scores, busts, starter } = standing
  const inRound = (at: number) => (at - starter + scores.length) % scores.length
  const share = hasFinalRound(rules) ? OVERTAKES : 0
  /** By the turn in which the player arrives: the chance that this wins. */
  const wins = new Float64Array(length).fill(1)
  scores.forEach((score, rival) => {
    if (rival === place) return
    const notArrived = byScore[Math.round(netScore(rules, score, busts[rival] ?? 0))] ?? []
    // Under equal turns, only the one who plays later in the round gets to answer the other.
    const later = inRound(rival) > inRound(place)
    const gains = rules.equalTurns && later ? 0 : share
    const loses = rules.equalTurns && !later ? 0 : share
    for (let turn = 1; turn < length; turn++) {
      const had = rival < place ? turn : turn - 1
      const behind = notArrived[had] ?? 0
      const arrivesNext = behind - (notArrived[had + 1] ?? 0)
      const justArrived = (notArrived[had - 1] ?? 1) - behind
      wins[turn] = (wins[turn] ?? 0) * (behind + gains * justArrived - loses * arrivesNext)
    }
  })
  const known: number[] = []
  function chanceFrom(score: number): number {
    const notArrived = byScore[score] ?? []
    let chance = 0
    for (let turn = 1; turn < length; turn++) {
      chance += ((notArrived[turn - 1] ?? 0) - (notArrived[turn] ?? 0)) * (wins[turn] ?? 0)
    }
    return chance
  }
  const remembered = (score: number) => (known[score] ??= chanceFrom(score))
  return (score, count) => between(remembered, netScore(rules, score, count))
}

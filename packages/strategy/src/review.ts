import type { Review } from '@tenk/protocol'
import { replay, type Game, type GameRecord } from '@tenk/rules'
import { appraise, judgeMove, NO_JUDGEMENT, throwVariance } from './appraise.ts'
import { habitOf } from './habit.ts'
import { moveOf } from './ranking.ts'
import { reasonFor } from './reasons.ts'
import { solvesExactly, type Solution } from './solution.ts'
import { standingOf } from './standing.ts'

export type { Review }

const USUAL_DEVIATIONS = 2

const rounded = (value: number) => Math.round(value * 1e4) / 1e4

/**
 * Splits each move into a choice and a throw, and books the change in the mover's forecast to one
 * or the other. With two players, what one gains the other loses, so the books balance exactly.
 */
export function reviewGame(record: GameRecord, solution: Solution | null): Review {
  const { rules, players: names } = record
  const alone = names.length === 1
  const measure = alone ? 'expectedTurns' : 'winChance'
  const { start, moves } = replay(record)
  const books = names.map(() => ({
    turnsDone: 0,
    variance: 0,
    accuracy: { choices: 0, best: 0 },
    sums: { luck: 0, givenAway: 0, standInGaveAway: 0, interruptions: 0 },
  }))
  const mistakes: Review['mistakes'] = []

  /** More is better, also for a player alone. A game that nobody won keeps its last forecast. */
  function worthsOf(game: Game, inPlay: number[]): number[] {
    if (alone) return [(game.over ? 0 : (inPlay[0] ?? 0)) - (books[0]?.turnsDone ?? 0)]
    // Until a latecomer is dealt in, a player alone has nobody to lose to.
    const certain = game.scores.length === 1 ? 0 : game.winner
    return names.map((_, at) => (certain === null ? (inPlay[at] ?? 0) : Number(at === certain)))
  }

  let appraisal = appraise(rules, start, solution)
  const first = worthsOf(start, appraisal.worths)
  let worths = first
  const history = [first]
  for (const [index, { move, outcome, before, after }] of moves.entries()) {
    const { player } = outcome
    const book = books[player]
    const played = move.type === 'roll' || move.type === 'bank'
    const weighed = played && (alone || before.scores.length > 1)
    const judged = weighed ? judgeMove(rules, before, appraisal, outcome) : NO_JUDGEMENT
    const { cost, made } = judged
    const variance = made?.then === 'roll' ? throwVariance(rules, appraisal.plan, made.choice) : 0
    const [best] = appraisal.ranked
    if (best && made && book && judged.real && move.by !== 'standIn') {
      if (!move.advised) book.accuracy.choices++
      if (!move.advised && judged.asGood) book.accuracy.best++
      if (!judged.asGood) {
        const better = moveOf(best)
        const reason = reasonFor(rules, standingOf(rules, before), best, made)
        const [turn, habit] = [book.turnsDone + 1, habitOf(best, made)]
        mistakes.push({ move: index, player, turn, cost, better, reason, habit })
      }
    }
    if (book && played && outcome.turnEnded) book.turnsDone++

    if (!after.over) appraisal = appraise(rules, after, solution)
    const next = after.over && after.winner === null ? worths : worthsOf(after, appraisal.worths)
    const change = next.map((worth, at) => worth - (worths[at] ?? 0))
    if (book && played) {
      book.sums[move.by === 'standIn' ? 'standInGaveAway' : 'givenAway'] += cost
      if (move.type === 'roll') book.sums.luck += (change[player] ?? 0) + cost
      book.variance += variance
    } else books.forEach(({ sums }, at) => (sums.interruptions += change[at] ?? 0))
    history.push((worths = next))
  }

  return {
    exact: solution !== null && solvesExactly(rules, names.length),
    measure,
    forecasts: history.map((each) => each.map((worth) => rounded(Math.abs(worth)))),
    players: books.map(({ sums, variance, accuracy }, at) => ({
      start: Math.abs(first[at] ?? 0),
      end: Math.abs(worths[at] ?? 0),
      usualLuck: USUAL_DEVIATIONS * Math.sqrt(variance),
      ...sums,
      accuracy,
    })),
    mistakes: mistakes.sort((a, b) => b.cost - a.cost),
  }
}

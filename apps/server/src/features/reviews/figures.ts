import { setTimeout as delay } from 'node:timers/promises'
import { backOff, MAX_MOVES } from '@tenk/protocol'
import type { MoveSpan } from '@tenk/strategy'
import { MINUTE_MS, SECOND_MS } from '../../lib/clock.ts'
import { coachedSpans, recordJson, type RecordText } from '../../rooms/record-text.ts'
import type { Job } from '../../scheduler/job-runner.ts'
import { countFigures } from '../clubs/counting.ts'
import type { Players } from '../players/players.ts'
import type { Services } from '../services.ts'
import { saveCosts, saveFigures } from './store.ts'

interface Needs extends Pick<
  Services,
  'rooms' | 'scheduler' | 'uptime' | 'records' | 'analysis' | 'store'
> {
  players: Players
}

type Wanted = 'all' | 'costs'

const JOB = 'figures'
/** For a game from before there was skill. These have their own queue, so no new game waits behind them. */
const EARLIER_GAME_JOB = 'skill'
/** The players' own review comes first. */
const AFTER_GAME_MS = 5 * SECOND_MS
/** The solver drops rules that nobody has asked about for two minutes. */
const ASK_AGAIN_MS = { first: 2 * SECOND_MS, longest: MINUTE_MS }
/** A few hours. A game whose rules are still unsolved then has no accuracy. */
const MOST_ATTEMPTS = 240
/** After each game comes a rest this many times as long as it took, and more on a busy server. */
const REST = { times: 4, longestMs: 30 * SECOND_MS, busyShare: 0.3, busyMs: 2 * SECOND_MS }
const NOT_JUDGED = { choices: 0, bestChoices: 0, costs: undefined }
const ALL_MOVES: MoveSpan = [0, MAX_MOVES]

/** Goes by real time, since it spares a real processor. */
async function restAfter(workedMs: number): Promise<void> {
  const before = performance.eventLoopUtilization()
  await delay(Math.min(REST.times * workedMs, REST.longestMs), null, { ref: false })
  const { utilization } = performance.eventLoopUtilization(before)
  if (utilization > REST.busyShare) await delay(REST.busyMs, null, { ref: false })
}

/** Format 1 did not note when the coach was on, so none of its games is judged. */
const unjudgedIn = ({ format, match }: RecordText) =>
  format === 1 ? [ALL_MOVES] : format === 2 ? coachedSpans(match) : []

/**
 * Works out each ended game's turns, best turns, accuracy and costs, and adds them to its result and
 * its club's standings. It takes one game at a time, on a thread that nobody waits for.
 */
export class Figures {
  private rested = Promise.resolve()

  constructor(private readonly services: Needs) {
    const { rooms, scheduler } = services
    const options = { atOnce: 1, leaseMs: 10 * MINUTE_MS }
    scheduler.handle(JOB, (job) => this.run(job, 'all'), options)
    scheduler.handle(EARLIER_GAME_JOB, (job) => this.run(job, 'costs'), options)
    rooms.onCommit(({ result, runningTime }) =>
      result?.players.some(({ holder }) => holder !== null)
        ? [scheduler.set(JOB, result.game.game, runningTime + AFTER_GAME_MS)]
        : undefined,
    )
  }

  private async run({ key: game, attempts }: Job, wanted: Wanted): Promise<number | null> {
    await this.rested
    const began = performance.now()
    const done = await this.workOut(game, wanted, attempts >= MOST_ATTEMPTS)
    this.rested = restAfter(performance.now() - began)
    return done ? null : this.services.uptime.now() + backOff(attempts, ASK_AGAIN_MS)
  }

  /** Ids that have been linked are one player's. */
  private async areSeveral(ids: string[] = []): Promise<boolean> {
    if (ids.length < 2) return false
    return new Set(await Promise.all(ids.map((id) => this.services.players.currentId(id)))).size > 1
  }

  /** False if it must wait. Saving the same figures again changes nothing. */
  private async workOut(id: string, wanted: Wanted, givesUp: boolean): Promise<boolean> {
    const { records, analysis, store } = this.services
    const record = await records.find(id, { keep: false })
    if (typeof record === 'string') return record === 'game_not_found' || record === 'room_damaged'

    const unjudged = givesUp ? [ALL_MOVES] : unjudgedIn(record)
    const hasCosts = !givesUp && record.game.scores.length === 2 && record.game.winner !== null
    if (wanted === 'costs' && !hasCosts) return true
    const hasAccuracy = !unjudged.some(([from, to]) => from === 0 && to >= MAX_MOVES)
    const judgesNone = record.game.throws === 0 || !(hasAccuracy || hasCosts)
    // Only a game of one or two needs its rules solved, and then only to judge a move.
    const players = judgesNone ? Infinity : record.fewestPlayers
    const finished = { id, rules: record.match.rules, players, record: recordJson(record) }
    const judged = await analysis.figures(finished, unjudged)
    if (!judged) return false

    // A result is the last holder's, but the choices that someone else made are not.
    const found = await Promise.all(
      judged.map(async (own, player) =>
        (await this.areSeveral(record.hands[player])) ? { ...own, ...NOT_JUDGED } : own,
      ),
    )
    const figures = found.map(({ turns, bestTurn, choices, bestChoices }) => {
      return { turns, best_turn: bestTurn, choices, best_choices: bestChoices }
    })
    const costs = saveCosts(
      id,
      found.map((own) => own.costs),
    )
    if (wanted === 'costs') await store.apply(costs)
    else await store.apply(saveFigures(id, figures), costs, countFigures(id, figures))
    return true
  }
}

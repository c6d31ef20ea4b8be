import { isWorthResending } from '@tenk/protocol'
import { endOfDate } from '@tenk/rules'
import { HOUR_MS } from '../../lib/clock.ts'
import type { Services } from '../services.ts'
import type { Who } from '../players/players.ts'
import type { Effect } from '../../store/tables.ts'
import { endGame } from '../../rooms/actions.ts'
import type { Scheduler } from '../../scheduler/scheduler.ts'
import { DayStore } from './store/days.ts'
import { DailyGameStore, saveProgress } from './store/games.ts'
import type { DailyGameRow } from './store/tables.ts'

export const CLOSE_DAY = 'closeDay'
export const CLOSE_GAME = 'closeDailyGame'

/** Few enough that one run ends well within its lease. */
const GAMES_PER_RUN = 200
/** How soon it is noticed that a date which was behind has been put right. */
const LOOK_AGAIN_MS = HOUR_MS

/** Ends a game with no winner. It rejects if it must be tried again. */
export async function closeGame(
  { store, rooms }: Pick<Services, 'store' | 'rooms'>,
  { room, game }: Pick<DailyGameRow, 'room' | 'game'>,
): Promise<void> {
  const answer = await endGame(rooms, room)
  if (answer.ok) return
  if (isWorthResending(answer.code)) {
    throw new Error(`The daily game at table ${room} could not be ended: ${answer.code}`)
  }
  // The table is gone or damaged, or its player has just finished.
  await store.apply(saveProgress(game, { ended: 1 }))
}

/** Linking or moving leaves a player one game for each date. A job closes any other that is still in play. */
export const moveGames =
  (scheduler: Scheduler) =>
  (from: Who, into: Who): Effect =>
  async (transaction) => {
    const seconds = await new DailyGameStore(transaction).move(from, into)
    for (const { game, room } of seconds)
      await scheduler.set(CLOSE_GAME, game, scheduler.now(), room)(transaction)
  }

/**
 * Ends the games of a date that is over, and only then publishes its secret, so that nobody can
 * play on knowing the dice. Its job falls due by running time, and the calendar must agree, so
 * neither a date that is ahead nor one that was can close a day. Gives the time of its next run, or
 * null once it is done.
 */
export async function closeDay(
  services: Pick<Services, 'store' | 'rooms' | 'uptime' | 'clock'>,
  date: string,
): Promise<number | null> {
  const { store, uptime, clock } = services
  const leftMs = endOfDate(date) - clock.now()
  if (leftMs > 0) return uptime.now() + Math.min(leftMs, LOOK_AGAIN_MS)
  const days = store.part(DayStore)
  await days.advance(date, 'open', 'closing')
  const games = await store.part(DailyGameStore).inPlay(date, GAMES_PER_RUN)
  for (const game of games) await closeGame(services, game)
  if (games.length === GAMES_PER_RUN) return uptime.now()
  await days.advance(date, 'closing', 'published')
  return null
}

import { isWorthResending } from '@tenk/protocol'
import type { Parts } from '../parts.ts'
import { endGame } from '../rooms/actions.ts'
import { DayStore } from '../store/daily/days.ts'
import { DailyGameStore, saveProgress } from '../store/daily/games.ts'

export const CLOSE_DAY = 'closeDay'

/** Few enough that one run ends well within its lease. */
const GAMES_PER_RUN = 200

/**
 * Ends the games of a date that is over, and only then publishes its secret, so that nobody can
 * play on knowing the dice. Gives the time of its next run, or null once it is done.
 */
export async function closeDay(
  { store, rooms, uptime }: Pick<Parts, 'store' | 'rooms' | 'uptime'>,
  date: string,
): Promise<number | null> {
  const days = store.part(DayStore)
  await days.advance(date, 'open', 'closing')
  const games = await store.part(DailyGameStore).inPlay(date, GAMES_PER_RUN)
  for (const { room, game } of games) {
    const answer = await endGame(rooms, room)
    if (answer.ok) continue
    if (isWorthResending(answer.code)) {
      throw new Error(`The daily game at table ${room} could not be ended: ${answer.code}`)
    }
    // The table is gone or damaged, or its player has just finished.
    await store.apply(saveProgress(game, { ended: 1 }))
  }
  if (games.length === GAMES_PER_RUN) return uptime.now()
  await days.advance(date, 'closing', 'published')
  return null
}

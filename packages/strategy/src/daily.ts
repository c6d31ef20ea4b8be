import { DAILY_RULES, dailyThrowerOf, newDailyGame, play, resolveRules } from '@tenk/rules'
import { chooseMove } from './bots.ts'
import type { Solution } from './solution.ts'

/** How many turns perfect play takes with a day's dice. It sees no throw before it is made. */
export function perfectDailyTurns(date: string, secret: string, solution: Solution | null): number {
  const { rules } = resolveRules(DAILY_RULES)
  let [game, turns] = [newDailyGame(), 0]
  while (!game.over) {
    const move = chooseMove('perfect', rules, game, solution, () => 0)
    const played = play(rules, game, move, dailyThrowerOf(secret, date, game))
    if (!played.ok) throw new Error(`The rules refused a move of perfect play: ${played.code}.`)
    if (played.outcome.turnEnded) turns++
    game = played.game
  }
  return turns
}

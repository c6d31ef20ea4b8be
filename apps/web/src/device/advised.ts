import type { GameView } from '@tenk/protocol'
import { isListOf, isString, load, save } from './storage.ts'

const GAMES_KEPT = 50

const all = () => load('advised', isListOf(isString)) ?? []

/** The step would not do, since it rises when someone joins or quits while the dice lie there. */
const markOf = ({ id, turn, scores, hand, dice, waiting, offer }: GameView) =>
  `${id} ${JSON.stringify([turn, scores[turn], hand, dice, waiting, offer])}`

const ofOtherGames = ({ id }: GameView) => all().filter((mark) => !mark.startsWith(`${id} `))

/** Whether this browser has shown advice for the throw that lies on the table. */
export const wasAdvised = (game: GameView) => all().includes(markOf(game))

export function rememberAdvice(game: GameView): void {
  save('advised', [markOf(game), ...ofOtherGames(game)].slice(0, GAMES_KEPT))
}

/** Call once the move is made, as the same dice may come again. */
export function forgetAdvice(game: GameView): void {
  if (wasAdvised(game)) save('advised', ofOtherGames(game))
}

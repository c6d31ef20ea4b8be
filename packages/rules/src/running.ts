// What the server and a page without one both do to run a game: make a move, pace a bot, and show it.
import { houseRuleFields, type Game } from './game.ts'
import { play, type Action, type PlayRefusal, type Thrower } from './play.ts'
import type { Move } from './record.ts'
import type { RuleSet } from './rule-fields.ts'

/** A game at one of its steps, and the move that led there. */
export interface Running {
  game: Game
  step: number
  last: Move | null
}

/** The game one step on, or why the rules refuse the move. */
export function applyMove(
  rules: RuleSet,
  { game, step }: Pick<Running, 'game' | 'step'>,
  action: Action & { advised?: boolean },
  by: Move['by'],
  thrower: Thrower,
): { game: Game; move: Move } | PlayRefusal {
  const played = play(rules, game, action, thrower)
  if (!played.ok) return played.code
  const move: Move = { step: step + 1, by, ...played.outcome }
  if (action.advised) move.advised = true
  return { game: played.game, move }
}

/** The last one left has won nothing if nothing was thrown. */
export const winnerOf = ({ winner, throws }: Pick<Game, 'winner' | 'throws'>) =>
  throws > 0 ? winner : null

/** A game as its players see it. `seats` are their seats' ids, in order of play. */
export function viewOfGame(
  { id, rules, seats }: { id: string; rules: RuleSet; seats: number[] },
  { game, step, last }: Running,
  away?: number[],
) {
  return {
    id,
    step,
    seats,
    turn: game.turn,
    scores: [...game.scores],
    hand: game.hand,
    dice: [...game.dice],
    waiting: [...game.waiting],
    over: game.over,
    winner: winnerOf(game),
    away,
    last,
    place: game.place,
    closer: game.closer ?? undefined,
    ...houseRuleFields(rules, game),
  }
}

/** A bot's usual pace, unless the operator sets another. */
export const BOT_PACE_MS = 900

/** How long a bot waits before it moves, given its usual pause. A bust takes longer to take in. */
export const botWaitMs = (pauseMs: number, last: Move | null) => pauseMs * (last?.bust ? 2 : 1)

/** How long before its move a bot shows which dice it keeps. */
export const botShowsMs = (pauseMs: number) => pauseMs / 2

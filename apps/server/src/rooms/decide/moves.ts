import { refusal } from '@tenk/protocol'
import { applyMove, awayPlayers, countTurn, type Action, type Game, type Move } from '@tenk/rules'
import { throwerFor, type Dice } from '../../lib/dice.ts'
import { winnerAt } from '../state/pair.ts'
import { changeSeat, isSeated, seatToMove, takesPart } from '../state/seats.ts'
import type { RoomState, StoredSeat } from '../state/state.ts'
import type { Decider, Decision } from './decision.ts'
import { claimsAfterGame } from './reseat.ts'

function changedFields(before: Game, after: Game): Partial<Game> {
  const changed: Record<string, unknown> = {}
  for (const field of Object.keys(after) as (keyof Game)[]) {
    if (after[field] !== before[field]) changed[field] = after[field]
  }
  return changed
}

/** Counts a win, and ends the stand-ins that this move brings to an end. */
function seatsAfter(state: RoomState, game: Game, move: Move): StoredSeat[] | null {
  const { seats, match } = state.table
  const mover = seatToMove(state)
  if (game.over) {
    const away = awayPlayers(state.turns ? countTurn(state.turns, move) : [])
    const player = winnerAt(state.table, game)
    const isWon = player !== null && !away.includes(player)
    const winner = isWon ? match?.players[player]?.seat : undefined
    return seats.map((seat) => ({
      ...seat,
      standIn: null,
      missed: undefined,
      wins: seat.wins + +(seat.id === winner),
    }))
  }
  if (!mover?.standIn && !mover?.missed) return null
  const playedByHand = move.by === 'person' && (move.type === 'roll' || move.type === 'bank')
  const turnEnded = mover.standIn === 'turn' && move.turnEnded
  if (!playedByHand && !turnEnded) return null
  const missed = playedByHand ? undefined : mover.missed
  return changeSeat(seats, mover.id, { standIn: null, missed })
}

/** Every change to a game in play goes through here, whoever makes it. */
export function makeMove(
  state: RoomState,
  action: Action & { advised?: boolean },
  by: Move['by'],
  dice: Dice,
): Decision {
  const { match } = state.table
  if (!match || !state.game) return refusal('wrong_phase')
  const thrower = throwerFor(dice, match, state.game)
  const played = applyMove(match.rules, { game: state.game, step: state.step }, action, by, thrower)
  if (typeof played === 'string') return refusal(played)

  const { move } = played
  const game = changedFields(state.game, played.game)
  const seats = seatsAfter(state, played.game, move)
  if (!seats) return { game, move }
  return { game, move, table: { seats, ...(game.over && claimsAfterGame(state.table)) } }
}

export const rollOrBank: Decider<'roll' | 'bank'> = (state, command, situation) => {
  const { step } = command
  if (!isSeated(state.table, situation.playerId)) return refusal('not_seated')
  const mover = seatToMove(state)
  if (!mover) return refusal('wrong_phase')
  // Someone else joining or quitting raises the step, but leaves the player's view of the dice good.
  if (step < state.diceStep || step > state.step) return refusal('stale')
  if (mover.playerId !== situation.playerId) return refusal('not_your_turn')
  return makeMove(state, command, 'person', situation.dice)
}

/** `step` is any of the turn that is meant, so that a skip which comes late spares the next turn. */
export const skip: Decider<'skip'> = (state, { step }, { playerId }) => {
  if (!takesPart(state, playerId))
    return refusal('not_seated', 'Only those who play in a game can skip a turn of it.')
  const mover = seatToMove(state)
  if (!mover) return refusal('wrong_phase')
  if (step < (state.turnStep ?? state.diceStep) || step > state.step) return refusal('stale')
  // A stand-in keeps its pauses, in which its player can take the dice back.
  return mover.bot ? { skips: true } : refusal('wrong_phase', "Only a bot's turn can be skipped.")
}

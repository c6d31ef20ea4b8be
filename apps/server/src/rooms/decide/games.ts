import { randomBytes } from 'node:crypto'
import { blindStir, mayEnd, refusal } from '@tenk/protocol'
import { commitmentOf, newGame } from '@tenk/rules'
import type { Dice } from '../../lib/dice.ts'
import { policyOf } from '../state/kind.ts'
import {
  coachByDefault,
  headStartOf,
  headStartsIn,
  isSeated,
  nextPlayers,
  playerAt,
  seatById,
  takenSeats,
} from '../state/seats.ts'
import { phaseOf, type RoomState, type StoredSeat, type Table } from '../state/state.ts'
import { gameView, ranksOf, seatViews } from '../state/views.ts'
import { isRefusal, type Decider, type Decision } from './decision.ts'
import { makeMove } from './moves.ts'

export function drawNextDice(dice: Dice, serverStarts: number): Table['next'] {
  const secret = dice.drawSecret()
  return { secret, commitment: commitmentOf(secret), stirs: [], serverStarts }
}

export function asPlayer(seat: StoredSeat, table: Pick<Table, 'rules'>) {
  return { seat: seat.id, name: seat.name, bot: seat.bot, headStart: headStartOf(seat, table) }
}

/** One place after the last game's starter, who is still listed even after leaving. */
function nextStarter(table: Table): number {
  const previous = table.match?.players[table.match.starter]?.seat
  const place = table.seats.findIndex((seat) => seat.id === previous)
  const passed = table.seats.slice(0, place + 1).filter((seat) => !seat.left && !seat.sittingOut)
  return passed.length % nextPlayers(table).length
}

export const stir: Decider<'stir'> = ({ table }, { commitment, entropy }, { playerId }) => {
  const { next } = table
  if (!isSeated(table, playerId)) return refusal('not_seated')
  const again = next.stirs.some((each) => each.playerId === playerId)
  if (again || commitment.toLowerCase() !== next.commitment) return refusal('stale')
  const added = policyOf(table).anonymous ? blindStir(entropy) : entropy.toLowerCase()
  const stirs = [...next.stirs, { playerId, entropy: added }]
  return { table: { next: { ...next, stirs } } }
}

export const drawGameId = () => randomBytes(12).toString('hex')

export function startGame(state: RoomState, dice: Dice): Decision {
  const { table } = state
  const playing = nextPlayers(table)
  if (playing.every((seat) => seat.bot)) return refusal('not_seated')
  if (phaseOf(state) === 'playing') return refusal('wrong_phase')

  // Those who sit out have no more say over this game than those who come late.
  const seats = takenSeats(table).map((seat) => ({ ...seat, reserved: seat.sittingOut }))
  const { secret, commitment, stirs, serverStarts } = table.next
  const mayPlay = (playerId: string) =>
    isSeated(table, playerId) || table.lostSeats.some((loss) => loss.playerId === playerId)
  const match = {
    id: drawGameId(),
    secret,
    commitment,
    entropy: stirs.filter(({ playerId }) => mayPlay(playerId)).map(({ entropy }) => entropy),
    rules: table.rules,
    preset: table.preset,
    coach: table.coach ?? coachByDefault(table),
    players: playing.map((seat) => asPlayer(seat, table)),
    starter: nextStarter(table),
  }
  const bots = playing.flatMap((seat, player) => (seat.bot ? [player] : []))
  return {
    table: { seats, match, inLobby: false, next: drawNextDice(dice, serverStarts) },
    game: newGame(playing.length, match.starter, bots, headStartsIn(match)),
  }
}

/** The next step in ending a game with no winner. One that starts by itself is waited for, and so must start first. */
export function callOff(state: RoomState, dice: Dice): Decision | null {
  if (!state.game && policyOf(state.table).startsByItself) return startGame(state, dice)
  return phaseOf(state) === 'playing' ? makeMove(state, { type: 'end' }, 'bot', dice) : null
}

export const end: Decider<'end'> = (state, { gameId }, { playerId, dice }) => {
  if (phaseOf(state) !== 'playing') return refusal('wrong_phase')
  if (!mayEnd({ ...ranksOf(state), seats: seatViews(state.table) }, gameView(state), playerId))
    return refusal('not_host', "Only the table's owner can end a game without playing in it.")
  if (gameId !== state.table.match?.id) return refusal('stale')
  return makeMove(state, { type: 'end' }, 'person', dice)
}

export const toLobby: Decider<'toLobby'> = (state) =>
  phaseOf(state) === 'over' ? { table: { inLobby: true } } : refusal('wrong_phase')

export function dealSeatIn(state: RoomState, seatId: number, dice: Dice): Decision {
  const { match } = state.table
  if (!match || phaseOf(state) !== 'playing') return refusal('wrong_phase')
  const seat = seatById(state.table, seatId)
  if (!seat) return refusal('no_such_seat')
  if (playerAt(state.table, seat.id) >= 0) return refusal('stale')
  const player = asPlayer(seat, match)
  const join = { type: 'join', bot: seat.bot !== null, headStart: player.headStart } as const
  const joined = makeMove(state, join, 'person', dice)
  if (isRefusal(joined)) return joined
  // The list of seats follows the order of play, which the next game's starter is counted in.
  const others = state.table.seats.filter((each) => each !== seat)
  const place = others.findLastIndex(({ id }) => playerAt(state.table, id) >= 0) + 1
  const seats = others.toSpliced(place, 0, { ...seat, reserved: undefined, sittingOut: undefined })
  const players = [...match.players, player]
  return { ...joined, table: { seats, match: { ...match, players } } }
}

export const dealIn: Decider<'dealIn'> = (state, { seat }, { dice }) =>
  dealSeatIn(state, seat, dice)

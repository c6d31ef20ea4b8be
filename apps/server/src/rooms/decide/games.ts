import { randomBytes } from 'node:crypto'
import { refusal } from '@tenk/protocol'
import { commitmentOf, newGame } from '@tenk/rules'
import type { Dice } from '../../lib/dice.ts'
import {
  coachByDefault,
  isSeated,
  peopleAt,
  playerAt,
  seatById,
  takenSeats,
} from '../state/seats.ts'
import { phaseOf, type StoredSeat, type Table } from '../state/state.ts'
import { isRefusal, type Decider } from './decision.ts'
import { makeMove } from './moves.ts'

export function drawNextDice(dice: Dice, serverStarts: number): Table['next'] {
  const secret = dice.drawSecret()
  return { secret, commitment: commitmentOf(secret), stirs: [], serverStarts }
}

const asPlayer = ({ id, name, bot }: StoredSeat) => ({ seat: id, name, bot })

/** One place after the last game's starter, who is still listed even after leaving. */
function nextStarter(table: Table): number {
  const previous = table.match?.players[table.match.starter]?.seat
  const place = table.seats.findIndex((seat) => seat.id === previous)
  const passed = table.seats.slice(0, place + 1).filter((seat) => !seat.left)
  return passed.length % takenSeats(table).length
}

export const stir: Decider<'stir'> = ({ table }, { commitment, entropy }, { device }) => {
  const { next } = table
  if (!isSeated(table, device)) return refusal('not_seated')
  const again = next.stirs.some((each) => each.device === device)
  if (again || commitment.toLowerCase() !== next.commitment) return refusal('stale')
  const stirs = [...next.stirs, { device, entropy: entropy.toLowerCase() }]
  return { table: { next: { ...next, stirs } } }
}

export const start: Decider<'start'> = (state, _, { dice }) => {
  const { table } = state
  if (peopleAt(table).length === 0) return refusal('not_seated')
  if (phaseOf(state) === 'playing') return refusal('wrong_phase')

  const seats = takenSeats(table).map((seat) => ({ ...seat, reserved: undefined }))
  const { secret, commitment, stirs, serverStarts } = table.next
  const match = {
    id: randomBytes(12).toString('hex'),
    secret,
    commitment,
    entropy: stirs.filter(({ device }) => isSeated(table, device)).map(({ entropy }) => entropy),
    rules: table.rules,
    preset: table.preset,
    coach: coachByDefault(table),
    players: seats.map(asPlayer),
    starter: nextStarter(table),
  }
  const bots = seats.flatMap((seat, player) => (seat.bot ? [player] : []))
  return {
    table: { seats, match, inLobby: false, next: drawNextDice(dice, serverStarts) },
    game: newGame(seats.length, match.starter, bots),
  }
}

export const end: Decider<'end'> = (state, { gameId }, { dice }) => {
  if (phaseOf(state) !== 'playing') return refusal('wrong_phase')
  if (gameId !== state.table.match?.id) return refusal('stale')
  return makeMove(state, { type: 'end' }, 'person', dice)
}

export const toLobby: Decider<'toLobby'> = (state) =>
  phaseOf(state) === 'over' ? { table: { inLobby: true } } : refusal('wrong_phase')

export const dealIn: Decider<'dealIn'> = (state, command, { dice }) => {
  const { match } = state.table
  if (!match || phaseOf(state) !== 'playing') return refusal('wrong_phase')
  const seat = seatById(state.table, command.seat)
  if (!seat) return refusal('no_such_seat')
  if (playerAt(state.table, seat.id) >= 0) return refusal('stale')
  const joined = makeMove(state, { type: 'join', bot: seat.bot !== null }, 'person', dice)
  if (isRefusal(joined)) return joined
  // The list of seats follows the order of play, which the next game's starter is counted in.
  const others = state.table.seats.filter((each) => each !== seat)
  const seats = others.toSpliced(match.players.length, 0, { ...seat, reserved: undefined })
  const players = [...match.players, asPlayer(seat)]
  return { ...joined, table: { seats, match: { ...match, players } } }
}

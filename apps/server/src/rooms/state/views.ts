import {
  WATCHERS_LISTED,
  type ChatMessage,
  type GameView,
  type RoomView,
  type Seat,
} from '@tenk/protocol'
import { awayPlayers, viewOfGame } from '@tenk/rules'
import { kindOf, policyOf } from './kind.ts'
import { shownId, winnerAt } from './pair.ts'
import { coachByDefault, headStartOf, headStartsIn, spectators, unexpired } from './seats.ts'
import { seniorsOfHost } from './sitters.ts'
import { isResting } from './slow.ts'
import { phaseOf, type ChatLine, type RoomState, type Table } from './state.ts'

const unlessEmpty = <T>(list: T[] = []) => (list.length > 0 ? list : undefined)

// Pushes call a player's id `device`.

const seatAndDevice = ({ seat, playerId }: Table['requests'][number]) => ({
  seat,
  device: playerId,
})

export const chatView = (lines: ChatLine[]): ChatMessage[] =>
  lines.map(({ id, playerId, seat, name, text, at, step }) => ({
    id,
    device: playerId,
    seat,
    name,
    text,
    at,
    step,
  }))

export function seatViews(table: Table, present?: ReadonlySet<string>): Seat[] {
  return table.seats.map((seat) => {
    const { id, name, playerId, bot, left, standIn, wins } = seat
    const { reserved, person, emoji, colour, sittingOut, missed } = seat
    const here = playerId === null || present?.has(playerId) === true
    const headStart = headStartOf(seat, table)
    const optional = { reserved, person, emoji, colour, sittingOut, missed, headStart }
    return { id, name, device: playerId, bot, present: here, left, standIn, wins, ...optional }
  })
}

/** The seats as they are pushed. */
function shownSeats(table: Table, present: ReadonlySet<string>): Seat[] {
  const seats = seatViews(table, present)
  if (!policyOf(table).anonymous) return seats
  return seats.map((seat) => ({
    ...seat,
    device: seat.device && shownId(table, seat.device),
    person: undefined,
  }))
}

/** What `outranks` asks of a room. */
export const ranksOf = (state: RoomState) => ({
  host: state.table.host,
  owner: state.table.owner,
  seniors: unlessEmpty(seniorsOfHost(state)),
})

function isCoachOn(state: RoomState): boolean {
  const { table } = state
  const forThisGame = phaseOf(state) === 'playing' ? table.match?.coach : null
  return table.coach ?? forThisGame ?? coachByDefault(table)
}

/** Fields are copied by name, so that no secret can reach a push by accident. */
export function roomView(
  code: string,
  state: RoomState,
  present: ReadonlySet<string>,
  now: number,
): RoomView {
  const { table } = state
  const { match } = table
  const watchers = policyOf(table).anonymous ? [] : spectators(table, present)
  const lostSeats = unexpired(table.lostSeats, now).map(seatAndDevice)
  return {
    code,
    version: state.version,
    kind: kindOf(table),
    phase: phaseOf(state),
    gameId: match?.id ?? null,
    rules: table.rules,
    preset: table.preset,
    ...ranksOf(state),
    seats: shownSeats(table, present),
    watching: watchers.length,
    watchers: unlessEmpty(watchers.slice(0, WATCHERS_LISTED)),
    locked: table.locked,
    coach: isCoachOn(state),
    botSpeed: table.botSpeed,
    clockSeconds: table.clockSeconds,
    pace: table.pace ?? 'live',
    turnHours: table.turnHours ?? null,
    resting: isResting(state) || undefined,
    name: table.name ?? undefined,
    club: table.club ?? undefined,
    key: table.key ?? undefined,
    daily: table.daily,
    night: table.night,
    pair: table.pair,
    putOut: unlessEmpty(table.putOut),
    deletedChat: unlessEmpty(table.deletedChat),
    requests: table.requests.map(seatAndDevice),
    lostSeats: unlessEmpty(lostSeats),
    removed: unlessEmpty(table.removed),
    inLobby: table.inLobby || undefined,
    nextCommitment: table.next.commitment,
    fairness: match && { commitment: match.commitment, entropy: match.entropy },
  }
}

export function gameView(state: RoomState): GameView | null {
  const { table, game, step, last, turns = [] } = state
  const { match } = table
  if (!match || !game) return null
  const { id, rules, players } = match
  const seats = players.map((player) => player.seat)
  const away = game.over ? unlessEmpty(awayPlayers(turns)) : undefined
  const view: GameView = viewOfGame({ id, rules, seats }, { game, step, last }, away)
  view.winner = winnerAt(table, game)
  view.headStarts = headStartsIn(match)
  return view
}

import type { GameView, RoomView, Seat } from '@tenk/protocol'
import { houseRuleFields } from '@tenk/rules'
import { coachByDefault, countSpectators, formerHostsAt, unexpired } from './seats.ts'
import { phaseOf, type RoomState, type Table } from './state.ts'

const unlessEmpty = <T>(list: T[]) => (list.length > 0 ? list : undefined)

export function seatViews({ seats }: Table, present: ReadonlySet<string>): Seat[] {
  return seats.map(({ id, name, device, bot, left, standIn, wins, reserved }) => {
    const here = device === null || present.has(device)
    return { id, name, device, bot, present: here, left, standIn, wins, reserved }
  })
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
  const phase = phaseOf(state)
  const lostSeats = unexpired(table.lostSeats, now).map(({ seat, device }) => ({ seat, device }))
  return {
    code,
    version: state.version,
    phase,
    gameId: match?.id ?? null,
    rules: table.rules,
    preset: table.preset,
    host: table.host,
    owner: table.owner,
    seats: seatViews(table, present),
    watching: countSpectators(table, present),
    locked: table.locked,
    coach: table.coach ?? (phase === 'playing' ? match?.coach : null) ?? coachByDefault(table),
    clockSeconds: table.clockSeconds,
    requests: table.requests,
    lostSeats: unlessEmpty(lostSeats),
    removed: unlessEmpty(table.removed),
    formerHosts: unlessEmpty(formerHostsAt(table, now)),
    inLobby: table.inLobby || undefined,
    nextCommitment: table.next.commitment,
    fairness: match && { commitment: match.commitment, entropy: match.entropy },
  }
}

export function gameView({ table: { match }, game, step, last }: RoomState): GameView | null {
  if (!match || !game) return null
  return {
    id: match.id,
    step,
    seats: match.players.map((player) => player.seat),
    turn: game.turn,
    scores: [...game.scores],
    hand: game.hand,
    dice: [...game.dice],
    waiting: [...game.waiting],
    over: game.over,
    winner: game.winner,
    last,
    closer: game.closer ?? undefined,
    ...houseRuleFields(match.rules, game),
  }
}

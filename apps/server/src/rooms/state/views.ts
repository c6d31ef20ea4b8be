import type { GameView, RoomView } from '@tenk/protocol'
import { countSpectators, peopleAt } from './seats.ts'
import { phaseOf, type RoomState } from './state.ts'

/** Fields are copied by name, so that no secret can reach a push by accident. */
export function roomView(code: string, state: RoomState, present: ReadonlySet<string>): RoomView {
  const { table } = state
  const { match } = table
  return {
    code,
    version: state.version,
    phase: phaseOf(state),
    gameId: match?.id ?? null,
    rules: table.rules,
    preset: table.preset,
    host: table.host,
    owner: table.owner,
    seats: table.seats.map(({ id, name, device, bot, left, standIn, wins }) => {
      const here = device === null || present.has(device)
      return { id, name, device, bot, present: here, left, standIn, wins }
    }),
    watching: countSpectators(table, present),
    locked: table.locked,
    coach: table.coach ?? peopleAt(table).length < 2,
    clockSeconds: table.clockSeconds,
    requests: table.requests,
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
  }
}

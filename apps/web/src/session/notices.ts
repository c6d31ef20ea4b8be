import { seatToMove } from '@tenk/client'
import { mayAnswerRequest } from '@tenk/protocol'
import type { Player } from './players.ts'
import type { Report, TurnReport } from './reports.svelte.ts'
import type { Session } from './session.svelte.ts'

/** Who can answer this device's request for a seat just now. With `absentHolder`, nobody else ever could. */
type Answerer = 'holder' | 'absentHolder' | 'others' | 'nobody'

/** Something at the table that waits for this device's answer, or that it must be told. */
export type Notice = { key: string } & (
  | { kind: 'request'; player: Player; device: string }
  | { kind: 'asking'; player: Player; answerer: Answerer }
  | { kind: 'standIn'; player: Player; missed?: TurnReport }
  | { kind: 'lostSeat' | 'stalled' | 'missed' | 'latecomer' | 'sittingOut'; player: Player }
  | { kind: 'report'; report: Report }
)

function answererOf(holder: Player, others: Player[]): Answerer {
  if (holder.present) return 'holder'
  if (others.length === 0) return 'absentHolder'
  return others.some(({ present }) => present) ? 'others' : 'nobody'
}

function requests({ room, device, seated }: Session): Notice[] {
  return room.requests.flatMap((request): Notice[] => {
    const player = seated.find(({ id }) => id === request.seat)
    if (!player) return []
    const key = `request ${request.seat} ${request.device}`
    if (request.device !== device) {
      const mayAnswer = mayAnswerRequest(room, request, device)
      return mayAnswer ? [{ key, kind: 'request', player, device: request.device }] : []
    }
    const others = seated.filter(
      (seat) =>
        seat.device &&
        seat.device !== player.device &&
        mayAnswerRequest(room, request, seat.device),
    )
    return [{ key, kind: 'asking', player, answerer: answererOf(player, others) }]
  })
}

function lostSeats({ room, device, seated }: Session): Notice[] {
  return seated
    .filter(({ id }) => room.lostSeats?.some((lost) => lost.seat === id && lost.device === device))
    .map((player) => ({ key: `lost ${player.id} ${player.device}`, kind: 'lostSeat', player }))
}

const playedByBots = ({ own, playing }: Session) => own.filter(({ standIn }) => standIn && playing)

function standIns(session: Session): Notice[] {
  return playedByBots(session).map((player) => ({
    key: `stand-in ${player.id}`,
    kind: 'standIn',
    player,
    missed: session.reports.turnOf(player.id),
  }))
}

function stall(session: Session): Notice[] {
  const player = session.seat(seatToMove(session.state)?.id)
  if (!session.state.stalled || !player || player.own || !session.mayCallStandIn(player)) return []
  return [{ key: `stalled ${player.id}`, kind: 'stalled', player }]
}

/** At a slow table a missed turn holds nobody up for longer than was agreed. */
function missedTurns(session: Session): Notice[] {
  return session.seated
    .filter(
      (player) => player.missed && !session.slow && !player.own && session.mayCallStandIn(player),
    )
    .map((player) => ({ key: `missed ${player.id}`, kind: 'missed', player }))
}

function latecomers(session: Session): Notice[] {
  if (!session.isHost || session.state.game?.closer !== undefined) return []
  return session.seated
    .filter((player) => session.isWaiting(player) && !player.sittingOut)
    .map((player) => ({ key: `late ${player.id}`, kind: 'latecomer', player }))
}

function sittingOut({ own, playing }: Session): Notice[] {
  return own
    .filter((player) => player.sittingOut && !playing)
    .map((player) => ({ key: `out ${player.id}`, kind: 'sittingOut', player }))
}

/** While a bot still plays a seat, that seat's notice tells of its missed turns. */
function reports(session: Session): Notice[] {
  const told = playedByBots(session).map(({ id }) => id)
  return session.reports.all
    .filter((report) => report.kind !== 'missedTurn' || !told.includes(report.seat))
    .map((report) => ({ key: `${report.kind} ${report.seat}`, kind: 'report', report }))
}

/** All that stand, put aside or not. The most pressing come first. */
export function allNotices(session: Session): Notice[] {
  const finders = [
    stall,
    standIns,
    lostSeats,
    requests,
    reports,
    missedTurns,
    latecomers,
    sittingOut,
  ]
  return finders.flatMap((find) => find(session))
}

export const openNotices = (session: Session) =>
  allNotices(session).filter(({ key }) => !session.putAside.includes(key))

import type { RoomView } from '@tenk/protocol'
import type { Move } from '@tenk/rules'
import type { AskedSeat } from '../device/asked-seats.ts'

/** What came of the turns that a bot finished for a person. */
export interface StandInPlay {
  turns: number
  banked: number
  /** Points lost to busts. */
  lost: number
  /** Points that penalties took off the score. */
  penalties: number
  /** It made a throw that wins at once. */
  won: boolean
}

const NO_PLAY: StandInPlay = { turns: 0, banked: 0, lost: 0, penalties: 0, won: false }

/** Whether a person rolled or banked for themselves. */
export const isOwnMove = ({ by, type }: Move) =>
  by === 'person' && (type === 'roll' || type === 'bank')

/** Leaves out each player's moves up to the last that they made themselves. */
export function sinceOwnMove(moves: readonly Move[]): Move[] {
  const lastOwn = new Map(moves.filter(isOwnMove).map(({ player, step }) => [player, step]))
  return moves.filter(({ player, step }) => step > (lastOwn.get(player) ?? -1))
}

/** `play` with one more turn in it; undefined unless a stand-in ended a turn with this move. */
export function withMove(play = NO_PLAY, move: Move): StandInPlay | undefined {
  if (move.by !== 'standIn' || !move.turnEnded) return undefined
  return {
    turns: play.turns + 1,
    banked: play.banked + (move.type === 'bank' ? move.points : 0),
    lost: play.lost - (move.bust ? move.points : 0),
    penalties: play.penalties + (move.penalty ?? 0),
    won: play.won || move.winningThrow === true,
  }
}

/** Why a seat is no longer this device's, or why it did not become so. */
export interface SeatReport {
  kind: 'removed' | 'seatGone' | 'seatMoved' | 'refused' | 'requestLapsed'
  seat: number | null
}

/** A turn that one of this device's players did not get to play. */
export interface TurnReport {
  kind: 'missedTurn'
  seat: number
  /** The player's own move, which the server got too late. */
  late?: 'roll' | 'bank'
  played?: StandInPlay
}

/** `name` is kept because the seat may leave the room's list. */
export type Report = (SeatReport | TurnReport) & { name: string }

const REPORTS_KEPT = 10

const isSame = (a: SeatReport | TurnReport, b: SeatReport | TurnReport) =>
  a.kind === b.kind && a.seat === b.seat

/** What has happened to this device's players. Each stays until it is read or no longer true. */
export class Reports {
  all = $state.raw<Report[]>([])

  /** Changes that this device has asked for itself, and need not be told of. */
  private intended: SeatReport[] = []

  /** Replaces an earlier report of its kind about the same seat. */
  add(report: Report): void {
    this.drop((earlier) => isSame(earlier, report))
    this.all = [...this.all, report].slice(-REPORTS_KEPT)
  }

  /** Runs a command that brings `change` about, so that the change is not reported. */
  async intending(change: SeatReport, send: () => Promise<boolean>): Promise<boolean> {
    this.intended.push(change)
    const saved = await send()
    if (!saved) this.intended = this.intended.filter((each) => each !== change)
    return saved
  }

  addUnlessIntended(change: SeatReport, name: string): void {
    const others = this.intended.filter((each) => !isSame(each, change))
    if (others.length === this.intended.length) this.add({ ...change, name })
    this.intended = others
  }

  /** A late move and what a bot did instead are told together, whichever is known first. */
  addToTurn(seat: number, name: string, news: Pick<TurnReport, 'late' | 'played'>): void {
    this.add({ ...this.turnOf(seat), ...news, kind: 'missedTurn', seat, name })
  }

  turnOf(seat: number): TurnReport | undefined {
    return this.all.flatMap((it) => (it.kind === 'missedTurn' && it.seat === seat ? it : []))[0]
  }

  drop(test: (report: Report) => boolean): void {
    if (this.all.some(test)) this.all = this.all.filter((report) => !test(report))
  }
}

const holderOf = (room: RoomView, seat: number) =>
  room.seats.find(({ id, left }) => id === seat && !left)?.device

function seatsLost(before: RoomView, room: RoomView, device: string): SeatReport[] {
  const lost = before.seats.filter(
    ({ id }) => holderOf(before, id) === device && holderOf(room, id) !== device,
  )
  const hasSeat = room.seats.some(({ id }) => holderOf(room, id) === device)
  const removed = !hasSeat && room.removed?.includes(device)
  return lost.flatMap(({ id: seat }): SeatReport[] => {
    if (!holderOf(room, seat)) return [{ kind: removed ? 'removed' : 'seatGone', seat }]
    // A seat that can be taken back has a notice of its own.
    const offered = room.lostSeats?.some((it) => it.seat === seat && it.device === device)
    return offered ? [] : [{ kind: 'seatMoved', seat }]
  })
}

type Asked = Pick<AskedSeat, 'seat' | 'holder'>

export function askedSeatIn(room: RoomView, device: string): Asked | undefined {
  const request = room.requests.find((it) => it.device === device)
  return request && { seat: request.seat, holder: holderOf(room, request.seat) }
}

/** Why a request that `room` no longer lists has brought no seat. */
export function requestEnded(
  asked: Asked | undefined,
  room: RoomView,
  device: string,
): SeatReport[] {
  if (!asked || askedSeatIn(room, device)) return []
  const { seat, holder } = asked
  if (holderOf(room, seat) === device) return []
  return [{ kind: holderOf(room, seat) === holder ? 'refused' : 'requestLapsed', seat }]
}

/** What a device has lost, or been refused, between two views of its room. */
export function seatChanges(before: RoomView, room: RoomView, device: string): SeatReport[] {
  return [
    ...seatsLost(before, room, device),
    ...requestEnded(askedSeatIn(before, device), room, device),
  ]
}

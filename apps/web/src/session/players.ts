import type { GameView, Look, RoomView, Seat } from '@tenk/protocol'
import { madeUpName } from '@tenk/rules'
import { t } from '../i18n/index.ts'
import { asYou, shownNames, type ShownName } from '../ui/shown-name.ts'

/** A seat as it is shown. */
export type Player = Seat & ShownName & { own: boolean }

export function playersOf({ seats }: RoomView, device: string): Player[] {
  const shown = shownNames(seats.map((seat) => ({ ...seat, look: seat as Seat & Look })))
  const isOnlyPerson = seats.filter(({ bot }) => !bot).length === 1
  return seats.flatMap((seat, place) => {
    const [who, own] = [shown[place], seat.device === device && !seat.left]
    const nameless = own && isOnlyPerson && madeUpName(seat.name)
    return who ? [{ ...seat, ...(nameless ? asYou(who) : who), own }] : []
  })
}

/** Whether this player of an ended game left most of their turns to a stand-in. */
export const wasAway = ({ away }: GameView, player: number | null) =>
  player !== null && away?.includes(player) === true

/** The winner, unless it was their stand-in that won. */
export const trueWinner = (game: GameView) => (wasAway(game, game.winner) ? null : game.winner)

export const byArrival = (players: Player[]) => [...players].sort((a, b) => a.id - b.id)

/** Words that say how a seat stands, the most pressing first. */
export function statusOf(
  player: Player,
  { own, slow }: { own: Player[]; slow: boolean },
): string[] {
  if (player.left) return [t.seat.left]
  const said = [
    player.standIn && t.seat.standIn,
    !slow && !player.bot && !player.present && t.seat.away,
    player.own && (own.length > 1 ? t.seat.here : t.seat.you),
  ]
  return said.filter((word) => typeof word === 'string')
}

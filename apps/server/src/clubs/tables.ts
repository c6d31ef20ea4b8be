import { refusal, type Refusal, type TableClub } from '@tenk/protocol'
import type { Player } from '../players/players.ts'
import { setClub } from '../rooms/actions.ts'
import type { Room } from '../rooms/room.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { peopleAt, personAt } from '../rooms/state/seats.ts'
import { roleIn } from './access.ts'
import type { Clubs } from './clubs.ts'
import { invitedPeople } from './joining.ts'

const firstSeatOf = (room: Room, { holders }: Player) =>
  peopleAt(room.state.table).find(({ device }) => holders.includes(device ?? ''))

/** Why a player cannot bring a table into a club, if anything but its having one already. */
export function whyNotBring(room: Room, player: Player): Refusal | null {
  if (!firstSeatOf(room, player)) return refusal('forbidden', 'That needs a seat at the table.')
  return room.state.table.daily ? refusal('bad_request', 'A daily game has no club.') : null
}

/**
 * Makes a table a club's. The commit that does so brings its past games and invites its players.
 * This player has tapped, so the first of their people there joins at once.
 */
export async function bringIn(
  { clubs, rooms }: { clubs: Clubs; rooms: Rooms },
  code: string,
  room: Room,
  player: Player,
): Promise<Refusal | null> {
  const was = room.state.table.club ?? null
  // A table whose club has been closed is free again.
  if (was && was !== code && (await clubs.find(was))) return refusal('table_in_club')
  const answer = was === code ? null : await setClub(rooms, room.code, code, was)
  if (answer && !answer.ok && room.state.table.club !== code) {
    return answer.code === 'stale' ? refusal('table_in_club') : answer
  }
  const seat = firstSeatOf(room, player)
  const visit = await clubs.visit(code, player)
  if (seat && visit?.own.length === 0) {
    await clubs.join(code, player, { name: seat.name, person: personAt(seat) })
  }
  return null
}

/** Someone who is neither in the table's club nor invited learns only that there is one. */
export async function tableClubOf(clubs: Clubs, room: Room, player: Player): Promise<TableClub> {
  const code = room.state.table.club
  const visit = code ? await clubs.visit(code, player) : undefined
  if (!visit) return { inClub: false, club: null, invited: [], clubs: await clubs.clubsOf(player) }
  const invited = await invitedPeople(clubs.stores, visit)
  const member = roleIn(visit) !== null
  const club = { code: visit.club.code, name: visit.club.name, member }
  return { inClub: true, club: member || invited.length > 0 ? club : null, invited, clubs: [] }
}

import { refusal, type Refusal, type TableClub } from '@tenk/protocol'
import type { Player } from '../players/players.ts'
import { setClub } from '../rooms/actions.ts'
import type { Room } from '../rooms/room.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { peopleAt, personAt } from '../rooms/state/seats.ts'
import { roleIn } from './access.ts'
import type { Clubs } from './clubs.ts'
import { invitedPeople, notYetMembers } from './joining.ts'

/** The player's people who have a seat. */
const seatedOf = (room: Room, { holders }: Player) =>
  peopleAt(room.state.table)
    .filter(({ device }) => holders.includes(device ?? ''))
    .map((seat) => ({ name: seat.name, person: personAt(seat) }))

/** Why a player cannot bring a table into a club, apart from its having one already. */
export function whyNotBring(room: Room, player: Player): Refusal | null {
  const { daily, night, key, host } = room.state.table
  if (seatedOf(room, player).length === 0)
    return refusal('forbidden', 'That needs a seat at the table.')
  if (daily ?? night)
    return refusal('bad_request', "A daily game or a night's table cannot be brought in.")
  // Its club would be let in, and whom to let in is for the host to say.
  return key && !player.holders.includes(host ?? '') ? refusal('not_host') : null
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
  const [first] = seatedOf(room, player)
  const visit = await clubs.visit(code, player)
  if (first && visit?.own.length === 0) await clubs.join(code, player, first)
  return null
}

/** Someone who is neither in the table's club nor invited learns only that there is one. */
export async function tableClubOf(clubs: Clubs, room: Room, player: Player): Promise<TableClub> {
  const code = room.state.table.club
  const visit = code ? await clubs.visit(code, player) : undefined
  if (!visit) return { inClub: false, club: null, invited: [], clubs: await clubs.clubsOf(player) }
  const member = roleIn(visit) !== null
  // A member who sits under another name, or someone else on their device, needs no invitation.
  const mayJoin = [
    ...(member ? seatedOf(room, player) : []),
    ...(await invitedPeople(clubs.stores, visit)),
  ]
  const invited = notYetMembers(visit, mayJoin)
  const club = { code: visit.club.code, name: visit.club.name, member }
  return { inClub: true, club: member || invited.length > 0 ? club : null, invited, clubs: [] }
}

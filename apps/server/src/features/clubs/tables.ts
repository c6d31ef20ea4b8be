import { refusal, type Refusal, type TableClub } from '@tenk/protocol'
import type { Player } from '../players/players.ts'
import { setClub } from '../../rooms/actions.ts'
import type { Room } from '../../rooms/room.ts'
import type { Rooms } from '../../rooms/rooms.ts'
import { policyOf } from '../../rooms/state/kind.ts'
import { peopleAt, personAt } from '../../rooms/state/seats.ts'
import { roleIn } from './access.ts'
import type { Clubs } from './clubs.ts'
import { invitedPeople, notYetMembers } from './joining.ts'

/** The player's people who have a seat. */
const seatedOf = (room: Room, { id }: Player) =>
  peopleAt(room.state.table)
    .filter(({ playerId }) => playerId === id)
    .map((seat) => ({ name: seat.name, person: personAt(seat) }))

/** Why a player cannot bring a table into a club or take it out. Its club is let in, which is its owner's to say. */
export function whyNotMove(room: Room, player: Player): Refusal | null {
  const { table } = room.state
  if (!policyOf(table).hasHost) {
    return refusal('bad_request', "A daily game or a night's table cannot change its club.")
  }
  if (table.owner === player.id) return null
  return refusal('forbidden', "Only the table's owner can bring it into a club, or take it out.")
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
  const access = await clubs.access(code, player)
  if (first && access?.own.length === 0) await clubs.join(code, player, first)
  await clubs.recounts.finish(code)
  return null
}

/** Someone who is neither in the table's club nor invited learns only that there is one. */
export async function tableClubOf(clubs: Clubs, room: Room, player: Player): Promise<TableClub> {
  const code = room.state.table.club
  const access = code ? await clubs.access(code, player) : undefined
  const owner = whyNotMove(room, player) === null
  if (!access) {
    return { inClub: false, club: null, invited: [], clubs: await clubs.clubsOf(player), owner }
  }
  const member = roleIn(access) !== null
  // A member who sits under another name, or someone else on their device, needs no invitation.
  const mayJoin = [
    ...(member ? seatedOf(room, player) : []),
    ...(await invitedPeople(clubs.stores, access)),
  ]
  const invited = notYetMembers(access, mayJoin)
  const club = { code: access.club.code, name: access.club.name, member }
  return {
    inClub: true,
    club: member || invited.length > 0 ? club : null,
    invited,
    clubs: [],
    owner,
  }
}

import { refusal, type Refusal, type TableClub } from '@tenk/protocol'
import type { Player } from '../players/players.ts'
import { setClub } from '../../rooms/actions.ts'
import type { Room } from '../../rooms/room.ts'
import type { Rooms } from '../../rooms/rooms.ts'
import { peopleAt, personAt } from '../../rooms/state/seats.ts'
import { roleIn } from './access.ts'
import type { Clubs } from './clubs.ts'
import { invitedPeople, notYetMembers } from './joining.ts'

/** The player's people who have a seat. */
const seatedOf = (room: Room, { holders }: Player) =>
  peopleAt(room.state.table)
    .filter(({ device }) => holders.includes(device ?? ''))
    .map((seat) => ({ name: seat.name, person: personAt(seat) }))

/** Why a player cannot bring a table into a club or take it out. Its club is let in, which is its owner's to say. */
export function whyNotMove(room: Room, player: Player): Refusal | null {
  const { daily, night, owner } = room.state.table
  if (daily ?? night) {
    return refusal('bad_request', "A daily game or a night's table cannot change its club.")
  }
  if (player.holders.includes(owner ?? '')) return null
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
  const visit = await clubs.visit(code, player)
  if (first && visit?.own.length === 0) await clubs.join(code, player, first)
  await clubs.recounts.finish(code)
  return null
}

/** Someone who is neither in the table's club nor invited learns only that there is one. */
export async function tableClubOf(clubs: Clubs, room: Room, player: Player): Promise<TableClub> {
  const code = room.state.table.club
  const visit = code ? await clubs.visit(code, player) : undefined
  const owner = whyNotMove(room, player) === null
  if (!visit) {
    return { inClub: false, club: null, invited: [], clubs: await clubs.clubsOf(player), owner }
  }
  const member = roleIn(visit) !== null
  // A member who sits under another name, or someone else on their device, needs no invitation.
  const mayJoin = [
    ...(member ? seatedOf(room, player) : []),
    ...(await invitedPeople(clubs.stores, visit)),
  ]
  const invited = notYetMembers(visit, mayJoin)
  const club = { code: visit.club.code, name: visit.club.name, member }
  return {
    inClub: true,
    club: member || invited.length > 0 ? club : null,
    invited,
    clubs: [],
    owner,
  }
}

import { refusal, type Refusal } from '@tenk/protocol'
import type { Who } from '../players/players.ts'
import type { ClubStores } from './store/index.ts'
import type { ClubRow, MemberRow } from './store/tables.ts'

export type Role = 'member' | 'organiser'

/** A request to a club's route from someone who has a token. */
export interface ClubCall {
  token: string
  params: { code: string }
}

/** A club, and where one player stands in it. */
export interface ClubAccess {
  club: ClubRow
  playerId: string
  /** The longest-standing comes first. */
  members: MemberRow[]
  /** The player's people among them. */
  own: MemberRow[]
  /** The player made the club and organises it, without being a member. */
  maker: boolean
  organiser: boolean
}

export async function accessOf(
  stores: ClubStores,
  club: ClubRow,
  playerId: string,
): Promise<ClubAccess> {
  const members = await stores.members.current(club.code)
  const own = members.filter(({ holder }) => holder === playerId)
  const maker = club.maker === playerId
  return { club, playerId, members, own, maker, organiser: maker || own.some((it) => it.organiser) }
}

/** Whether a membership or an invitation is this player's, or that one person's of theirs. */
export const isOf =
  ({ playerId, person }: Who) =>
  (row: { holder: string | null; person: string }) =>
    row.holder === playerId && (person === undefined || row.person === person)

export const roleIn = ({ organiser, own }: ClubAccess): Role | null =>
  organiser ? 'organiser' : own.length > 0 ? 'member' : null

/** Null if the player has this role. An organiser may do all that a member may. */
export function refusalOf(access: ClubAccess, needed: Role): Refusal | null {
  if (!roleIn(access)) return refusal('not_member')
  return needed === 'organiser' && !access.organiser ? refusal('not_organiser') : null
}

/** A change to a club, made while it is locked. One that refuses must do so before it writes. */
export type Change<T> = (stores: ClubStores, access: ClubAccess) => Promise<T | Refusal>

/** Of members who count as one person, only the longest-standing. */
export const eachPersonOnce = (members: MemberRow[]) =>
  members.filter((member) => members.find((it) => it.counts_as === member.counts_as) === member)

import { refusal, type Refusal } from '@tenk/protocol'
import type { Player } from '../players/players.ts'
import type { ClubStores } from './store/index.ts'
import type { CurrentMember } from './store/members.ts'
import type { ClubRow } from './store/tables.ts'

export type Role = 'member' | 'organiser'

/** A request to a club's route from someone who has a token. */
export interface ClubCall {
  token: string
  params: { code: string }
}

/** A club, and where one player stands in it. */
export interface Visit {
  club: ClubRow
  player: Player
  /** The longest-standing comes first. */
  members: CurrentMember[]
  /** The player's people among them. */
  own: CurrentMember[]
  /** The player made the club and organises it, without being a member. */
  maker: boolean
  organiser: boolean
}

export async function visitOf(stores: ClubStores, club: ClubRow, player: Player): Promise<Visit> {
  const members = await stores.members.current(club.code)
  const own = members.filter(({ holder }) => player.holders.includes(holder))
  const maker = club.maker !== null && player.holders.includes(club.maker)
  return { club, player, members, own, maker, organiser: maker || own.some((it) => it.organiser) }
}

export const roleIn = ({ organiser, own }: Visit): Role | null =>
  organiser ? 'organiser' : own.length > 0 ? 'member' : null

/** Null if the player has this role. An organiser may do all that a member may. */
export function refusalOf(visit: Visit, needed: Role): Refusal | null {
  if (!roleIn(visit)) return refusal('not_member')
  return needed === 'organiser' && !visit.organiser ? refusal('not_organiser') : null
}

/** A change to a club, made while it is locked. One that refuses must do so before it writes. */
export type Change<T> = (stores: ClubStores, visit: Visit) => Promise<T | Refusal>

/** Of members who count as one person, only the longest-standing. */
export const eachPersonOnce = (members: CurrentMember[]) =>
  members.filter((member) => members.find((it) => it.counts_as === member.counts_as) === member)

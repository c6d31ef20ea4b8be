import {
  MAX_CLUB_NAME,
  refusal,
  type CreateClub,
  type JoinClub,
  type MemberClaim,
  type Refusal,
} from '@tenk/protocol'
import { MAX_NAME_GRAPHEMES } from '@tenk/rules'
import type { Asker } from '../../http/router.ts'
import { fingerprint, personNamed } from '../../lib/fingerprint.ts'
import { orRefuse, Refused } from '../../lib/refused.ts'
import type { RoomLookup } from '../../rooms/lookup.ts'
import type { Room } from '../../rooms/room.ts'
import type { Services } from '../services.ts'
import type { Player, Players } from '../players/players.ts'
import { ClubStores } from './store/index.ts'
import { MAKER, type ClubRow } from './store/tables.ts'
import type { Effect } from '../../store/tables.ts'
import {
  refusalOf,
  roleIn,
  visitOf,
  type Change,
  type ClubCall,
  type Role,
  type Visit,
} from './access.ts'
import { makeClaim } from './claims.ts'
import { countInCommit } from './counting.ts'
import { join, tooManyClubs } from './joining.ts'
import { countLinked, passRoleOn } from './linking.ts'
import { endInvitesOf, type Parting } from './members.ts'
import { isTimeZone, monthOf } from './months.ts'
import { clubCodeOf, drawClubCode, drawInvite, nameWithin } from './names.ts'
import { Organisers } from './organisers.ts'
import { clubsKnowing, eraseFrom, exportClubs, unnameInvitations } from './personal-data.ts'
import { Recounts } from './recount.ts'
import { badClubName } from './settings.ts'
import { rankOf, standingsOf } from './standings.ts'
import { freeTables, partings } from './table-jobs.ts'
import { ClubViews } from './views.ts'

/** Families and circles of friends, with their members, games and standings. */
export class Clubs {
  readonly stores: ClubStores
  readonly views: ClubViews
  readonly organisers: Organisers
  readonly recounts: Recounts
  readonly parting: Parting
  private readonly closings: ((code: string) => Effect)[] = []

  constructor(private readonly services: Services & { players: Players; lookup: RoomLookup }) {
    this.stores = services.store.part(ClubStores)
    this.views = new ClubViews(this.stores, services.clock)
    this.organisers = new Organisers(services)
    this.recounts = new Recounts(services)
    this.parting = partings(services)
    services.rooms.onCommit(countInCommit(this.organisers))
    services.rooms.onCommit(unnameInvitations)
    services.players.onDeviceGone(endInvitesOf)
    services.players.onLink(countLinked)
    services.players.onLost(passRoleOn)
    this.onClose(freeTables(services))
    services.players.keep({
      name: 'clubs',
      export: (player) => exportClubs(this.stores, player),
      erase: (player) => this.erase(player),
    })
  }

  /** Has more deleted in the transaction that closes a club. */
  onClose(effectFor: (code: string) => Effect): void {
    this.closings.push(effectFor)
  }

  find(code: string): Promise<ClubRow | undefined> {
    return this.stores.clubs.find(clubCodeOf(code))
  }

  /** Undefined if there is no such club. It does not say that the player may look inside. */
  async visit(code: string, player: Player): Promise<Visit | undefined> {
    const club = await this.find(code)
    const visit = club && (await visitOf(this.stores, club, player))
    if (visit) await this.organisers.noteVisit(visit)
    return visit
  }

  /** Refuses a player who has not this role in the club. */
  async enter({ token, params }: ClubCall, needed: Role): Promise<Visit> {
    const visit = await this.visit(params.code, await this.services.players.of(token))
    if (!visit) throw new Refused('club_not_found')
    return orRefuse(refusalOf(visit, needed) ?? visit)
  }

  /** A private table is open to its key, to those who have a claim there, and to its club's members. */
  async findRoom({ token, address, key }: Asker, typedCode: string) {
    const player = token ? await this.services.players.of(token) : null
    return this.services.lookup.find(typedCode, address, {
      holders: player?.holders ?? [],
      key,
      isMemberOf: async (club) => player !== null && (await this.roleOf(club, player)) !== null,
    })
  }

  async enterRoom(asker: Asker, typedCode: string): Promise<Room> {
    const room = await this.findRoom(asker, typedCode)
    if (typeof room === 'string') throw new Refused(room)
    return room
  }

  async roleOf(code: string, player: Player): Promise<Role | null> {
    const visit = await this.visit(code, player)
    return visit ? roleIn(visit) : null
  }

  /** The present members, the longest-standing first. */
  async members(code: string) {
    return (await this.stores.members.current(code)).map((member) => {
      const { id, name, holder, person, emoji, colour, organiser, counts_as } = member
      const mergedInto = counts_as === id ? null : counts_as
      return { id, name, holder, person, emoji, colour, organiser: organiser === 1, mergedInto }
    })
  }

  async clubsOf({ holders }: Player): Promise<{ code: string; name: string }[]> {
    return (await this.stores.clubs.of(holders)).map(({ code, name }) => ({ code, name }))
  }

  /** The clubs that have invited any of the player's people. */
  invitationsOf({ holders }: Player): Promise<{ code: string; name: string }[]> {
    return this.stores.invitations.clubsFor(holders, this.services.limits.clubsPerPlayer)
  }

  /** The player's clubs, each with this year's place and games of the first of their people to join. */
  async summariesOf(player: Player) {
    const summaries = []
    for (const club of await this.stores.clubs.of(player.holders)) {
      const { members, own, organiser } = await visitOf(this.stores, club, player)
      await this.organisers.noteVisit({ club, organiser })
      const year = monthOf(this.services.clock.now(), club.time_zone).slice(0, 4)
      const totals = await this.stores.totals.inPeriods(club.code, [year])
      const standings = standingsOf(members, totals, year)
      const line = standings.find(({ member }) => member === own[0]?.counts_as)
      const rank = line?.games ? rankOf(standings, line) : null
      summaries.push({ code: club.code, name: club.name, rank, games: line?.games ?? 0 })
    }
    return summaries
  }

  /** Gives the same club again for the same `id`. */
  async create(player: Player, sent: CreateClub): Promise<ClubRow | Refusal> {
    const { clubs } = this.stores
    const { limits, clock } = this.services
    const name = nameWithin(sent.name, MAX_CLUB_NAME)
    if (!name) return badClubName()
    const request = sent.id ? fingerprint(`${player.device} ${sent.id}`) : null
    // A browser may name a zone that is newer than this server's list.
    const time_zone = sent.timeZone && isTimeZone(sent.timeZone) ? sent.timeZone : 'UTC'
    for (;;) {
      const joined = await clubs.of(player.holders)
      const made = request ? joined.find((it) => it.request === request) : undefined
      if (made) return made
      if (joined.length >= limits.clubsPerPlayer) return tooManyClubs(limits)
      const drawn = { code: drawClubCode(), invite: drawInvite(), created_at: clock.now() }
      const named = { name, named_after: sent.namedAfterMaker ? MAKER : null }
      const fresh = { rule_sets: '[]', recount: null, organised_until: null }
      const club = { ...drawn, ...named, ...fresh, time_zone, maker: player.id, request }
      if (await clubs.add(club)) {
        await this.organisers.noteVisit({ club, organiser: true })
        return club
      }
      const twin = request && (await clubs.madeBy(request))
      if (twin) return (await this.roleOf(twin.code, player)) ? twin : refusal('not_member')
    }
  }

  /**
   * The player's role is checked while the club is locked, so nobody acts on one that has just gone.
   * It answers once the standings have followed.
   */
  async change<T>(
    code: string,
    player: Player,
    needed: Role | null,
    change: Change<T>,
  ): Promise<T | Refusal> {
    const done = await this.stores.change(clubCodeOf(code), async (stores, club) => {
      const visit = await visitOf(stores, club, player)
      return { outcome: (needed && refusalOf(visit, needed)) ?? (await change(stores, visit)) }
    })
    await this.recounts.finish(clubCodeOf(code))
    return done ? done.outcome : refusal('club_not_found')
  }

  async join(code: string, player: Player, sent: JoinClub): Promise<{ id: string } | Refusal> {
    const { limits, clock } = this.services
    const joiner = await this.joinerOf(player, sent)
    if ('code' in joiner) return joiner
    return this.change(code, player, null, join(joiner, sent, { now: clock.now(), limits }))
  }

  /** Asks to be counted as the member of this name. */
  async claim(code: string, player: Player, sent: JoinClub): Promise<MemberClaim | Refusal> {
    const joiner = await this.joinerOf(player, sent)
    if ('code' in joiner) return joiner
    return this.change(code, player, null, makeClaim(joiner, sent.invite, this.services.limits))
  }

  /** Brings the pictures of the player's people up to date. The end of each of their games does too. */
  async refreshLooks({ player, own }: Visit): Promise<void> {
    for (const member of own) {
      const { look } = await this.services.players.personFor(player, member)
      if (!look || (look.emoji === member.emoji && look.colour === member.colour)) continue
      Object.assign(member, look)
      // A picture is no reason to refuse a page while the disk is full.
      await this.stores.members.update(member.id, look).catch(() => undefined)
    }
  }

  /** Deletes a club. False if there is none. */
  async close(code: string): Promise<boolean> {
    const closed = await this.stores.change(clubCodeOf(code), (stores, club) =>
      this.delete(stores, club),
    )
    return closed !== null
  }

  /** Deletes a club unless someone has joined it. */
  async closeIfEmpty(code: string): Promise<void> {
    await this.stores.change(code, async (stores, club) => {
      if ((await stores.members.all(code)).length === 0) await this.delete(stores, club)
    })
  }

  /** Within a change to the club. */
  async delete(stores: ClubStores, { code }: ClubRow): Promise<void> {
    for (const effectFor of this.closings) await stores.apply(effectFor(code))
    await stores.clubs.delete(code)
  }

  private async joinerOf(player: Player, sent: JoinClub) {
    const name = nameWithin(sent.name, MAX_NAME_GRAPHEMES)
    if (!name) return refusal('invalid_name', `A name needs 1 to ${MAX_NAME_GRAPHEMES} characters.`)
    const { person = personNamed(name), look } = await this.services.players.personFor(player, {
      person: sent.person,
      name,
    })
    return { person, name, emoji: look?.emoji ?? null, colour: look?.colour ?? null }
  }

  private async erase({ holders }: Player): Promise<void> {
    for (const code of await clubsKnowing(this.stores, holders)) {
      await this.stores.change(code, async (stores, club) => {
        const context = { now: this.services.clock.now(), parting: this.parting }
        const lives = await eraseFrom(stores, club, holders, context)
        if (!lives) await this.delete(stores, club)
      })
    }
  }
}

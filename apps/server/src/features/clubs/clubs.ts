import {
  MAX_CLUB_NAME,
  refusal,
  type CreateClub,
  type JoinClub,
  type Refusal,
} from '@tenk/protocol'
import { MAX_NAME_GRAPHEMES } from '@tenk/rules'
import type { Asker } from '../../http/router.ts'
import { fingerprint } from '../../lib/fingerprint.ts'
import { orRefuse, Refused } from '../../lib/refused.ts'
import type { RoomLookup } from '../../rooms/lookup.ts'
import type { Room } from '../../rooms/room.ts'
import type { Services } from '../services.ts'
import type { Player, Players, Who } from '../players/players.ts'
import { ClubStores } from './store/index.ts'
import { MAKER, type ClubRow } from './store/tables.ts'
import type { Effect } from '../../store/tables.ts'
import {
  isOf,
  refusalOf,
  roleIn,
  accessOf,
  type Change,
  type ClubCall,
  type Role,
  type ClubAccess,
} from './access.ts'
import { countInCommit, recountPlace } from './counting.ts'
import { Imports } from './imports.ts'
import { join, tooManyClubs, type Joiner } from './joining.ts'
import type { HandOver, MemberContext, Parting } from './members.ts'
import { isTimeZone, monthOf } from './months.ts'
import { clubCodeOf, drawClubCode, drawInvite, nameWithin } from './names.ts'
import { Organisers } from './organisers.ts'
import { deviceGone, eraseFrom, exportClubs, moveMemberships, unnameInvitations } from './people.ts'
import { Recounts } from './recount.ts'
import { badClubName } from './settings.ts'
import { freeTables, partings } from './table-jobs.ts'
import { rankOf, standingsOf } from './views.ts'

interface Needs extends Pick<
  Services,
  'limits' | 'clock' | 'store' | 'scheduler' | 'rooms' | 'broadcast'
> {
  players: Players
  lookup: RoomLookup
}

/** What another feature keeps under a club's code and its members' ids. Each is part of the club's commit. */
interface ClubData {
  close(club: string): Effect
  handOver: HandOver
}

/** Families and circles of friends, with their members, games and standings. */
export class Clubs {
  readonly stores: ClubStores
  readonly organisers: Organisers
  readonly recounts: Recounts
  readonly imports: Imports
  private readonly parting: Parting
  private readonly freeTables: (club: string) => Effect
  private readonly kept: ClubData[] = []

  constructor(private readonly services: Needs) {
    const { store, rooms, players } = services
    this.stores = store.part(ClubStores)
    this.organisers = new Organisers(services)
    this.recounts = new Recounts(services)
    this.imports = new Imports(this, services)
    this.parting = partings(services)
    this.freeTables = freeTables(services)
    rooms.onCommit(countInCommit(this.organisers, services.scheduler))
    rooms.onCommit(unnameInvitations)
    players.onDeviceGone((gone) => deviceGone(gone, this.parting))
    players.keep({
      name: 'clubs',
      export: (player) => exportClubs(this.stores, player.id),
      erase: (who) => this.erase(who),
      move: (from, into, { leaves }) => moveMemberships(from, into, leaves, this.context()),
    })
  }

  keep(data: ClubData): void {
    this.kept.push(data)
  }

  context(): MemberContext {
    const handOver: HandOver = (which) => async (transaction) => {
      for (const data of this.kept) await data.handOver(which)(transaction)
    }
    return { now: this.services.clock.now(), parting: this.parting, handOver }
  }

  /** For the commit that gives a place in a game to another person. */
  recountPlace(game: string, place: number): Effect {
    return recountPlace(game, place, this.context().handOver)
  }

  find(code: string): Promise<ClubRow | undefined> {
    return this.stores.clubs.find(clubCodeOf(code))
  }

  /** Undefined if there is no such club. It does not say that the player may look inside. */
  async access(code: string, player: Player): Promise<ClubAccess | undefined> {
    const club = await this.find(code)
    const access = club && (await accessOf(this.stores, club, player.id))
    if (access) await this.organisers.noteVisit(access)
    return access
  }

  /** Refuses a player who has not this role in the club. */
  async enter({ token, params }: ClubCall, needed: Role): Promise<ClubAccess> {
    const access = await this.access(params.code, await this.services.players.of(token))
    if (!access) throw new Refused('club_not_found')
    return orRefuse(refusalOf(access, needed) ?? access)
  }

  /** A private table is open to its key, to those who have a claim there, and to its club's members. */
  async findRoom({ token, address, key }: Asker, typedCode: string) {
    const player = token ? await this.services.players.of(token) : null
    return this.services.lookup.find(typedCode, address, {
      playerId: player?.id ?? null,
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
    const access = await this.access(code, player)
    return access ? roleIn(access) : null
  }

  /** The present members, the longest-standing first. */
  async members(code: string) {
    return (await this.stores.members.current(code)).map((member) => {
      const { id, name, holder, person, emoji, colour, organiser, counts_as } = member
      const mergedInto = counts_as === id ? null : counts_as
      return { id, name, holder, person, emoji, colour, organiser: organiser === 1, mergedInto }
    })
  }

  async clubsOf({ id }: Player): Promise<{ code: string; name: string }[]> {
    return (await this.stores.clubs.of(id)).map(({ code, name }) => ({ code, name }))
  }

  /** The clubs that have invited this person, or any of the player's. */
  invitationsOf({ id }: Player, person?: string): Promise<{ code: string; name: string }[]> {
    const { clubsPerPlayer } = this.services.limits
    return this.stores.invitations.clubsFor({ playerId: id, person }, clubsPerPlayer)
  }

  /** A person's clubs, or all the player's, each with this year's place and games of the first to join. */
  async summariesOf(player: Player, person?: string) {
    const summaries = []
    for (const club of await this.stores.clubs.of(player.id)) {
      const { members, own, organiser } = await accessOf(this.stores, club, player.id)
      await this.organisers.noteVisit({ club, organiser })
      const member = own.find(isOf({ playerId: player.id, person }))
      // A club that none of them has joined is its maker's.
      if (!member && own.length > 0) continue
      const year = monthOf(this.services.clock.now(), club.time_zone).slice(0, 4)
      const totals = await this.stores.totals.inPeriods(club.code, [year])
      const standings = standingsOf(members, totals, year)
      const line = standings.find((it) => it.member === member?.counts_as)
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
      const joined = await clubs.of(player.id)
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
    player: Pick<Player, 'id'>,
    needed: Role | null,
    change: Change<T>,
  ): Promise<T | Refusal> {
    const done = await this.stores.change(clubCodeOf(code), async (stores, club) => {
      const access = await accessOf(stores, club, player.id)
      return { outcome: (needed && refusalOf(access, needed)) ?? (await change(stores, access)) }
    })
    await this.recounts.finish(clubCodeOf(code))
    return done ? done.outcome : refusal('club_not_found')
  }

  async join(code: string, player: Player, sent: JoinClub): Promise<{ id: string } | Refusal> {
    const { limits, clock } = this.services
    const joiner = await this.joinerOf(player, sent)
    return this.change(code, player, null, join(joiner, sent, { now: clock.now(), limits }))
  }

  /** Who is meant by a request to join. Call it outside any transaction. */
  async joinerOf(player: Player, sent: JoinClub): Promise<Joiner> {
    const name = nameWithin(sent.name, MAX_NAME_GRAPHEMES)
    if (!name)
      throw new Refused('invalid_name', `A name needs 1 to ${MAX_NAME_GRAPHEMES} characters.`)
    const wanted = { person: sent.person, name }
    const { person, look } = await this.services.players.personFor(player, wanted)
    return { person, name, emoji: look?.emoji ?? null, colour: look?.colour ?? null }
  }

  /** Brings the pictures of the player's people up to date. The end of each of their games does too. */
  async refreshLooks({ playerId, own }: ClubAccess): Promise<void> {
    const { people } = await this.services.players.profile({ id: playerId })
    for (const member of own) {
      const look = people.find(({ id }) => id === member.person)?.look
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
    await this.freeTables(code)(stores.db)
    for (const data of this.kept) await data.close(code)(stores.db)
    await stores.clubs.delete(code)
  }

  private async erase(who: Who): Promise<void> {
    for (const code of await this.stores.clubs.knowing([who.playerId])) {
      await this.stores.change(code, async (stores, club) => {
        if (!(await eraseFrom(stores, club, who, this.context()))) await this.delete(stores, club)
      })
    }
  }
}

// Earlier releases kept a profile as JSON, and knew anyone else only by the hash of a name. Every id
// stays as it is, so no result, seat or membership is rewritten.
import type { Profile } from '@tenk/protocol'
import { madeUpName } from '@tenk/rules'
import { sql } from 'kysely'
import { storedState } from '../features/players/export.ts'
import { PlayerStore } from '../features/players/store/player-store.ts'
import type { PersonRow } from '../features/players/store/tables.ts'
import { fingerprint, personNamed } from '../lib/fingerprint.ts'
import { summaryIn } from '../rooms/indexing/listing.ts'
import { peopleAt, personAt } from '../rooms/state/seats.ts'
import type { Store } from '../store/store.ts'
import type { Database, Effect } from '../store/tables.ts'

declare module '../store/tables.ts' {
  interface Tables {
    /** A `StoredProfile`, until this step has made people of it. */
    profiles: { player: string; profile: string }
  }
}

type StoredProfile = Pick<Profile, 'name' | 'look' | 'people'>
type Found = Pick<Profile['people'][number], 'id' | 'name'> & { look?: Profile['look'] }

const HELD_IN = [
  'seats',
  'result_players',
  'club_members',
  'club_invitations',
  'daily_games',
] as const
const SEATS_PER_READ = 200

/** Reads what each id holds, in the order of the ids. */
export class StoredPeople {
  constructor(private readonly db: Database) {}

  async ids(after: string, count: number): Promise<string[]> {
    const rows = await this.idsAfter(after, count).orderBy('id').limit(count).execute()
    return rows.map(({ id }) => id)
  }

  async countLeft(after: string): Promise<number> {
    const ids = this.db.selectFrom(this.idsAfter(after).as('ids'))
    return Number((await ids.select(sql`count(*)`.as('n')).executeTakeFirstOrThrow()).n)
  }

  async profile(player: string): Promise<StoredProfile> {
    const rows = this.db.selectFrom('profiles').select('profile').where('player', '=', player)
    const row = await rows.executeTakeFirst()
    return row ? (JSON.parse(row.profile) as StoredProfile) : { name: '', look: null, people: [] }
  }

  /** The tables where they sit, those in play and the latest first. */
  async *listings(holder: string) {
    const all = this.db
      .selectFrom('seats')
      .innerJoin('listings', 'listings.room', 'seats.room')
      .select(['seats.room', 'summary'])
      .where('holder', '=', holder)
      .where('state', 'in', ['playing', 'waiting'])
      .orderBy(sql`state, put_away, alone, seats.changed_at desc, seats.room`)
      .limit(SEATS_PER_READ)
    for (let offset = 0; ; offset += SEATS_PER_READ) {
      const page = await all.offset(offset).execute()
      yield* page
      if (page.length < SEATS_PER_READ) return
    }
  }

  /** The members first, and then each person with the name of their last game. */
  async others(holder: string): Promise<Found[]> {
    const { rows } = await sql<Found>`
      select id, name from (
        select person as id, name, 1 as rank, joined_at as at from club_members where holder = ${holder}
        union all select person, name, 2, -ended_at from (
          select person, name, ended_at,
            row_number() over (partition by person order by ended_at desc) as nth
          from result_players where holder = ${holder}) played where nth = 1
        union all select person, name, 3, 0 from club_invitations where holder = ${holder}
        union all select distinct person, '', 4, 0 from daily_games where holder = ${holder}
      ) found where id <> '' order by rank, at`.execute(this.db)
    return rows
  }

  private idsAfter(after: string, count?: number) {
    const from = (table: (typeof HELD_IN)[number] | 'profiles', column: string) => {
      const id = sql.ref<string>(column)
      const all = this.db.selectFrom(table).select(id.as('id')).distinct().where(id, '>', after)
      const some = count ? all.orderBy('id').limit(count) : all
      return this.db.selectFrom(some.as('some_ids')).select('id')
    }
    const held = HELD_IN.map((table) => from(table, 'holder'))
    return held.reduce((all, ids) => all.union(ids), from('profiles', 'player'))
  }
}

/** The main person first. Their id may have stayed with someone who was renamed, and then they get another. */
function listedIn(player: string, { name, look, people }: StoredProfile): Found[] {
  if (name === '') return people
  const hash = personNamed(name)
  const isTaken = people.some(({ id }) => id === hash)
  const id =
    people.find((person) => personNamed(person.name) === hash)?.id ??
    (isTaken ? fingerprint(`main ${player}`) : hash)
  return [{ id, name, look }, ...people]
}

/** Gives the effect that saves the people of one id, which may be a former one of its player. */
export async function readPeople(store: Store, holder: string): Promise<Effect> {
  const stored = store.part(StoredPeople)
  const player = await store.part(PlayerStore).devices.playerOf(holder)
  const dropProfile: Effect = (db) =>
    db.deleteFrom('profiles').where('player', '=', holder).execute()
  if (player === null) return dropProfile

  const profile = await stored.profile(player)
  const found = new Map<string, Found>()
  const note = (people: Found[]) => {
    for (const person of people) if (!found.has(person.id)) found.set(person.id, person)
  }
  // A player who had given no name went by that of a seat, or else of a membership.
  if (profile.name !== '') note(listedIn(player, profile))
  for await (const listing of stored.listings(holder)) {
    const own = summaryIn(listing).seats.filter(({ playerId }) => playerId === holder)
    if (own.every(({ name }) => found.has(personNamed(name)))) continue
    const state = await storedState(store, listing.room)
    const seats = state ? peopleAt(state.table).filter(({ playerId }) => playerId === holder) : []
    const people = seats.map((seat) => ({ id: personAt(seat), name: seat.name }))
    note(people.map((person) => profile.people.find(({ id }) => id === person.id) ?? person))
  }
  const others = await stored.others(holder)
  note(others.map((person) => profile.people.find(({ id }) => id === person.id) ?? person))
  note(profile.people)
  const isOnlyLook = found.size === 0 && profile.look !== null
  if (isOnlyLook) note([{ id: fingerprint(`main ${player}`), name: '' }])

  const rows = [...found.values()].map(({ id, name, look }, at): PersonRow => {
    const isUnnamedMain = at === 0 && profile.name === ''
    const { emoji = null, colour = null } = look ?? (isUnnamedMain ? profile.look : null) ?? {}
    // What a former id holds comes behind the player's own, whichever is read first.
    const place = holder === player ? at : at + 1_000_000
    const label = isUnnamedMain && madeUpName(name) ? '' : name
    return { player, id, name: label, emoji, colour, place, hidden: Number(isOnlyLook) }
  })
  return async (db) => {
    const { people } = new PlayerStore(db)
    const known = holder === player ? [] : await people.of(player)
    for (const row of rows) if (!known.some(({ id }) => id === row.id)) await people.save(row)
    await dropProfile(db)
  }
}

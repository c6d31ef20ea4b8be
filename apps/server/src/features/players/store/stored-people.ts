import type { Profile } from '@tenk/protocol'
import { sql } from 'kysely'
import type { Database } from '../../../store/tables.ts'

declare module '../../../store/tables.ts' {
  interface Tables {
    /** A `StoredProfile`, until the update has made people of it. */
    profiles: { player: string; profile: string }
  }
}

export type StoredProfile = Pick<Profile, 'name' | 'look' | 'people'>
export type Found = Pick<Profile['people'][number], 'id' | 'name'> & { look?: Profile['look'] }

const HELD_IN = [
  'seats',
  'result_players',
  'club_members',
  'club_invitations',
  'daily_games',
] as const
const SEATS_PER_READ = 200

/** Reads what each id holds from an earlier release, in the order of the ids. */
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

// What each person's results add up to, so that reading it costs the same however many there are.
import { sql, type Expression, type SqlBool } from 'kysely'
import type { Database, Tables } from './tables.ts'

type Total = Tables['person_totals']

const ROWS_PER_STATEMENT = 500
const SUMS = ['games', 'wins', 'losses', 'choices', 'best_choices'] as const
const ADDED_UP = Object.fromEntries(
  SUMS.map((name) => [name, sql.raw<number>(`person_totals.${name} + excluded.${name}`)]),
)

/** Someone who has several places in a game played it once, and won it only if it had anyone else. */
const totalsIn = (games: Expression<SqlBool>) => sql<Total>`
  select holder, person, kind,
    ${sql.raw(SUMS.map((name) => `cast(coalesce(sum(${name}), 0) as integer) as ${name}`).join())}
  from (
    select own.holder, own.person, 1 as games,
      max(case when results.kind = 'pad' then 'pad'
        when third.game is null and other.bot is not null
          and own.head_start is null and other.head_start is null then other.bot
        else 'other' end) as kind,
      case when count(*) < (select count(*) from result_players where game = own.game)
        then max(own.won) else 0 end as wins,
      min(case when third.game is null then coalesce(other.won, 0) else 0 end) as losses,
      sum(own.choices) as choices, sum(own.best_choices) as best_choices
    from (select * from result_players where ${games}) own
    left join results on results.game = own.game
    left join result_players other
      on other.game = own.game and other.place = case when own.place = 0 then 1 else 0 end
    left join result_players third on third.game = own.game and third.place = 2
    group by own.game, own.holder, own.person
  ) played
  where holder is not null and person is not null
  group by holder, person, kind`

/** How the totals are to change. Only those that end up different are written, and so locked. */
export class TotalsChange {
  private readonly changes = new Map<string, Total>()

  constructor(private readonly db: Database) {}

  /** Notes that these games, as they are stored now, are to be added or taken off. */
  async count(games: Expression<SqlBool>, sign: 1 | -1): Promise<void> {
    for (const row of (await totalsIn(games).execute(this.db)).rows) {
      const key = [row.holder, row.person, row.kind].join(' ')
      for (const name of SUMS) row[name] = sign * row[name] + (this.changes.get(key)?.[name] ?? 0)
      this.changes.set(key, row)
    }
  }

  /** It goes in the order of the keys, so that two games of the same people do not wait for each other. */
  async save(): Promise<void> {
    const all = [...this.changes]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([, row]) => (SUMS.some((name) => row[name] !== 0) ? [row] : []))
    for (let from = 0; from < all.length; from += ROWS_PER_STATEMENT) {
      await this.db
        .insertInto('person_totals')
        .values(all.slice(from, from + ROWS_PER_STATEMENT))
        .onConflict((it) => it.columns(['holder', 'person', 'kind']).doUpdateSet(ADDED_UP))
        .execute()
    }
    // Nothing stays under the id of someone who has no games left.
    const holders = [...new Set(all.filter(({ games }) => games < 0).map(({ holder }) => holder))]
    if (holders.length === 0) return
    const theirs = this.db.deleteFrom('person_totals').where('holder', 'in', holders)
    await theirs.where('games', '=', 0).execute()
  }
}

/** Counts everyone's results afresh. */
export async function recountPeople(db: Database): Promise<void> {
  await db.deleteFrom('person_totals').execute()
  await sql`insert into person_totals (holder, person, kind, ${sql.raw(SUMS.join())})
    ${totalsIn(sql`1 = 1`)}`.execute(db)
}

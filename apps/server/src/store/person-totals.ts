// What each person's results add up to, so that reading it costs the same however many there are.
import { sql, type Expression, type SqlBool } from 'kysely'
import type { Database } from './tables.ts'

const SUMS = ['games', 'wins', 'losses', 'choices', 'best_choices']
const ADDED_UP = SUMS.map((name) => `${name} = person_totals.${name} + excluded.${name}`)

/**
 * Adds these rows of `result_players` to the totals, or takes them off. Totals are locked in the order
 * of their keys, so that two games of the same people do not wait for each other for ever.
 */
export async function sumUp(db: Database, which: Expression<SqlBool>, sign: 1 | -1): Promise<void> {
  const times = sql.lit(sign)
  await sql`
    insert into person_totals (holder, person, kind, ${sql.raw(SUMS.join())})
    select holder, person, kind, ${times} * count(*), ${times} * sum(won), ${times} * sum(lost),
      ${times} * coalesce(sum(choices), 0), ${times} * coalesce(sum(best_choices), 0)
    from (
      select own.holder, own.person, own.choices, own.best_choices,
        case when results.kind = 'pad' then 'pad'
          when third.game is null and other.bot is not null
            and own.head_start is null and other.head_start is null then other.bot
          else 'other' end as kind,
        case when other.game is null then 0 else own.won end as won,
        case when third.game is null then coalesce(other.won, 0) else 0 end as lost
      from (select * from result_players where ${which}) own
      left join results on results.game = own.game
      left join result_players other
        on other.game = own.game and other.place = case when own.place = 0 then 1 else 0 end
      left join result_players third on third.game = own.game and third.place = 2
    ) places
    where holder is not null and person is not null
    group by holder, person, kind
    order by holder, person, kind
    on conflict (holder, person, kind) do update set ${sql.raw(ADDED_UP.join())}`.execute(db)
}

/** Counts everyone's results afresh. */
export async function recountPeople(db: Database): Promise<void> {
  await db.deleteFrom('person_totals').execute()
  await sumUp(db, sql`1 = 1`, 1)
}

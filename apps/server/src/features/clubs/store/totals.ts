import { sql } from 'kysely'
import type { Database } from '../../../store/tables.ts'
import { RunStore } from './runs.ts'
import type { PairRow, TotalRow } from './tables.ts'

/** It divides by every number of players from 1 to 10, so fair shares add up without rounding. */
export const SHARES_PER_GAME = 2520
/** Beyond any score: a winner finishes ahead of everyone, and someone who quit or was away behind. */
const FAR = sql.lit(1_000_000_000)

/** One line for each counted game and each member in it. Members who were merged share theirs. */
const linesOf = (games: string[]) => sql`
  with lines as (
    select club_games.club, club_games.game, club_games.month, p.line as member,
      max(p.won) as won,
      max(case when p.won = 1 then ${FAR} when p.quit + p.away > 0 then -${FAR}
        when p.unscored is null then p.score end) as finish,
      count(*) * ${sql.lit(SHARES_PER_GAME)} / club_games.players as shares,
      coalesce(sum(p.choices), 0) as choices,
      coalesce(sum(p.best_choices), 0) as best_choices
    from club_games
    join club_players p on p.game = club_games.game
    where club_games.game in (${sql.join(games)}) and club_games.counted = 1 and p.line is not null
    group by club_games.club, club_games.game, club_games.month, club_games.players, p.line
  )`

const addedUp = (table: string, columns: string[]) =>
  sql.raw(columns.map((name) => `${name} = ${table}.${name} + excluded.${name}`).join())

/**
 * A club's standings and head-to-head scores. They are sums over its games, and are kept in step
 * with them while the club is locked, so that reading them costs the same however many there are.
 * Each game's rows say which month and lines have it, so it can be taken out whatever has changed since.
 */
export class TotalStore {
  constructor(private readonly db: Database) {}

  /** Adds games that are not in the totals, if they count. */
  async add(games: string[]): Promise<void> {
    await this.judge(games)
    await this.sum(games, 1)
    await new RunStore(this.db).forgetIfReached(games)
  }

  /** Makes a change to a few games, which may delete them, and has the totals follow. */
  async around(games: string[], change: () => Promise<unknown>): Promise<void> {
    if (games.length === 0) return
    await new RunStore(this.db).forgetIfReached(games)
    await this.sum(games, -1)
    await change()
    await this.add(games)
  }

  /** As `around`, for a change to a game's figures. They may come late, and alter no run of wins. */
  async aroundFigures(game: string, change: () => Promise<unknown>): Promise<void> {
    await this.sum([game], -1)
    await change()
    await this.sum([game], 1)
  }

  async dropEmpty(club: string): Promise<void> {
    for (const table of ['club_totals', 'club_pairs'] as const) {
      await this.db.deleteFrom(table).where('club', '=', club).where('games', '=', 0).execute()
    }
  }

  inPeriods(club: string, periods: string[]): Promise<TotalRow[]> {
    return this.ofClub(club).where('period', 'in', periods).execute()
  }

  inAllPeriods(club: string): Promise<TotalRow[]> {
    return this.ofClub(club).execute()
  }

  rivalsOf(club: string, member: string): Promise<PairRow[]> {
    return this.db
      .selectFrom('club_pairs')
      .selectAll()
      .where((where) => where.and({ club, member }))
      .where('games', '>', 0)
      .orderBy('games', 'desc')
      .orderBy('rival')
      .execute()
  }

  private ofClub(club: string) {
    const totals = this.db.selectFrom('club_totals').selectAll()
    return totals.where('club', '=', club).where('games', '>', 0)
  }

  /** A game counts if it has a winner, at least two members played it themselves, and it is not left out. */
  private async judge(games: string[]): Promise<void> {
    const theirs = sql`game in (${sql.join(games)})`
    const line = sql`(select counts_as from club_members where id = club_players.member)`
    await sql`update club_players set line = ${line}
      where ${theirs} and coalesce(line, '') <> ${line}`.execute(this.db)
    const members = sql`select count(distinct line) from club_players
      where game = club_games.game and away = 0`
    const counts = sql`
      case when margin is not null and left_out = 0 and (${members}) >= 2 then 1 else 0 end`
    await sql`update club_games set counted = ${counts}
      where ${theirs} and counted <> ${counts}`.execute(this.db)
  }

  private async sum(games: string[], sign: 1 | -1): Promise<void> {
    const times = sql.lit(sign)
    await sql`${linesOf(games)}
      insert into club_totals (club, period, member, games, wins, shares, choices, best_choices)
      select club, period, member, ${times} * count(*), ${times} * sum(won), ${times} * sum(shares),
        ${times} * sum(choices), ${times} * sum(best_choices)
      from (
        select month as period, lines.* from lines
        union all select substr(month, 1, 4), lines.* from lines
        union all select 'all', lines.* from lines
      ) as periods
      group by club, period, member
      on conflict (club, period, member) do update
      set ${addedUp('club_totals', ['games', 'wins', 'shares', 'choices', 'best_choices'])}
    `.execute(this.db)
    await sql`${linesOf(games)}
      insert into club_pairs (club, member, rival, games, ahead, behind)
      select a.club, a.member, b.member, ${times} * count(*),
        ${times} * sum(case when a.won > b.won or a.finish > b.finish then 1 else 0 end),
        ${times} * sum(case when a.won < b.won or a.finish < b.finish then 1 else 0 end)
      from lines a join lines b on b.game = a.game and b.member <> a.member
      group by a.club, a.member, b.member
      on conflict (club, member, rival) do update
      set ${addedUp('club_pairs', ['games', 'ahead', 'behind'])}
    `.execute(this.db)
  }
}

import { sql, type Kysely } from 'kysely'
import { key, required, zero } from './columns.ts'

const HELD_IN = ['seats', 'result_players', 'club_members', 'club_invitations', 'daily_games']
const DAILY_COLUMNS = 'game, room, holder, date, person, started_at, ended, finished, turns, score'

/** Sets a job for each linked id that still holds something. */
async function queueMoves(db: Kysely<unknown>): Promise<void> {
  const holds = [
    ...HELD_IN.map((table) => `exists (select 1 from ${table} t where t.holder = holders.holder)`),
    'exists (select 1 from clubs where maker = holders.holder)',
  ]
  await sql`insert into jobs (kind, key, due_at, mark, running, attempts, data)
    select 'move-holder', holder, 0, '', 0, 0, '' from holders
    where player <> '' and (${sql.raw(holds.join(' or '))})`.execute(db)
}

/** SQLite cannot drop a constraint, so the table is made again. */
async function allowSecondDailyGames(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('daily_games').renameTo('earlier_daily_games').execute()
  await db.schema
    .createTable('daily_games')
    .addColumn('game', 'text', key)
    .addColumn('room', 'text', required)
    .addColumn('holder', 'text', required)
    .addColumn('date', 'text', required)
    .addColumn('person', 'text', required)
    .addColumn('started_at', 'double precision', required)
    .addColumn('ended', 'integer', zero)
    .addColumn('finished', 'integer', zero)
    .addColumn('turns', 'integer', zero)
    .addColumn('score', 'integer', zero)
    .addColumn('counts', 'integer', (column) => required(column).defaultTo(1))
    .execute()
  for (const statement of [
    `insert into daily_games (${DAILY_COLUMNS}) select ${DAILY_COLUMNS} from earlier_daily_games`,
    'drop table earlier_daily_games',
    'create index daily_games_by_date on daily_games (date, ended, game)',
    'create index daily_games_by_holder on daily_games (holder, date)',
    'create unique index daily_games_once on daily_games (holder, date) where counts = 1',
  ]) {
    await sql.raw(statement).execute(db)
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await queueMoves(db)
  await allowSecondDailyGames(db)
}

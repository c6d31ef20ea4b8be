import { sql, type Kysely } from 'kysely'
import { recountPeople } from '../person-totals.ts'
import type { Database } from '../tables.ts'
import { key, required } from './columns.ts'

/** Each record's index ends in the time, since any number of games may share the best value. */
const STATEMENTS = [
  'drop index club_games_by_margin',
  'drop index club_players_by_score',
  'drop index club_players_by_best_turn',
  'drop index club_players_by_turns',
  'update club_players set ended_at = (select ended_at from club_games where game = club_players.game)',
  'create index club_games_by_margin on club_games (club, margin desc, ended_at)',
  'create index club_players_by_score on club_players (club, score desc, ended_at)',
  'create index club_players_by_best_turn on club_players (club, best_turn desc, ended_at)',
  'create index club_players_by_turns on club_players (club, turns, ended_at) where won = 1 and score >= 10000',
  // PostgreSQL would read all results to find the few games that are left out of the records.
  'create index result_players_with_head_start on result_players (game) where head_start > 0',
  'create index result_players_by_person on result_players (holder, person, ended_at, game) where holder is not null',
  // Without all that is read of it, SQLite would pass this index over for the one above.
  'drop index result_players_for_skill',
  'create index result_players_for_skill on result_players (holder, person, ended_at, game, given_away, habits) where given_away is not null',
  'create index result_players_by_best_turn on result_players (holder, person, best_turn) where best_turn is not null',
]

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db
  await schema
    .createTable('person_totals')
    .addColumn('holder', 'text', required)
    .addColumn('person', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('games', 'integer', required)
    .addColumn('wins', 'integer', required)
    .addColumn('losses', 'integer', required)
    .addColumn('choices', 'integer', required)
    .addColumn('best_choices', 'integer', required)
    .addPrimaryKeyConstraint('person_totals_key', ['holder', 'person', 'kind'])
    .execute()
  await schema
    .createTable('club_runs')
    .addColumn('club', 'text', key)
    .addColumn('ended_at', 'double precision', required)
    .addColumn('game', 'text', required)
    .addColumn('runs', 'text', required)
    .execute()
  await schema.alterTable('club_players').addColumn('ended_at', 'double precision').execute()
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db)
  await recountPeople(db as Database)
}

import { sql, type Kysely } from 'kysely'
import { key, required, zero } from './columns.ts'

async function createClubs({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('clubs')
    .addColumn('code', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('invite', 'text', required)
    .addColumn('time_zone', 'text', required)
    .addColumn('created_at', 'double precision', required)
    .addColumn('maker', 'text')
    .addColumn('request', 'text', (column) => column.unique())
    .addColumn('rule_sets', 'text', required)
    .execute()
  await schema
    .createTable('club_members')
    .addColumn('id', 'text', key)
    .addColumn('club', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('holder', 'text')
    .addColumn('person', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('emoji', 'text')
    .addColumn('colour', 'text')
    .addColumn('organiser', 'integer', zero)
    .addColumn('counts_as', 'text', required)
    .addColumn('joined_at', 'double precision', required)
    .addColumn('left_at', 'double precision')
    .execute()
  await schema
    .createTable('club_invitations')
    .addColumn('holder', 'text', required)
    .addColumn('club', 'text', required)
    .addColumn('person', 'text', required)
    .addColumn('name', 'text', required)
    .addPrimaryKeyConstraint('club_invitations_key', ['holder', 'club', 'person'])
    .execute()
}

async function createGames({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('club_games')
    .addColumn('game', 'text', key)
    .addColumn('club', 'text', required)
    .addColumn('ended_at', 'double precision', required)
    .addColumn('month', 'text', required)
    .addColumn('players', 'integer', required)
    .addColumn('margin', 'integer')
    .addColumn('counted', 'integer', required)
    .addColumn('real_dice', 'integer', required)
    .addColumn('added_by', 'text')
    .execute()
  await schema
    .createTable('club_players')
    .addColumn('game', 'text', required)
    .addColumn('place', 'integer', required)
    .addColumn('club', 'text', required)
    .addColumn('member', 'text', required)
    .addColumn('score', 'integer', required)
    .addColumn('won', 'integer', required)
    .addColumn('quit', 'integer', required)
    .addColumn('turns', 'integer')
    .addColumn('best_turn', 'integer')
    .addColumn('choices', 'integer')
    .addColumn('best_choices', 'integer')
    .addPrimaryKeyConstraint('club_players_key', ['game', 'place'])
    .execute()
}

async function createTotals({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('club_totals')
    .addColumn('club', 'text', required)
    .addColumn('period', 'text', required)
    .addColumn('member', 'text', required)
    .addColumn('games', 'integer', required)
    .addColumn('wins', 'integer', required)
    .addColumn('shares', 'integer', required)
    .addColumn('choices', 'integer', required)
    .addColumn('best_choices', 'integer', required)
    .addPrimaryKeyConstraint('club_totals_key', ['club', 'period', 'member'])
    .execute()
  await schema
    .createTable('club_pairs')
    .addColumn('club', 'text', required)
    .addColumn('member', 'text', required)
    .addColumn('rival', 'text', required)
    .addColumn('games', 'integer', required)
    .addColumn('ahead', 'integer', required)
    .addColumn('behind', 'integer', required)
    .addPrimaryKeyConstraint('club_pairs_key', ['club', 'member', 'rival'])
    .execute()
}

const INDEXES = [
  'clubs_by_maker on clubs (maker)',
  'club_members_by_club on club_members (club, number)',
  'club_members_by_holder on club_members (holder)',
  'club_invitations_by_club on club_invitations (club)',
  'club_games_by_age on club_games (club, ended_at, game)',
  'club_games_by_margin on club_games (club, margin)',
  'club_players_by_score on club_players (club, score)',
  'club_players_by_best_turn on club_players (club, best_turn)',
  'club_players_by_turns on club_players (club, turns) where won = 1 and score >= 10000',
  "listings_open_in_club on listings (club, changed_at) where club is not null and phase <> 'over'",
]

export async function up(db: Kysely<unknown>): Promise<void> {
  await createClubs(db)
  await createGames(db)
  await createTotals(db)
  for (const index of INDEXES) await sql.raw(`create index ${index}`).execute(db)
}

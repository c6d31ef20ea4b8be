import { UNDATED_BEFORE } from '@tenk/protocol'
import { sql } from 'kysely'
import { groupBy } from '../../../lib/group-by.ts'
import { deleteResults, setPlayers } from '../../../store/results.ts'
import type { Database, Tables } from '../../../store/tables.ts'
import type { ClubGameRow, ClubPlayerRow, MemberRow } from './tables.ts'

const ROWS_PER_STATEMENT = 200

export type ResultPlayer = Tables['result_players']
export type Figures = Pick<ClubPlayerRow, 'turns' | 'best_turn' | 'choices' | 'best_choices'>
/** Where a page of games ends. */
export type GameKey = Pick<ClubGameRow, 'ended_at' | 'game'>

const COPIED = [
  'game',
  'place',
  'ended_at',
  'score',
  'unscored',
  'won',
  'quit',
  'away',
  'turns',
  'best_turn',
  'choices',
  'best_choices',
] as const

function* inChunks<Row>(rows: Row[]): Generator<Row[]> {
  for (let from = 0; from < rows.length; from += ROWS_PER_STATEMENT) {
    yield rows.slice(from, from + ROWS_PER_STATEMENT)
  }
}

/** Which games are a club's, and which member played where in each. Totals are the caller's to keep. */
export class ClubGameStore {
  constructor(private readonly db: Database) {}

  find(game: string): Promise<ClubGameRow | undefined> {
    return this.db.selectFrom('club_games').selectAll().where('game', '=', game).executeTakeFirst()
  }

  async firstMonth(club: string): Promise<string | undefined> {
    const games = this.db.selectFrom('club_games').select('month').where('club', '=', club)
    const dated = games.where('ended_at', '>=', UNDATED_BEFORE)
    return (await dated.orderBy('ended_at').limit(1).executeTakeFirst())?.month
  }

  /** Leaves out the games that a club has already, and says how many were new. */
  async add(games: ClubGameRow[]): Promise<number> {
    let added = 0
    for (const chunk of inChunks(games)) {
      const insert = this.db.insertInto('club_games').values(chunk)
      const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst()
      added += Number(result.numInsertedOrUpdatedRows)
    }
    return added
  }

  async addPlayers(club: string, players: (ResultPlayer & { member: string })[]): Promise<void> {
    for (const chunk of inChunks(players)) {
      const rows = chunk.map((it) => {
        const { game, place, member, score, unscored = null, won, quit, away } = it
        const { ended_at, turns, best_turn, choices, best_choices } = it
        const figures = { turns, best_turn, choices, best_choices }
        return { game, place, ended_at, club, member, score, unscored, won, quit, away, ...figures }
      })
      const insert = this.db.insertInto('club_players').values(rows)
      await insert.onConflict((conflict) => conflict.doNothing()).execute()
    }
  }

  /** Gives a member their person's places in the club's games that are nobody's. False if there were none. */
  async takePlaces({ id, club, holder, person }: MemberRow): Promise<boolean> {
    const places = this.db
      .selectFrom('result_players as p')
      .innerJoin('club_games as g', 'g.game', 'p.game')
      .leftJoin('club_players as part', (join) =>
        join.onRef('part.game', '=', 'p.game').onRef('part.place', '=', 'p.place'),
      )
      .where('p.holder', '=', holder)
      .where('p.person', '=', person)
      .where('g.club', '=', club)
      .where('part.member', 'is', null)
      .select(COPIED.map((column) => `p.${column}` as const))
      .select(['g.club', sql<string>`cast(${id} as text)`.as('member')])
    const insert = this.db.insertInto('club_players').columns([...COPIED, 'club', 'member'])
    return (await insert.expression(places).executeTakeFirst()).numInsertedOrUpdatedRows !== 0n
  }

  async hasPlayed(club: string, member: string): Promise<boolean> {
    const parts = this.db.selectFrom('club_players').select('game').limit(1)
    return (await parts.where((where) => where.and({ club, member })).execute()).length > 0
  }

  /** Changes whose a member's places are in the games' results, or the name there. */
  async giveResults(
    club: string,
    member: string,
    to: Partial<Pick<ResultPlayer, 'holder' | 'person' | 'name'>>,
  ): Promise<void> {
    const theirs = sql`select game, place from club_players where club = ${club} and member = ${member}`
    await setPlayers(this.db, sql`(game, place) in (${theirs})`, to)
  }

  /** Makes a place nobody's, and gives the member whose it was. */
  async freePlace(game: string, place: number): Promise<string | undefined> {
    const parts = this.db.deleteFrom('club_players').where((where) => where.and({ game, place }))
    return (await parts.returning('member').executeTakeFirst())?.member
  }

  /** Who had a place, and at which table. */
  playerAt(game: string, place: number) {
    return this.db
      .selectFrom('result_players as p')
      .innerJoin('results', 'results.game', 'p.game')
      .selectAll('p')
      .select('results.room')
      .where('p.game', '=', game)
      .where('p.place', '=', place)
      .executeTakeFirst()
  }

  async setFigures(game: string, place: number, figures: Figures): Promise<void> {
    const players = this.db.updateTable('club_players').set(figures)
    await players.where((where) => where.and({ game, place })).execute()
  }

  async update(game: string, change: Partial<ClubGameRow>): Promise<void> {
    await this.db.updateTable('club_games').set(change).where('game', '=', game).execute()
  }

  /** Lets go of the games at a table that fewer than two members played, and so are in no total. */
  async release(club: string, room: string): Promise<void> {
    const atTable = this.db.selectFrom('results').select('game').where('room', '=', room)
    await this.db
      .deleteFrom('club_games')
      .where('game', 'in', atTable)
      .where('club', '=', club)
      .where(
        sql<boolean>`(select count(distinct member) from club_players
        where game = club_games.game) < 2`,
      )
      .execute()
    await this.db
      .deleteFrom('club_players')
      .where('game', 'in', atTable)
      .where(sql<boolean>`not exists (select 1 from club_games where game = club_players.game)`)
      .execute()
  }

  /** Deletes games with real dice, which are stored nowhere else. */
  async delete(games: string[]): Promise<void> {
    for (const table of ['club_players', 'club_games'] as const) {
      await this.db.deleteFrom(table).where('game', 'in', games).execute()
    }
    await deleteResults(this.db, sql`game in (${sql.join(games)})`)
  }

  /**
   * The players of a table's past games, the latest game first, each with the club that has the game.
   * Their figures wait for this transaction.
   */
  async lockResultsAt(room: string) {
    await this.db.updateTable('results').set({ room }).where('room', '=', room).execute()
    return this.db
      .selectFrom('results')
      .innerJoin('result_players as p', 'p.game', 'results.game')
      .leftJoin('club_games', 'club_games.game', 'results.game')
      .selectAll('p')
      .select('club_games.club')
      .where('results.room', '=', room)
      .orderBy('results.ended_at', 'desc')
      .execute()
  }

  /** Up to `count` of a club's games, newest first. */
  rows(club: string, count: number, before?: GameKey): Promise<ClubGameRow[]> {
    let query = this.db.selectFrom('club_games').selectAll().where('club', '=', club)
    if (before) {
      query = query.where(sql<boolean>`(ended_at, game) < (${before.ended_at}, ${before.game})`)
    }
    return query.orderBy('ended_at', 'desc').orderBy('game', 'desc').limit(count).execute()
  }

  /** As `rows`, each with its players in order. */
  async page(club: string, count: number, before?: GameKey) {
    const games = await this.rows(club, count, before)
    const players = games.length > 0 ? await this.playersIn(games.map(({ game }) => game)) : []
    const byGame = groupBy(players, ({ game }) => game)
    return games.map((game) => ({ ...game, players: byGame.get(game.game) ?? [] }))
  }

  private playersIn(games: string[]) {
    return this.db
      .selectFrom('result_players as p')
      .leftJoin('club_players as part', (join) =>
        join.onRef('part.game', '=', 'p.game').onRef('part.place', '=', 'p.place'),
      )
      .leftJoin('club_members as m', 'm.id', 'part.member')
      .leftJoin('games', 'games.id', 'p.game')
      .selectAll('p')
      .select(['m.counts_as as member', 'games.id as record'])
      .where('p.game', 'in', games)
      .orderBy('p.place')
      .execute()
  }
}

export type PagedGame = Awaited<ReturnType<ClubGameStore['page']>>[number]

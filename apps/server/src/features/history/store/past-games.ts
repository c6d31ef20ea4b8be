import { sql } from 'kysely'
import type { Database, Tables } from '../../../store/tables.ts'
import type { Who } from '../../players/players.ts'

/** A place in a list of games, which are in order of their ends and then of their ids. */
export interface GameCursor {
  ended_at: number
  game: string
}

export type PastGameRow = Tables['results'] & {
  /** Null once the record has been deleted, and for a game that never had one. */
  record: string | null
  /** Null unless it is a daily game. */
  daily_turns: number | null
  players: Pick<
    Tables['result_players'],
    'holder' | 'person' | 'name' | 'score' | 'unscored' | 'away' | 'choices'
  >[]
}

const isBefore = (cursor?: GameCursor) =>
  cursor
    ? sql<boolean>`(ended_at, game) < (${cursor.ended_at}, ${cursor.game})`
    : sql<boolean>`1 = 1`

/** Lists of ended games, newest first. A page costs the same however many there are. */
export class PastGameStore {
  constructor(private readonly db: Database) {}

  /** The games of one player, or of one of their people. */
  playedBy(
    { playerId: holder, person }: Who,
    limit: number,
    before?: GameCursor,
  ): Promise<GameCursor[]> {
    return this.db
      .selectFrom('result_players')
      .select(['ended_at', 'game'])
      .distinct()
      .where((where) => where.and({ holder, person }))
      .where(isBefore(before))
      .orderBy('ended_at', 'desc')
      .orderBy('game', 'desc')
      .limit(limit)
      .execute()
  }

  /** With `playedBy`, only the games of that player. */
  atTable(
    room: string,
    playedBy: string | null,
    limit: number,
    before?: GameCursor,
  ): Promise<GameCursor[]> {
    let games = this.db.selectFrom('results').select(['ended_at', 'game']).where('room', '=', room)
    if (playedBy) {
      const own = this.db.selectFrom('result_players').select('game').where('holder', '=', playedBy)
      games = games.where('game', 'in', own)
    }
    return games
      .where(isBefore(before))
      .orderBy('ended_at', 'desc')
      .orderBy('game', 'desc')
      .limit(limit)
      .execute()
  }

  /** In the order of `ids`. */
  async read(ids: string[]): Promise<PastGameRow[]> {
    if (ids.length === 0) return []
    const games = await this.db
      .selectFrom('results')
      .leftJoin('games', 'games.id', 'results.game')
      .leftJoin('daily_games', 'daily_games.game', 'results.game')
      .selectAll('results')
      .select(['games.id as record', 'daily_games.turns as daily_turns'])
      .where('results.game', 'in', ids)
      .execute()
    const players = await this.db
      .selectFrom('result_players')
      .select(['game', 'holder', 'person', 'name', 'score', 'unscored', 'away', 'choices'])
      .where('game', 'in', ids)
      .orderBy('game')
      .orderBy('place')
      .execute()
    return ids.flatMap((id) => {
      const game = games.find((each) => each.game === id)
      return game ? { ...game, players: players.filter((each) => each.game === id) } : []
    })
  }
}

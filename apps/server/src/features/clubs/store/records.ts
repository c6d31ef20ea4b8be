import { sql } from 'kysely'
import type { Database } from '../../../store/tables.ts'

/** A club's best in its counted games, among its present members. The first to reach it keeps it. */
export class RecordStore {
  constructor(private readonly db: Database) {}

  bestTurn(club: string) {
    const turns = this.parts(club).where('p.club', '=', club).where('p.best_turn', '>', 0)
    return this.first(turns.select('p.best_turn as value').orderBy('p.best_turn', 'desc'), 'p')
  }

  highestScore(club: string) {
    const scores = this.evenParts(club).where('p.club', '=', club).where('p.score', '>', 0)
    return this.first(scores.select('p.score as value').orderBy('p.score', 'desc'), 'p')
  }

  widestWin(club: string) {
    const wins = this.evenParts(club).where('p.won', '=', 1).where('g.margin', '>', 0)
    return this.first(wins.select('g.margin as value').orderBy('g.margin', 'desc'), 'g')
  }

  /** Only among wins with 10,000 points or more, since a lower target takes fewer turns. */
  fewestTurns(club: string) {
    const wins = this.evenParts(club)
      .where('p.club', '=', club)
      .where(sql<boolean>`p.won = 1 and p.score >= 10000`)
      .where('p.turns', '>', 0)
    return this.first(wins.select('p.turns as value').orderBy('p.turns'), 'p')
  }

  /** Those in games that nobody began with a head start, which would be in the scores and margins. */
  private evenParts(club: string) {
    return this.parts(club).where(
      sql<boolean>`not exists (select 1 from result_players where game = g.game and head_start > 0)`,
    )
  }

  private parts(club: string) {
    return this.db
      .selectFrom('club_players as p')
      .innerJoin('club_games as g', 'g.game', 'p.game')
      .innerJoin('club_members as played', 'played.id', 'p.member')
      .innerJoin('club_members as m', 'm.id', 'played.counts_as')
      .where('g.club', '=', club)
      .where('g.counted', '=', 1)
      .where('p.away', '=', 0)
      .where('m.left_at', 'is', null)
      .select(['m.id as member', 'g.game', 'g.ended_at', 'g.real_dice'])
  }

  /** The time is taken from the table that has the value, so that one index gives the whole order. */
  private first(parts: ReturnType<RecordStore['parts']>, table: 'p' | 'g') {
    return parts.orderBy(`${table}.ended_at`).limit(1).$castTo<Best>().executeTakeFirst()
  }
}

interface Best {
  member: string
  game: string
  ended_at: number
  real_dice: number
  value: number
}

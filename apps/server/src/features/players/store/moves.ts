import { setPlayers } from '../../../store/results.ts'
import type { Database } from '../../../store/tables.ts'
import type { PersonKey } from './people.ts'
import type { PersonRow } from './tables.ts'

/** Moves what the index of rooms and results has under a former id. */
export class MoveStore {
  constructor(private readonly db: Database) {}

  /** The next few rooms that have a row under this id, by their codes. */
  async rooms(holder: string, after: string, count: number): Promise<string[]> {
    const seats = this.db.selectFrom('seats').select('room').where('holder', '=', holder)
    const rows = await seats.where('room', '>', after).orderBy('room').limit(count).execute()
    return rows.map(({ room }) => room)
  }

  /** The keys of some jobs that the migration has set, which have no data. */
  async neverBegun(kind: string, count: number): Promise<string[]> {
    const jobs = this.db.selectFrom('jobs').select('key').limit(count)
    return (await jobs.where((where) => where.and({ kind, data: '' })).execute()).map(
      ({ key }) => key,
    )
  }

  /** Call once the room no longer knows `from`. That entry has written the row of a seat that moved. */
  async moveSeat(room: string, from: string, into: string): Promise<void> {
    const former = await this.db
      .deleteFrom('seats')
      .where((where) => where.and({ room, holder: from }))
      .returningAll()
      .executeTakeFirst()
    if (!former) return
    const moved = { ...former, holder: into }
    const insert = this.db.insertInto('seats').values(moved)
    await insert.onConflict((conflict) => conflict.doNothing()).execute()
    const own = this.db.updateTable('seats').where((where) => where.and({ room, holder: into }))
    if (former.state === 'chatted') return
    await own.set(moved).where('state', '=', 'chatted').execute()
    // Rows of the same time were written by that entry, so the table stays put away.
    if (former.put_away) {
      await own.set({ put_away: 1 }).where('changed_at', '=', former.changed_at).execute()
    }
  }

  async moveResults(from: string, holder: string): Promise<void> {
    await setPlayers(this.db, (where) => where('holder', '=', from), { holder })
  }

  /** The rooms of those games get a row for `into`, by which an erasure finds their records. */
  async movePersonsResults(from: PersonKey, into: PersonKey): Promise<void> {
    const theirs = { holder: from.playerId, person: from.person }
    const rooms = this.db
      .selectFrom('result_players')
      .innerJoin('results', 'results.game', 'result_players.game')
      .select('room')
      .where((where) => where.and(theirs))
    const rows = this.db
      .selectFrom('seats')
      .select((row) => [
        row.val(into.playerId).as('holder'),
        'room',
        row.val('left').as('state'),
        row.lit(0).as('alone'),
        'changed_at',
      ])
      .where('holder', '=', from.playerId)
      .where('room', 'in', rooms)
    await this.db
      .insertInto('seats')
      .columns(['holder', 'room', 'state', 'alone', 'changed_at'])
      .expression(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    const to = { holder: into.playerId, person: into.person }
    await setPlayers(this.db, (where) => where.and(theirs), to)
  }

  /** False unless that place is the same player's. A stranger goes on seeing the name that the server gave. */
  async giveResult(game: string, place: number, to: PersonRow): Promise<boolean> {
    const { player: holder, id: person, name, emoji, colour } = to
    const result = this.db.selectFrom('results').select('anonymous').where('game', '=', game)
    const isAnonymous = (await result.executeTakeFirst())?.anonymous
    const given = isAnonymous ? { person } : { person, name: name || undefined, emoji, colour }
    return setPlayers(this.db, (where) => where.and({ game, place, holder }), given)
  }
}

import type { Database } from '../../../store/tables.ts'

/** Moves what the index of rooms and results has under a former id. */
export class MoveStore {
  constructor(private readonly db: Database) {}

  /** The next few rooms that have a row under this id, by their codes. */
  async rooms(holder: string, after: string, count: number): Promise<string[]> {
    const seats = this.db.selectFrom('seats').select('room').where('holder', '=', holder)
    const rows = await seats.where('room', '>', after).orderBy('room').limit(count).execute()
    return rows.map(({ room }) => room)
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

  /** False if there were none. */
  async moveResults(from: string, holder: string): Promise<boolean> {
    const results = this.db.updateTable('result_players').set({ holder })
    return (await results.where('holder', '=', from).executeTakeFirst()).numUpdatedRows > 0n
  }

  /** False if no club had anything under this id. */
  async moveMemberships(from: string, holder: string): Promise<boolean> {
    const { db } = this
    const clubs = db
      .selectFrom('club_members')
      .select('club')
      .where('holder', '=', from)
      .union(db.selectFrom('club_invitations').select('club').where('holder', '=', from))
      .union(db.selectFrom('clubs').select('code as club').where('maker', '=', from))
    // Every change to a club locks its row first.
    const lock = db.updateTable('clubs').set((row) => ({ name: row.ref('name') }))
    if ((await lock.where('code', 'in', clubs).executeTakeFirst()).numUpdatedRows === 0n)
      return false
    await db.updateTable('club_members').set({ holder }).where('holder', '=', from).execute()
    await db.updateTable('clubs').set({ maker: holder }).where('maker', '=', from).execute()
    const invitations = db.deleteFrom('club_invitations').where('holder', '=', from)
    for (const invitation of await invitations.returningAll().execute()) {
      const insert = db.insertInto('club_invitations').values({ ...invitation, holder })
      await insert.onConflict((conflict) => conflict.doNothing()).execute()
    }
    return true
  }
}

import { sql } from 'kysely'
import type { Database } from '../../../store/tables.ts'
import { ERASED, type DeviceRow } from './tables.ts'

const DEVICES_PER_QUERY = 500

/** Which tokens and which former ids make up each player. */
export class DeviceStore {
  constructor(private readonly db: Database) {}

  /** The player of each of these devices that has a row. */
  async playersOf(devices: string[]) {
    const rows = []
    for (let from = 0; from < devices.length; from += DEVICES_PER_QUERY) {
      const some = devices.slice(from, from + DEVICES_PER_QUERY)
      const all = this.db.selectFrom('devices').select(['device', 'player'])
      rows.push(await all.where('device', 'in', some).execute())
    }
    return rows.flat()
  }

  find(device: string): Promise<DeviceRow | undefined> {
    return this.db.selectFrom('devices').selectAll().where('device', '=', device).executeTakeFirst()
  }

  /** The one that was used last comes first. */
  of(player: string): Promise<DeviceRow[]> {
    const devices = this.db.selectFrom('devices').selectAll().where('player', '=', player)
    return devices.orderBy('seen_at', 'desc').orderBy('device').execute()
  }

  async save(row: DeviceRow): Promise<void> {
    await this.db
      .insertInto('devices')
      .values(row)
      .onConflict((conflict) => conflict.column('device').doUpdateSet(row))
      .execute()
  }

  /** The player who has or had this id. Null if they have been erased. */
  async playerOf(holder: string): Promise<string | null> {
    const rows = this.db.selectFrom('holders').select('player').where('holder', '=', holder)
    const { player = holder } = (await rows.executeTakeFirst()) ?? {}
    return player === ERASED ? null : player
  }

  /** The player's id, and then all former ones, which old entries of a log still have. */
  async allIdsOf(player: string): Promise<string[]> {
    return [player, ...(await this.formerOf(player).execute()).map(({ holder }) => holder)]
  }

  /** Those of these ids that are former ones, each with its player. */
  async former(ids: string[]): Promise<{ holder: string; player: string }[]> {
    if (ids.length === 0) return []
    const rows = this.db.selectFrom('holders').select(['holder', 'player'])
    return (await rows.where('holder', 'in', ids).execute()).filter((it) => it.player !== ERASED)
  }

  /** Every id that has been erased. It is for the operator's commands. */
  async erased(): Promise<string[]> {
    return (await this.formerOf(ERASED).execute()).map(({ holder }) => holder)
  }

  /** The tokens that have left the player they began as. It is for the operator's commands. */
  cutOff() {
    return this.db
      .selectFrom('devices')
      .leftJoin('holders', 'holders.holder', 'devices.device')
      .select(['device', 'devices.player'])
      .where('devices.player', '<>', sql<string>`coalesce(holders.player, device)`)
      .execute()
  }

  /** Gives one player's tokens and ids to another. */
  async move(from: string, player: string): Promise<void> {
    await this.db.updateTable('devices').set({ player }).where('player', '=', from).execute()
    await this.moveIds(from, player)
  }

  /** The rows stay, so that nothing can lead from these ids to a player again. */
  erase(player: string): Promise<void> {
    return this.moveIds(player, ERASED)
  }

  private formerOf(player: string) {
    const holders = this.db.selectFrom('holders').select('holder').where('player', '=', player)
    return holders.orderBy('holder')
  }

  private async moveIds(from: string, player: string): Promise<void> {
    await this.db.updateTable('holders').set({ player }).where('player', '=', from).execute()
    await this.db.insertInto('holders').values({ holder: from, player }).execute()
  }
}

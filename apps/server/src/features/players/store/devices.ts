import { sql } from 'kysely'
import type { Database } from '../../../store/tables.ts'
import type { DeviceRow } from './tables.ts'

const DEVICES_PER_QUERY = 500
const ERASED = ''

/** Which tokens and which holders make up each player. */
export class DeviceStore {
  constructor(private readonly db: Database) {}

  /** A row for each holder of each of these devices' players. Each player is read in one go. */
  async withHolders(devices: string[]) {
    const rows = []
    for (let from = 0; from < devices.length; from += DEVICES_PER_QUERY) {
      const some = this.db
        .selectFrom('devices')
        .leftJoin('holders', (join) =>
          join.onRef('holders.player', '=', 'devices.player').on('moving', '=', 1),
        )
        .select(['device', 'devices.player', 'holder'])
        .where('device', 'in', devices.slice(from, from + DEVICES_PER_QUERY))
      rows.push(await some.orderBy('holder').execute())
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

  /** Null if the holder has been erased. */
  async playerOf(holder: string): Promise<string | null> {
    const rows = this.db.selectFrom('holders').select('player').where('holder', '=', holder)
    const { player = holder } = (await rows.executeTakeFirst()) ?? {}
    return player === ERASED ? null : player
  }

  /** The player's id, and then any former ones that are still being moved. */
  async holdersOf(player: string): Promise<string[]> {
    const moving = await this.formerOf(player).where('moving', '=', 1).execute()
    return [player, ...moving.map(({ holder }) => holder)]
  }

  /** The player's id, and then all former ones, which old entries of a log still have. */
  async allHoldersOf(player: string): Promise<string[]> {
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
    await this.moveHolders(from, player)
  }

  async setMoving(holder: string, isMoving: boolean): Promise<void> {
    const moving = Number(isMoving)
    await this.db.updateTable('holders').set({ moving }).where('holder', '=', holder).execute()
  }

  /** The rows stay, so that nothing can lead from these ids to a player again. */
  eraseHolders(player: string): Promise<void> {
    return this.moveHolders(player, ERASED)
  }

  private formerOf(player: string) {
    const holders = this.db.selectFrom('holders').select('holder').where('player', '=', player)
    return holders.orderBy('moving', 'desc').orderBy('holder')
  }

  private async moveHolders(from: string, player: string): Promise<void> {
    await this.db.updateTable('holders').set({ player }).where('player', '=', from).execute()
    await this.db.insertInto('holders').values({ holder: from, player, moving: 0 }).execute()
  }
}

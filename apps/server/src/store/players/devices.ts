import type { Database } from '../tables.ts'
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
        .leftJoin('holders', 'holders.player', 'devices.player')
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

  /** The player's id first. */
  async holdersOf(player: string): Promise<string[]> {
    const holders = this.db.selectFrom('holders').select('holder').where('player', '=', player)
    return [player, ...(await holders.orderBy('holder').execute()).map(({ holder }) => holder)]
  }

  /** Gives one player's tokens and holders to another. */
  async move(from: string, player: string): Promise<void> {
    await this.db.updateTable('devices').set({ player }).where('player', '=', from).execute()
    await this.moveHolders(from, player)
  }

  /** The rows stay, so that nothing can lead from these ids to a player again. */
  eraseHolders(player: string): Promise<void> {
    return this.moveHolders(player, ERASED)
  }

  async dropHolder(holder: string, player: string): Promise<void> {
    await this.db
      .deleteFrom('holders')
      .where((where) => where.and({ holder, player }))
      .execute()
  }

  private async moveHolders(from: string, player: string): Promise<void> {
    await this.db.updateTable('holders').set({ player }).where('player', '=', from).execute()
    await this.db.insertInto('holders').values({ holder: from, player }).execute()
  }
}

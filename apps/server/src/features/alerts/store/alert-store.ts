import type { Database, Effect, Tables } from '../../../store/tables.ts'

declare module '../../../store/tables.ts' {
  interface Tables {
    /** One row: the pair of keys by which push services know this server. */
    push_keys: { id: number; public_key: string; private_key: string }
    /** Where a device's alerts go. */
    subscriptions: {
      /** The fingerprint of `endpoint` and `auth` together. */
      id: string
      device: string
      endpoint: string
      p256dh: string
      auth: string
      /** The address of the game, as push services are told it. */
      site: string
      language: string
      /** With commas. */
      kinds_off: string
      /** 1 while the last attempt to deliver there has failed. */
      failing: number
      /** When the device last made or confirmed it. */
      saved_at: number
    }
  }
}

export type Subscription = Tables['subscriptions']
type Keys = Omit<Tables['push_keys'], 'id'>
type Choices = Pick<Subscription, 'language' | 'kinds_off'> & { saved_at?: number }

export const dropSubscriptionsOf =
  (devices: string[]): Effect =>
  async (db) =>
    devices.length > 0 && db.deleteFrom('subscriptions').where('device', 'in', devices).execute()

export const dropSubscription =
  (id: string): Effect =>
  (db) =>
    db.deleteFrom('subscriptions').where('id', '=', id).execute()

/** Adds or replaces a subscription, and leaves its device at most `most` of them. */
export const saveSubscription =
  (row: Subscription, most: number): Effect =>
  async (db) => {
    await db
      .insertInto('subscriptions')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute()
    const kept = db
      .selectFrom('subscriptions')
      .select('id')
      .where('device', '=', row.device)
      .where('endpoint', '<>', row.endpoint)
      .orderBy('saved_at', 'desc')
      .limit(most - 1)
    await db
      .deleteFrom('subscriptions')
      .where('device', '=', row.device)
      .where('id', '<>', row.id)
      .where('id', 'not in', kept)
      .execute()
  }

/** Drops the alerts and deliveries that have this in their keys. */
export const dropWaiting =
  (part: string): Effect =>
  (db) =>
    db
      .deleteFrom('jobs')
      .where('kind', 'in', ['alert', 'push'])
      .where('key', 'like', `%${part}%`)
      .execute()

export const saveChoices =
  (device: string, choices: Choices): Effect =>
  (db) =>
    db.updateTable('subscriptions').set(choices).where('device', '=', device).execute()

export class AlertStore {
  constructor(private readonly db: Database) {}

  /** The stored keys. Of servers that make some at the same time, all get the first one's. */
  async keys(make: () => Keys): Promise<Keys> {
    const stored = this.db.selectFrom('push_keys').select(['public_key', 'private_key'])
    const keys = await stored.executeTakeFirst()
    if (keys) return keys
    await this.db
      .insertInto('push_keys')
      .values({ id: 1, ...make() })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    return stored.executeTakeFirstOrThrow()
  }

  find(id: string): Promise<Subscription | undefined> {
    return this.db.selectFrom('subscriptions').selectAll().where('id', '=', id).executeTakeFirst()
  }

  /** Newest first. */
  async ofDevices(devices: string[]): Promise<Subscription[]> {
    if (devices.length === 0) return []
    const rows = this.db.selectFrom('subscriptions').selectAll().where('device', 'in', devices)
    return rows.orderBy('saved_at', 'desc').execute()
  }

  async devicesSavedSince(date: number): Promise<string[]> {
    const rows = this.db.selectFrom('subscriptions').select('device').where('saved_at', '>=', date)
    return (await rows.execute()).map(({ device }) => device)
  }

  async count(): Promise<number> {
    const counted = this.db.selectFrom('subscriptions').select(({ fn }) => fn.countAll().as('rows'))
    return Number((await counted.executeTakeFirstOrThrow()).rows)
  }

  async setFailing(id: string, failing: number): Promise<void> {
    await this.db.updateTable('subscriptions').set({ failing }).where('id', '=', id).execute()
  }

  async dropSavedBefore(date: number): Promise<void> {
    await this.db.deleteFrom('subscriptions').where('saved_at', '<', date).execute()
  }

  /** How many tables with others wait for this player, but for those put away. */
  async turnsWaiting(playerId: string): Promise<number> {
    const { tables } = await this.db
      .selectFrom('seats')
      .innerJoin('listings', 'listings.room', 'seats.room')
      .select(({ fn }) => fn.countAll().as('tables'))
      .where('holder', '=', playerId)
      .where((where) => where.and({ state: 'playing', put_away: 0, alone: 0 }))
      .whereRef('to_move', '=', 'holder')
      .executeTakeFirstOrThrow()
    return Number(tables)
  }
}

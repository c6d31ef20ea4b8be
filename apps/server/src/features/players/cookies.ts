import { HOUR_MS } from '../../lib/clock.ts'
import type { Services } from '../services.ts'
import type { PlayerStore } from './store/player-store.ts'
import type { SecretRow } from './store/tables.ts'
import type { Changes } from './changes.ts'
import type { Caller, Devices } from './devices.ts'
import { labelIn } from './label.ts'
import { findSecret, hashOf, newSecret } from './secrets.ts'

/** Tabs that ask at the same time each get a cookie, and any of them may be the one that stays. */
const COOKIES_PER_BROWSER = 4
/** A browser's earlier tokens are lost as a rule, but a tab that is still open may hold one. */
const TOKENS_PER_BROWSER = 4
const SEEN_EVERY_MS = HOUR_MS

/** The cookie by which a browser that has lost its token gets its player back. */
export class Cookies {
  constructor(
    private readonly store: PlayerStore,
    private readonly devices: Devices,
    private readonly changes: Changes,
    private readonly services: Pick<Services, 'clock' | 'limits'>,
  ) {}

  /** The first of a browser's cookies that this server has set. */
  async firstKnown(cookies: string[]): Promise<string | undefined> {
    for (const cookie of cookies) if (await findSecret(this.store, 'cookie', cookie)) return cookie
    return undefined
  }

  /** Links the caller to the cookie's player, if its token is fresh. True if it is that player's now. */
  async restore(caller: Caller, cookie: string | undefined): Promise<boolean> {
    const known = await findSecret(this.store, 'cookie', cookie)
    if (!known) return false
    if ((await this.store.devices.find(caller.device))?.player === known.player) return true
    return this.store.change(async (store) => {
      const found = await findSecret(store, 'cookie', cookie)
      return found !== undefined && this.link(store, caller, found)
    })
  }

  /** Gives the cookie that this browser should have. The one that it has is tried first. */
  async renew(caller: Caller, cookie: string | undefined): Promise<string> {
    await this.restore(caller, cookie)
    const row = await this.store.devices.find(caller.device)
    const isOwn = (found: SecretRow | undefined, own = row) =>
      found !== undefined && found.player === own?.player && found.browser === own.browser
    const isRecent = row && Math.abs(this.services.clock.now() - row.seen_at) < SEEN_EVERY_MS
    if (cookie && isRecent && isOwn(await findSecret(this.store, 'cookie', cookie))) return cookie

    return this.store.change(async (store) => {
      const own = await this.devices.enter(store, caller)
      if (cookie && isOwn(await findSecret(store, 'cookie', cookie), own)) return cookie
      const secret = newSecret()
      const among = { kind: 'cookie', player: own.player, browser: own.browser } as const
      const made = { ...among, hash: hashOf('cookie', secret), made_at: own.seen_at, person: null }
      await store.secrets.add(made, among, COOKIES_PER_BROWSER)
      return secret
    })
  }

  private async link(store: PlayerStore, caller: Caller, { player, browser }: SecretRow) {
    const own = await this.devices.enter(store, caller)
    if (own.player === player) return true
    // A token that has had a cookie of its own is not fresh, and this one was planted beside it.
    const cookies = await store.secrets.find({
      player: own.player,
      browser: own.browser,
      kind: 'cookie',
    })
    if (cookies.length > 0) return false

    const earlier = (await store.devices.of(player)).filter((row) => row.browser === browser)
    // An iPhone copies the cookie into the installed game, whose storage is apart from then on.
    const isNewApp = caller.label.installed && !earlier.some((row) => labelIn(row).installed)
    const hasRoom =
      (await this.devices.browsersOf(store, player)).length < this.services.limits.devicesPerPlayer
    if (!isNewApp || !hasRoom) {
      await store.devices.save({
        ...own,
        browser,
        linked_at: earlier[0]?.linked_at ?? own.linked_at,
      })
      const retired = earlier.slice(TOKENS_PER_BROWSER - 1).map(({ device }) => device)
      await this.changes.cutOff(store, { playerId: null, devices: retired, mayBeMisused: false })
    }
    await this.devices.join(store, own.player, player)
    return true
  }
}

import type { AlertOutcome, AlertPayload, Reach } from '@tenk/protocol'
import type { Clubs } from '../clubs/clubs.ts'
import { MINUTE_MS } from '../../lib/clock.ts'
import type { Services } from '../services.ts'
import type { Player, Players } from '../players/players.ts'
import type { Commit } from '../../rooms/indexing/indexer.ts'
import { timesTurns } from '../../rooms/state/kind.ts'
import { peopleAt } from '../../rooms/state/seats.ts'
import type { Table } from '../../rooms/state/state.ts'
import { AlertStore, dropSubscriptionsOf, dropWaiting } from './store/alert-store.ts'
import type { Effect } from '../../store/tables.ts'
import { dueTime } from './alert.ts'
import { Audience } from './audience.ts'
import { alertsOf } from './causes.ts'
import { Courier } from './courier.ts'
import { PushClient } from './push-client.ts'
import { Subscriptions, wants } from './subscriptions.ts'
import { languageOf, WORDS } from './words/index.ts'

interface Needs extends Pick<
  Services,
  | 'config'
  | 'limits'
  | 'clock'
  | 'log'
  | 'metrics'
  | 'broadcast'
  | 'store'
  | 'scheduler'
  | 'uptime'
  | 'rooms'
> {
  players: Players
  clubs: Clubs
}

const TEST_KEPT_MS = 5 * MINUTE_MS

/** Tells players by Web Push of what happens while they are not looking. */
export class Alerts {
  readonly subscriptions: Subscriptions
  private readonly audience: Audience
  private readonly client: PushClient
  private readonly courier: Courier
  private testsOpen = 0

  constructor(private readonly services: Needs) {
    const { players, rooms, clubs, uptime } = services
    this.audience = new Audience(services)
    this.client = new PushClient(services)
    this.subscriptions = new Subscriptions(services, this.audience)
    this.courier = new Courier(services, this.subscriptions, this.client)
    rooms.onCommit((commit) => this.effectsOf(commit))
    clubs.organisers.onAway((code) => {
      const at = uptime.now()
      return this.courier.queue({ about: 'takeover', code, at }, at)
    })
    players.onDeviceGone(({ devices }) => dropSubscriptionsOf(devices))
    players.keep({
      name: 'alerts',
      export: (player) => this.subscriptions.export(player),
      // They belong to devices, and so have gone as erasing unlinked those.
      erase: () => Promise.resolve(),
    })
  }

  async start(): Promise<void> {
    await this.pushKey()
    await this.audience.start()
  }

  stop(): void {
    this.audience.stop()
    this.client.stop()
  }

  /** The key that browsers subscribe with; undefined while the store cannot give it. */
  async pushKey(): Promise<string | undefined> {
    return (await this.client.keys().catch(() => undefined))?.public_key
  }

  /** Tells a club's members, but for the player `by`, that a night has opened. */
  nightOpened(club: string, by: string): Effect {
    const at = this.services.uptime.now()
    return this.courier.queue({ about: 'night', code: club, club, by, at }, at)
  }

  /** Reminds a club's members of the night that was announced. */
  nightSoon(club: string, aheadMs: number): Effect {
    const at = this.services.uptime.now()
    return this.courier.queue({ about: 'soon', code: club, club, at, aheadMs }, at)
  }

  nightCalledOff(club: string): Effect {
    return dropWaiting(`soon ${club} `)
  }

  /** Tells nobody else of a night that has been ended early. */
  nightClosed(club: string): Effect {
    return dropWaiting(`night ${club} `)
  }

  async reachAt(table: Table): Promise<Reach> {
    const unreachable: number[] = []
    for (const { id, playerId } of peopleAt(table)) {
      const subscriptions = playerId ? await this.subscriptions.of(playerId) : []
      if (!subscriptions.some((to) => wants(to, 'turn') && !to.failing)) unreachable.push(id)
    }
    return { unreachable }
  }

  /** Sends a device an alert now, in one attempt, so that the player learns what came of it. */
  async test({ id, device }: Player): Promise<AlertOutcome | 'off' | 'busy'> {
    const stored = this.services.store.part(AlertStore)
    const [to] = await stored.ofDevices([device])
    if (!to) return 'off'
    const language = languageOf(to.language)
    const { testTitle: title, testBody: body } = WORDS[language]
    const waiting = await stored.turnsWaiting(id)
    const payload: AlertPayload = { kind: 'test', title, body, language, path: '', waiting }
    if (this.testsOpen >= this.services.limits.testAlertsAtOnce) return 'busy'
    this.testsOpen++
    const sending = this.client.send(to, payload, TEST_KEPT_MS).finally(() => this.testsOpen--)
    return { outcome: (await sending).outcome }
  }

  private effectsOf(commit: Commit): Effect[] | undefined {
    const { after } = commit
    // Slow turns are few, and their player may turn alerts on before the reminder.
    const isSlow = timesTurns(after.table)
    return alertsOf(commit)
      ?.filter(({ holder }) => isSlow || !holder || this.audience.mayInclude(holder))
      .map((alert) => this.courier.queue(alert, dueTime(alert, after)))
  }
}

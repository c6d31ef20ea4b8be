import { backOff } from '@tenk/protocol'
import type { Clubs } from '../clubs/clubs.ts'
import { Allowance } from '../../lib/allowance.ts'
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../lib/clock.ts'
import type { Services } from '../services.ts'
import type { Players } from '../players/players.ts'
import type { Room } from '../../rooms/room.ts'
import { timesTurns } from '../../rooms/state/kind.ts'
import { abandonedAt } from '../../rooms/state/slow.ts'
import type { Job } from '../../scheduler/job-runner.ts'
import { AlertStore, type Subscription } from './store/alert-store.ts'
import type { Effect } from '../../store/tables.ts'
import { dueTime, isAtTable, keyOf, KIND_OF, type Alert } from './alert.ts'
import { playersInGame } from './causes.ts'
import { newsOf } from './news.ts'
import type { PushClient } from './push-client.ts'
import { wants, type Subscriptions } from './subscriptions.ts'
import { WORDS, languageOf } from './words/index.ts'

const RETRY_MS = { first: 2 * SECOND_MS, longest: HOUR_MS }
/** After a crash, another server takes an alert over this soon. */
const LEASE_MS = 20 * SECOND_MS
/** A phone that has lost its line seems to be in view until its socket times out. */
const LOOK_AGAIN_MS = MINUTE_MS

interface Needs extends Pick<
  Services,
  'limits' | 'clock' | 'metrics' | 'store' | 'scheduler' | 'uptime' | 'rooms'
> {
  players: Players
  clubs: Clubs
}

interface Delivery {
  alert: Alert
  subscription: string
}

const isWanted = ({ about }: Alert, to: Subscription) =>
  about === 'takeover' || wants(to, KIND_OF[about])

/** A reminder, and a request for a seat, matter too much to be left to a screen nobody may be at. */
const isSilenced = ({ about }: Alert, room: Room | null, playerId: string) =>
  KIND_OF[about] !== 'reminder' && about !== 'seat' && room?.presence.isInView(playerId)

/** The end of a live game is left out, since everybody closes its page once they have seen it. */
const isWorthSecondLook = ({ about }: Alert, room: Room) =>
  KIND_OF[about] === 'turn' || (about === 'over' && timesTurns(room.state.table))

/**
 * Carries alerts from the commit to the push services, in two jobs. The first waits until an alert
 * is due, and finds who gets it. The second delivers it to one subscription, and is retried alone.
 */
export class Courier {
  private readonly stored: AlertStore
  /** Anyone with a table's link can sit down, or ask for a seat, again and again. */
  private readonly fromGuests: Allowance

  constructor(
    private readonly services: Needs,
    private readonly subscriptions: Subscriptions,
    private readonly client: PushClient,
  ) {
    const { store, scheduler, limits } = services
    this.stored = store.part(AlertStore)
    this.fromGuests = new Allowance(limits.alertsPerAskedSeat, services.clock)
    scheduler.handle('alert', (job) => this.address(job), { leaseMs: LEASE_MS })
    const delivering = { leaseMs: LEASE_MS, atOnce: limits.pushesAtOnce }
    scheduler.handle('push', (job) => this.deliver(job), delivering)
  }

  queue(alert: Alert, dueAt: number): Effect {
    return this.services.scheduler.set('alert', keyOf(alert), dueAt, JSON.stringify(alert))
  }

  /** Null for an alert of a whole club, and for a table that has gone. */
  private async roomOf(alert: Alert): Promise<Room | null> {
    const room = isAtTable(alert) ? await this.services.rooms.find(alert.code) : null
    const found = typeof room === 'string' ? null : room
    if (room === 'unavailable' || (found && !(await this.services.players.follow(found))))
      throw new Error('The table of an alert cannot be read now.')
    return found
  }

  /** Those whom an alert names may have been linked to another player while it waited. */
  private async current(alert: Alert): Promise<Alert> {
    const idOf = async (holder: string) => (await this.services.players.currentId(holder)) ?? holder
    const { holder, by } = alert
    return { ...alert, holder: holder && (await idOf(holder)), by: by && (await idOf(by)) }
  }

  private async playersTold(alert: Alert): Promise<string[]> {
    const { clubs } = this.services
    if (alert.about === 'takeover') return clubs.organisers.awayFrom(alert.code)
    if (alert.about === 'ending') {
      const state = (await this.roomOf(alert))?.state
      return state && abandonedAt(state) !== null ? playersInGame(state.table) : []
    }
    const told = alert.club ? await clubs.members(alert.club) : [alert]
    return told.flatMap(({ holder }) => holder ?? [])
  }

  /** One for each subscription that wants the alert. */
  private async deliveriesOf(alert: Alert): Promise<Delivery[]> {
    const spared = alert.by ? await this.services.players.devicesOf(alert.by) : []
    const deliveries = new Map<string, Delivery>()
    for (const holder of new Set(await this.playersTold(alert))) {
      for (const to of await this.subscriptions.of(holder)) {
        if (spared.includes(to.device) || !isWanted(alert, to)) continue
        deliveries.set(to.id, { alert: { ...alert, holder }, subscription: to.id })
      }
    }
    return [...deliveries.values()]
  }

  private async address({ data }: Job): Promise<number | null> {
    const { uptime, store, scheduler, limits } = this.services
    const alert = await this.current(JSON.parse(data) as Alert)
    // Who is told of a game's end is found only when that is near.
    const ending = alert.about === 'ending' ? await this.roomOf(alert) : null
    if (ending && dueTime(alert, ending.state) > uptime.now()) return dueTime(alert, ending.state)
    // This comes next, so that no room is loaded for someone without alerts.
    const deliveries = await this.deliveriesOf(alert)
    if (deliveries.length === 0) return null
    const room = await this.roomOf(alert)
    if (room && alert.holder) {
      if (!(await newsOf(alert, room, this.services))) return null
      const dueAt = dueTime(alert, room.state)
      if (dueAt > uptime.now()) return dueAt
      if (isSilenced(alert, room, alert.holder)) {
        const again = dueAt + LOOK_AGAIN_MS
        return isWorthSecondLook(alert, room) && again > uptime.now() ? again : null
      }
    }
    const isFromGuest = alert.about === 'seat' || alert.about === 'guest'
    if (isFromGuest && !this.fromGuests.take(keyOf(alert)))
      return uptime.now() + limits.alertsPerAskedSeat.refillMs
    const jobs = deliveries.map((it) => {
      const key = `${it.subscription} ${keyOf(it.alert)}`
      return scheduler.set('push', key, uptime.now(), JSON.stringify(it))
    })
    await store.apply(...jobs)
    return null
  }

  /** Null if the alert is out of date, or is no longer this device's to get. */
  private async compose(alert: Alert, to: Subscription) {
    const kind = KIND_OF[alert.about]
    const { id } = await this.services.players.ofDevice(to.device)
    if (id !== alert.holder || !isWanted(alert, to)) return null
    const room = await this.roomOf(alert)
    const news = await newsOf(alert, room, this.services)
    if (!news || isSilenced(alert, room, id)) return null
    const language = languageOf(to.language)
    const [title, body] = news.say(WORDS[language])
    const waiting = await this.stored.turnsWaiting(id)
    const payload = { kind, code: alert.code, title, body, language, path: news.path, waiting }
    return { payload, until: news.until }
  }

  private async deliver({ data, attempts }: Job): Promise<number | null> {
    const { uptime, metrics } = this.services
    const { alert, subscription } = JSON.parse(data) as Delivery
    const to = await this.stored.find(subscription)
    const composed = to && (await this.compose(await this.current(alert), to))
    if (!composed) {
      metrics?.alerts.inc({ outcome: 'outdated' })
      return null
    }
    const { payload, until } = composed
    const keepMs = Math.max(0, until - uptime.now())
    const { outcome, retryAfterMs = 0 } = await this.client.send(to, payload, keepMs)
    if (outcome !== 'failed') return null
    const pauseMs = backOff(attempts, RETRY_MS)
    return Math.min(uptime.now() + Math.max(pauseMs, retryAfterMs), until)
  }
}

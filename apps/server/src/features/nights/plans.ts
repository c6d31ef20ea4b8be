import { randomUUID } from 'node:crypto'
import { refusal } from '@tenk/protocol'
import ical, { ICalAlarmType } from 'ical-generator'
import { DAY_MS, HOUR_MS, SECOND_MS } from '../../lib/clock.ts'
import { Refused } from '../../lib/refused.ts'
import type { Effect } from '../../store/tables.ts'
import type { Alerts } from '../alerts/alerts.ts'
import type { Change } from '../clubs/access.ts'
import type { ClubRow } from '../clubs/store/tables.ts'
import type { Services } from '../services.ts'
import { PlanStore } from './store/plans.ts'

const JOB = 'night-reminder'
const REMINDER_MS = 3 * HOUR_MS
/** How long a calendar shows it for. */
const EVENING_MS = 3 * HOUR_MS
/** A night that opens within this time of the announced one is that night. */
const SAME_NIGHT_MS = 12 * HOUR_MS
const FURTHEST_MS = 366 * DAY_MS

/** A club's next night, announced ahead. */
export class Plans {
  private readonly stored: PlanStore

  constructor(
    private readonly services: Pick<Services, 'clock' | 'store' | 'scheduler'> & { alerts: Alerts },
  ) {
    this.stored = services.store.part(PlanStore)
    services.scheduler.handle(JOB, ({ key }) => this.remind(key))
  }

  async startOf(club: string): Promise<string | null> {
    const plan = await this.find(club)
    return plan ? new Date(plan.starts_at).toISOString() : null
  }

  /** A new date keeps the event's id, so that a calendar moves the one that it has. */
  announce(startsAt: string): Change<void> {
    return async ({ db }, { club: { code: club } }) => {
      const { clock, scheduler, alerts } = this.services
      const starts_at = Date.parse(startsAt)
      if (starts_at < clock.now() || starts_at > clock.now() + FURTHEST_MS) {
        return refusal('bad_request', 'A night can be announced for any time in the coming year.')
      }
      const plans = new PlanStore(db)
      const earlier = await plans.find(club)
      if (earlier?.starts_at === starts_at) return undefined
      const isMoved = earlier && earlier.starts_at > clock.now()
      const event = isMoved
        ? { id: earlier.id, changes: earlier.changes + 1 }
        : { id: randomUUID(), changes: 0 }
      await plans.save({ club, starts_at, ...event })
      await alerts.nightCalledOff(club)(db)
      await scheduler.set(JOB, club, 0)(db)
      return undefined
    }
  }

  callOff(club: string): Effect {
    return async (db) => {
      await new PlanStore(db).delete(club)
      await this.services.alerts.nightCalledOff(club)(db)
    }
  }

  /** For the commit that opens a night. */
  opened(club: string): Effect {
    return (db) => new PlanStore(db).delete(club, this.services.clock.now() + SAME_NIGHT_MS)
  }

  /** The link holds no invite, since a calendar may be shared. */
  async calendarOf({ code, name }: ClubRow, root: string): Promise<string> {
    const plan = await this.find(code)
    if (!plan) throw new Refused('not_found', 'No night has been announced.')
    const url = `${root}night/${code}`
    const event = {
      id: plan.id,
      sequence: plan.changes,
      stamp: new Date(this.services.clock.now()),
      start: new Date(plan.starts_at),
      end: new Date(plan.starts_at + EVENING_MS),
      summary: `🎲 ${name}`,
      description: url,
      url,
      alarms: [{ type: ICalAlarmType.display, trigger: REMINDER_MS / SECOND_MS }],
    }
    return `${ical({ prodId: { company: 'tenk', product: 'night' }, events: [event] }).toString()}\r\n`
  }

  private async find(club: string) {
    const plan = await this.stored.find(club)
    return plan && plan.starts_at + SAME_NIGHT_MS > this.services.clock.now() ? plan : undefined
  }

  /** Jobs go by running time and this by the date, so it looks again each hour. */
  private async remind(club: string): Promise<number | null> {
    const { clock, scheduler, store, alerts } = this.services
    const leftMs = ((await this.stored.find(club))?.starts_at ?? 0) - clock.now()
    if (leftMs > REMINDER_MS) return scheduler.now() + Math.min(leftMs - REMINDER_MS, HOUR_MS)
    if (leftMs > 0) await store.apply(alerts.nightSoon(club, leftMs))
    return null
  }
}

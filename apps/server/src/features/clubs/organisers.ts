import { refusal } from '@tenk/protocol'
import { isSameName } from '@tenk/rules'
import { DAY_MS, HOUR_MS } from '../../lib/clock.ts'
import type { Services } from '../services.ts'
import { ClubStores } from './store/index.ts'
import type { ClubRow } from './store/tables.ts'
import { setJob } from '../../store/jobs.ts'
import type { Store } from '../../store/store.ts'
import type { Effect } from '../../store/tables.ts'
import type { Change, ClubAccess } from './access.ts'
import { clubCodeOf } from './names.ts'

const JOB = 'organisers-away'
/** An organiser who is seen counts as here for this long, so that an open page writes nothing. */
const STAY_MS = HOUR_MS
const TAKE_OVER_MS = 60 * DAY_MS
const ALERT_MS = TAKE_OVER_MS - 7 * DAY_MS

/** Keeps track of how long a club has been without any organiser, in running time. */
export class Organisers {
  private readonly stores: ClubStores
  private readonly hooks: ((club: string) => Effect)[] = []

  constructor(private readonly services: Pick<Services, 'store' | 'scheduler'>) {
    this.stores = services.store.part(ClubStores)
    services.scheduler.handle(JOB, ({ key }) => this.alert(key))
  }

  /** The hook's effect is made a week before a member can take over. */
  onAway(hook: (club: string) => Effect): void {
    this.hooks.push(hook)
  }

  /** The players who organise a club, once they are due that alert. None if one has been back. */
  async awayFrom(code: string): Promise<string[]> {
    const club = await this.stores.clubs.find(code)
    if (!club || this.awayMs(club) < ALERT_MS) return []
    const organisers = (await this.stores.members.current(code)).filter((it) => it.organiser)
    return [
      ...organisers.flatMap(({ holder }) => holder ?? []),
      ...(club.maker ? [club.maker] : []),
    ]
  }

  /** Within a transaction: an organiser is here. */
  async note(stores: ClubStores, club: ClubRow): Promise<void> {
    if (this.isNoted(club)) return
    const until = this.services.scheduler.now() + STAY_MS
    await stores.clubs.update(club.code, { organised_until: until })
    await setJob(JOB, club.code, until + ALERT_MS, '')(stores.db)
  }

  /** Never rejects: a full disk is no reason to refuse a page. */
  async noteVisit({ club, organiser }: Pick<ClubAccess, 'club' | 'organiser'>): Promise<void> {
    if (!organiser || this.isNoted(club)) return
    await this.stores.change(club.code, (...locked) => this.note(...locked)).catch(() => undefined)
  }

  mayTakeOver({ club, organiser }: ClubAccess): boolean {
    return !organiser && this.awayMs(club) >= TAKE_OVER_MS
  }

  /** Those who have the role keep it, and find the club shared if they come back. */
  readonly takeOver: Change<void> = async (stores, access) => {
    const [member] = access.own
    if (access.organiser) return undefined
    if (!member || !this.mayTakeOver(access)) {
      return refusal('not_organiser', 'An organiser has been here within the last 60 days.')
    }
    await stores.members.update(member.id, { organiser: 1 })
    return this.note(stores, access.club)
  }

  private isNoted({ organised_until }: ClubRow): boolean {
    return organised_until !== null && organised_until > this.services.scheduler.now()
  }

  private awayMs({ organised_until }: ClubRow): number {
    return organised_until === null ? 0 : this.services.scheduler.now() - organised_until
  }

  private async alert(code: string): Promise<null> {
    await this.stores.change(code, async (stores, club) => {
      if (club.organised_until === null) await this.note(stores, club)
      if (this.awayMs(club) < ALERT_MS) return
      for (const hook of this.hooks) await hook(code)(stores.db)
    })
    return null
  }
}

/** Within a transaction: the 60 days begin again, as soon as a server runs. */
async function restartAbsence(stores: ClubStores, code: string): Promise<void> {
  await stores.clubs.update(code, { organised_until: null })
  await setJob(JOB, code, 0, '')(stores.db)
}

/**
 * For the operator: makes a member an organiser too. `who` is their id or name. Nobody is appointed
 * unless it fits one person. Null if there is no such club.
 */
export function appointOrganiser(store: Store, typedCode: string, who: string) {
  return store.part(ClubStores).change(clubCodeOf(typedCode), async (stores, club) => {
    const members = (await stores.members.current(club.code)).filter(({ holder }) => holder)
    const meant = members.filter(({ id, name }) => id === who || isSameName(name, who))
    const appointed = new Set(meant.map(({ counts_as }) => counts_as)).size === 1 ? meant : []
    for (const { id } of appointed) await stores.members.update(id, { organiser: 1 })
    if (appointed.length > 0) await restartAbsence(stores, club.code)
    return {
      club: club.name,
      appointed: appointed[0]?.name ?? null,
      members: members.map((member) => {
        const organiser = member.organiser === 1 || appointed.includes(member)
        return { id: member.id, name: member.name, organiser }
      }),
    }
  })
}

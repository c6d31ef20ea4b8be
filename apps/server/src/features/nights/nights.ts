import { randomBytes, randomUUID } from 'node:crypto'
import {
  MAX_NIGHT_PEOPLE,
  refusal,
  type Answer,
  type Night,
  type NightTable,
  type OpenNight,
  type PastNights,
} from '@tenk/protocol'
import { resolveRules } from '@tenk/rules'
import type { Alerts } from '../alerts/alerts.ts'
import { eachPersonOnce } from '../clubs/access.ts'
import type { Clubs } from '../clubs/clubs.ts'
import { cursorOf, readCursor } from '../../lib/cursor.ts'
import { fingerprint } from '../../lib/fingerprint.ts'
import type { Services } from '../services.ts'
import type { Player, Players } from '../players/players.ts'
import type { MemberRow as Member } from '../clubs/store/tables.ts'
import { deleteNights, handOver, Overtaken, saveNight } from './store/effects.ts'
import { NightStore } from './store/night-store.ts'
import type { NightRow } from './store/tables.ts'
import { countInCommit } from './commits.ts'
import { Plans } from './plans.ts'
import { addToTable, endTables, takeFromTable } from './real-dice.ts'
import { Rounds, type NightSoFar } from './rounds.ts'
import { isOver, nightOf, standingsOf, tablesOf } from './views.ts'

interface Needs extends Pick<Services, 'limits' | 'clock' | 'store' | 'rooms' | 'scheduler'> {
  players: Players
  clubs: Clubs
  alerts: Alerts
}

const OK = { ok: true } as const
const NO_NIGHT = refusal('wrong_phase', 'No club night is under way.')
const UNDER_WAY = refusal('wrong_phase', 'A club night is under way already.')
const NO_DEVICE = refusal('bad_request', 'A member with no device can play only with real dice.')
const FULL = refusal('limit_reached', `A night is for up to ${MAX_NIGHT_PEOPLE} people.`)

/** Club nights. Nothing of one is kept in memory, so any server can go on with it at any time. */
export class Nights {
  readonly plans: Plans
  private readonly stored: NightStore
  private readonly rounds: Rounds

  constructor(private readonly services: Needs) {
    const { store, rooms, clubs, players } = services
    this.stored = store.part(NightStore)
    this.rounds = new Rounds(services, this.stored)
    this.plans = new Plans(services)
    rooms.onCommit(countInCommit)
    clubs.keep({ close: deleteNights, handOver })
    // A night holds only members' ids, which lead to nobody once the membership is erased.
    const erase = () => Promise.resolve()
    players.keep({ name: 'nights', export: (player) => this.resultsOf(player), erase })
  }

  /** The club's latest night. One that was ended before its first round does not count. */
  async find(club: string, members?: Member[]): Promise<Night | null> {
    const latest = await this.latest(club)
    if (!latest || (latest.night.closed && latest.night.round === 0)) return null
    const people = await this.stored.people(latest.night.id)
    const known = members ?? (await this.services.clubs.stores.members.current(club))
    return nightOf(latest.night, latest.seats, standingsOf(people, known))
  }

  /** The TV shows the invite, so its key changes with that: a removed member must not learn the new one. */
  async tvKeyOf({ code, invite }: { code: string; invite: string }): Promise<string | null> {
    const [night] = await this.stored.latest(code, 1)
    return night ? fingerprint(night.secret + invite) : null
  }

  async underWayIn(clubs: string[]): Promise<string[]> {
    const all = await Promise.all(clubs.map((club) => this.latest(club)))
    return all.flatMap((it) => (it && !isOver(it.night, it.seats) ? it.night.club : []))
  }

  /** The nights before the latest in which a game counted, newest first. */
  async past(club: string, members: Member[], before?: string): Promise<PastNights> {
    const { nightsPerPage } = this.services.limits
    const below = readCursor(before)?.at ?? (await this.stored.latest(club, 1))[0]?.number
    const found = await this.stored.latest(club, nightsPerPage + 1, below)
    const page = found.slice(0, nightsPerPage)
    const all = page.map(async ({ id, opened_at, round }) => {
      const standings = standingsOf(await this.stored.people(id), members)
      return { id, openedAt: new Date(opened_at).toISOString(), round, standings }
    })
    const nights = (await Promise.all(all)).filter((it) => it.standings.some(({ games }) => games))
    const last = found.length > page.length ? page.at(-1) : undefined
    return { nights, next: last ? cursorOf(last.number, last.id) : null }
  }

  async open(
    club: string,
    { rounds, tableSize, rules: choice, realDice = false }: OpenNight,
    playerId: string,
  ): Promise<Answer> {
    const { store, clock, alerts } = this.services
    const latest = await this.latest(club)
    if (latest && !isOver(latest.night, latest.seats)) return UNDER_WAY
    const { preset, rules } = resolveRules(choice)
    const night = saveNight({
      id: randomUUID(),
      club,
      number: (latest?.night.number ?? 0) + 1,
      opened_at: clock.now(),
      rounds,
      table_size: tableSize,
      preset,
      rules: JSON.stringify(rules),
      secret: randomBytes(16).toString('hex'),
      round: 0,
      closed: 0,
      real_dice: Number(realDice),
    })
    try {
      await store.apply(night, this.plans.opened(club), alerts.nightOpened(club, playerId))
      return OK
    } catch (error) {
      if (error instanceof Overtaken) return UNDER_WAY
      throw error
    }
  }

  checkIn(club: string, members: Member[], coming: Member[]): Promise<Answer> {
    return this.during(club, ({ night }) => this.admit(night, members, coming))
  }

  /** With `round`, a request that comes again after that round is seated does nothing. */
  next(club: string, members: Member[], round?: number): Promise<Answer> {
    return this.during(club, async (latest) => {
      const { night } = latest
      if (round === night.round) return OK
      if (round !== undefined && round !== night.round + 1) return refusal('stale')
      const people = await this.stored.people(night.id)
      const isIn = ({ id }: Member) => people.some((it) => it.member === id && it.present)
      // Of two who were merged after checking in, the newer has the device that is in use.
      return this.rounds.seatNext(latest, eachPersonOnce(members.filter(isIn).reverse()))
    })
  }

  seatLatecomer(club: string, members: Member[], late: Member, table?: string): Promise<Answer> {
    return this.during(club, async (latest) => {
      const admitted = await this.admit(latest.night, members, [late])
      if (!admitted.ok) return admitted
      const { night } = latest
      if (night.real_dice)
        return this.locked(club, (stored) => addToTable(stored, night, late.id, table))
      const company = members.filter(({ holder }) => holder === late.holder).map(({ id }) => id)
      // Checking in may have handed them a seat.
      const seats = await this.stored.seatsOfRound(latest.night)
      return this.rounds.seatLatecomer({ ...latest, seats }, late, company, table)
    })
  }

  /** They keep their points, and can check in again. */
  excuse(club: string, member: string): Promise<Answer> {
    return this.during(club, async (latest) => {
      await this.stored.checkOut(latest.night.id, member)
      if (!latest.night.real_dice) return this.rounds.excuse(latest, member)
      return this.locked(club, (stored) => takeFromTable(stored, latest.night, member))
    })
  }

  async endTable(club: string, code: string): Promise<Answer> {
    const latest = await this.latest(club)
    if (latest?.seats.some(({ room }) => room === code)) return this.end(latest, code)
    return refusal('room_not_found', 'That is no table of this round.')
  }

  async tablesOf(club: string, round: number): Promise<NightTable[]> {
    const [night] = await this.stored.latest(club, 1)
    return night ? tablesOf(await this.stored.seatsOfRound(night, round)) : []
  }

  /** Ends the night before its last round is over. The games in play count by their scores. */
  async close(club: string): Promise<Answer> {
    const latest = await this.latest(club)
    if (!latest) return NO_NIGHT
    const ended = await this.end(latest)
    if (!ended.ok) return ended
    if (!(await this.stored.close(latest.night))) return refusal('stale')
    await this.services.store.apply(this.services.alerts.nightClosed(club))
    return OK
  }

  /** One table of the latest round, or all. */
  private end({ night, seats }: NightSoFar, code?: string): Promise<Answer> {
    const isMeant = ({ room }: { room: string }) => room === (code ?? room)
    if (!night.real_dice) return this.rounds.end(seats.filter(isMeant))
    return this.locked(night.club, async (stored) =>
      endTables(
        stored,
        (await stored.seatsOfRound(night)).filter(isMeant),
        this.services.clock.now(),
      ),
    )
  }

  /** Tables with real dice change only while their club is locked, as it is for a result. */
  private async locked(
    club: string,
    work: (stored: NightStore) => Promise<unknown>,
  ): Promise<Answer> {
    await this.services.clubs.stores.change(club, ({ db }) => work(new NightStore(db)))
    return OK
  }

  private async latest(club: string): Promise<NightSoFar | undefined> {
    const [night] = await this.stored.latest(club, 1)
    return night && { night, seats: await this.stored.seatsOfRound(night) }
  }

  private async during(
    club: string,
    act: (latest: NightSoFar) => Promise<Answer>,
  ): Promise<Answer> {
    const latest = await this.latest(club)
    return latest && !isOver(latest.night, latest.seats) ? act(latest) : NO_NIGHT
  }

  private async admit(night: NightRow, members: Member[], coming: Member[]): Promise<Answer> {
    if (!night.real_dice && coming.some(({ holder }) => !holder)) return NO_DEVICE
    return (await this.stored.checkIn(night.id, coming, members, MAX_NIGHT_PEOPLE)) ? OK : FULL
  }

  /** Those in clubs that the player has left too. */
  private async resultsOf(player: Player) {
    const results = []
    for (const { club, id } of await this.services.clubs.stores.members.of(player.id)) {
      for (const { opened_at, ...row } of await this.stored.resultsOf(club, id))
        results.push({ ...row, night: new Date(opened_at).toISOString() })
    }
    return results
  }
}

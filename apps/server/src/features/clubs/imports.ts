import { setImmediate as yieldToGames } from 'node:timers/promises'
import { refusal, type Import, type Imported, type Refusal } from '@tenk/protocol'
import { tidyText } from '@tenk/rules'
import { orRefuse } from '../../lib/refused.ts'
import type { Services } from '../services.ts'
import type { Change, ClubAccess, Role } from './access.ts'
import { addByName, lackOfRoom } from './by-name.ts'
import { planImport, type Plan } from './import-plan.ts'
import { saveGames, takeOutGames, type WrittenGame } from './real-dice.ts'
import type { ClubStores } from './store/index.ts'
import type { ClubRow, ImportRow } from './store/tables.ts'

const JOB = 'import'
/** Few enough that no table notices the wait. */
const GAMES_PER_BATCH = 40

const viewOf = ({ id, name, added_at, added, skipped }: ImportRow): Imported => ({
  id,
  name,
  addedAt: new Date(added_at).toISOString(),
  added,
  skipped,
})

interface LockedClubs {
  stores: ClubStores
  change<T>(
    code: string,
    player: { id: string },
    needed: Role,
    change: Change<T>,
  ): Promise<T | Refusal>
}

const isUnderWay = ({ state }: ImportRow) => state !== 'added'

/**
 * Brings a club's old games in, and takes them out again. One commit decides either, and it is then
 * carried out in batches, so that games go on meanwhile. A job finishes what a restart cuts off.
 */
export class Imports {
  private readonly stores: ClubStores

  constructor(
    private readonly clubs: LockedClubs,
    private readonly services: Pick<Services, 'limits' | 'clock' | 'scheduler'>,
  ) {
    this.stores = clubs.stores
    services.scheduler.handle(JOB, ({ key }) => this.carryOut(key).then(() => null), { atOnce: 1 })
  }

  async list(club: string): Promise<Imported[]> {
    return (await this.stores.imports.of(club)).filter((it) => it.state !== 'leaving').map(viewOf)
  }

  /** Answers once all the games are in the standings. */
  async add(enter: () => Promise<ClubAccess>, id: string, sent: Import): Promise<Imported> {
    for (;;) {
      const { club, playerId } = await enter()
      await this.carryOut(club.code)
      const earlier = await this.stores.imports.of(club.code)
      const done = earlier.find((it) => it.id === id && !isUnderWay(it))
      if (done) return viewOf(done)
      const access = await enter()
      const plan = await planImport(this.stores, access, sent, this.services.clock.now())
      const decide = this.decide(plan, { id, sent, earlier, members: access.members })
      orRefuse(await this.clubs.change(club.code, { id: playerId }, 'organiser', decide))
    }
  }

  /** One that is not there is no fault. */
  async remove({ club, playerId }: ClubAccess, id: string): Promise<void> {
    const decide: Change<boolean> = async (stores) => {
      const imports = await stores.imports.of(club.code)
      const going = imports.find((it) => it.id === id)
      if (going && !imports.some(isUnderWay)) {
        await stores.imports.setState(going, 'leaving')
        await this.setJob(stores, club)
      }
      return going !== undefined
    }
    while (orRefuse(await this.clubs.change(club.code, { id: playerId }, 'organiser', decide))) {
      await this.carryOut(club.code)
    }
  }

  /** It does nothing if the club has changed since the plan was made, which is then made again. */
  private decide(
    { newcomers, games }: Plan,
    seen: { id: string; sent: Import; earlier: ImportRow[]; members: ClubAccess['members'] },
  ): Change<void> {
    const { limits, clock } = this.services
    const batches = Array.from({ length: Math.ceil(games.length / GAMES_PER_BATCH) }, (_, at) =>
      JSON.stringify(games.slice(at * GAMES_PER_BATCH, (at + 1) * GAMES_PER_BATCH)),
    )
    return async (stores, { club, members }) => {
      const imports = await stores.imports.of(club.code)
      const isAsSeen =
        JSON.stringify([imports, members]) === JSON.stringify([seen.earlier, seen.members])
      if (!isAsSeen || imports.some(isUnderWay)) return undefined
      const total = imports.reduce((sum, { added }) => sum + added, games.length)
      if (imports.length >= limits.importsPerClub || total > limits.importedGamesPerClub) {
        const most = `${limits.importsPerClub} imports, with ${limits.importedGamesPerClub} games in all`
        return refusal('limit_reached', `A club can have up to ${most}.`)
      }
      const full = await lackOfRoom(stores, club.code, newcomers.length, limits)
      if (full) return full

      for (const { member, name } of newcomers)
        await addByName(stores, club.code, member, name, clock.now())
      const row = {
        club: club.code,
        id: seen.id,
        name: tidyText(seen.sent.name ?? ''),
        added_at: clock.now(),
        added: games.length,
        skipped: seen.sent.games.length - games.length,
        members: JSON.stringify(newcomers.map(({ member }) => member)),
      }
      await stores.imports.add({ ...row, state: 'coming' }, batches)
      return this.setJob(stores, club)
    }
  }

  private async setJob(stores: ClubStores, { code }: ClubRow): Promise<void> {
    await this.services.scheduler.set(JOB, code, 0)(stores.db)
  }

  /** Any number of requests, jobs and servers may share this work. */
  private async carryOut(code: string): Promise<void> {
    while (await this.stores.change(code, (stores, club) => this.nextBatch(stores, club))) {
      await yieldToGames()
    }
  }

  /** False once there is nothing left to do. */
  private async nextBatch(stores: ClubStores, club: ClubRow): Promise<boolean> {
    const row = (await stores.imports.of(club.code)).find(isUnderWay)
    if (!row) return false
    if (row.state === 'coming') {
      const batch = await stores.imports.takeBatch(club.code)
      if (batch)
        await saveGames(stores, club, JSON.parse(batch) as WrittenGame[], { import: row.id })
      else await stores.imports.setState(row, 'added')
    } else {
      const games = await stores.imports.someGames(row, GAMES_PER_BATCH)
      await (games.length > 0 ? takeOutGames(stores, games) : this.forget(stores, row))
    }
    return true
  }

  /** The members that it made go with it, unless they have come to be more than its names. */
  private async forget(stores: ClubStores, row: ImportRow): Promise<void> {
    const made = JSON.parse(row.members) as string[]
    const members = await stores.members.current(row.club)
    const blank = { name: '', left_at: this.services.clock.now() }
    for (const { id } of members.filter((it) => it.holder === null && made.includes(it.id))) {
      const isHead = members.some((it) => it.counts_as === id && it.id !== id)
      if (!isHead && !(await stores.games.hasPlayed(row.club, id)))
        await stores.members.update(id, blank)
    }
    await stores.imports.delete(row)
    await stores.totals.dropEmpty(row.club)
  }
}

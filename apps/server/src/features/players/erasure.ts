import { setImmediate as yieldToGames } from 'node:timers/promises'
import { MINUTE_MS } from '../../lib/clock.ts'
import { personNamed } from '../../lib/fingerprint.ts'
import type { Logger } from '../../lib/log.ts'
import { eraseFromRoom } from '../../rooms/erase.ts'
import type { CommitHook } from '../../rooms/indexing/indexer.ts'
import type { Signed } from '../../rooms/state/seats.ts'
import type { Job } from '../../scheduler/job-runner.ts'
import { JobStore, setJob } from '../../store/jobs.ts'
import type { Store } from '../../store/store.ts'
import type { Effect } from '../../store/tables.ts'
import type { Services } from '../services.ts'
import type { Changes } from './changes.ts'
import { playerOf, startAfresh, tokensOf } from './identity.ts'
import type { Moves } from './moves.ts'
import { personIn } from './people.ts'
import { NOBODY, type PersonKey, type Who } from './store/people.ts'
import { PlayerStore } from './store/player-store.ts'
import { ERASED } from './store/tables.ts'

export const ERASE = 'erase'
/** A command that was on its way may be saved after its room was gone through, so all is done twice. */
export const SECOND_PASS_MS = MINUTE_MS
/** Any more are left to their jobs, so that the server does start. */
const MOST_BEFORE_LISTENING = 1000

/** What the job is given. It holds no name. */
interface Order {
  /** Every id that the player has had, their last one first. None if one person is erased. */
  holders: string[]
  /** The erased people, as any other player has had them. Orders of version 1.1 have none. */
  people?: PersonKey[]
  /** The hash of one erased person's name, which a watcher may have typed before it was anybody's. */
  called?: string
  /** Tokens that were cut off with no server there to hear of it. */
  unreleased: string[]
  at: number
}

async function formerKeys(store: PlayerStore, { playerId, person }: Who): Promise<PersonKey[]> {
  const former = await store.people.formerOf(playerId)
  return former
    .filter(({ id }) => person === undefined || id === person)
    .map((it) => ({ playerId: it.holder, person: it.person }))
}

/** Within a change: ends the player and all ways to them. */
async function endPlayer(store: PlayerStore, id: string, at: number): Promise<Order> {
  const [holders, unreleased] = [await store.devices.allIdsOf(id), await tokensOf(store, id)]
  const former = await formerKeys(store, { playerId: id })
  await startAfresh(store, unreleased)
  await store.devices.erase(id)
  await store.secrets.drop({ player: id })
  await store.people.eraseAll(id)
  return { holders, people: former.filter((it) => !holders.includes(it.playerId)), unreleased, at }
}

/** Within a change: ends one person, and sets the job that erases the rest of them. */
export async function endPerson(store: PlayerStore, who: PersonKey, at: number) {
  const ids = await store.devices.allIdsOf(who.playerId)
  const people = [
    ...ids.map((playerId) => ({ ...who, playerId })),
    ...(await formerKeys(store, who)),
  ]
  const name = (await store.people.of(who.playerId)).find(({ id }) => id === who.person)?.name
  await store.people.replace(who, ids, NOBODY)
  await store.secrets.drop({ player: who.playerId, person: who.person })
  const order: Order = {
    holders: [],
    people,
    called: name && personNamed(name),
    unreleased: [],
    at,
  }
  const key = `${who.playerId} ${who.person}`
  await store.apply(setJob(ERASE, key, at, JSON.stringify(order)))
  return { key, order }
}

/**
 * For the operator: ends the player who has or had this id, and leaves the rest to a running
 * server, or to the next that starts. Gives their id; null if they are erased already.
 */
export function queueErasure(store: Store, anyId: string, at: number): Promise<string | null> {
  return store.part(PlayerStore).change(async (players) => {
    const id = await players.devices.playerOf(anyId)
    if (id === null) return null
    await players.apply(setJob(ERASE, id, at, JSON.stringify(await endPlayer(players, id, at))))
    return id
  })
}

/** Whoever took over a seat may have become a person under its name, which is erased there too. */
const unnameHeirs: CommitHook = ({ before, after, entry }) =>
  entry?.unnamed &&
  before.table.seats.flatMap(({ id, playerId, person, name }): Effect[] => {
    const now = after.table.seats.find((seat) => seat.id === id)
    if (!playerId || !person || !now || now.name === name) return []
    return [(db) => new PlayerStore(db).people.unname({ playerId, person }, name)]
  })

/** Erases players and people. Their access ends in one commit, together with a job that does the rest. */
export class Erasure {
  private readonly running = new Map<string, Promise<void>>()

  constructor(
    private readonly store: PlayerStore,
    private readonly changes: Changes,
    private readonly moves: Moves,
    private readonly services: Pick<Services, 'scheduler' | 'rooms' | 'store'>,
  ) {
    services.rooms.onCommit(unnameHeirs)
    services.scheduler.handle(ERASE, (job) => this.run(job), { atOnce: 1, leaseMs: 5 * MINUTE_MS })
  }

  async erasePlayer(device: string): Promise<void> {
    const { scheduler } = this.services
    const { id, order } = await this.store.change(async (store) => {
      const { id } = await playerOf(store, device)
      const order = await endPlayer(store, id, scheduler.now())
      await this.release(store, id, order)
      return { id, order }
    })
    await this.moves.runAhead(`erase ${id}`, () => this.pass(id, order))
  }

  /** It can be sent twice. */
  async erasePerson(device: string, person: string): Promise<void> {
    const { scheduler } = this.services
    const ended = await this.store.change(async (store) => {
      const { id } = await playerOf(store, device)
      const gone = await store.people.goneFrom([id])
      if (gone.some((it) => it.person === person && it.player === ERASED)) return null
      personIn(await store.people.of(id), person)
      return { id, ...(await endPerson(store, { playerId: id, person }, scheduler.now())) }
    })
    if (ended) await this.moves.runAhead(ended.id, () => this.pass(ended.key, ended.order))
  }

  /**
   * Goes once through the erasures that a command or a crash has left. It is called before the server
   * listens, so that no erased name is served. What fails is left to its job.
   */
  async finishStored(log: Logger): Promise<void> {
    const jobs = this.services.store.part(JobStore)
    for (const job of await jobs.earliest(ERASE, MOST_BEFORE_LISTENING)) {
      try {
        const order = JSON.parse(job.data) as Order
        if (order.unreleased.length > 0) await this.run(job)
        await this.pass(job.key, order)
      } catch (err) {
        log.warn({ err }, 'An erasure is left to its job')
      }
    }
  }

  /** The job is set in the same commit, so this is tried until it has worked, and no more. */
  private async release(store: PlayerStore, playerId: string, order: Order): Promise<void> {
    const { scheduler } = this.services
    const gone = { playerId, devices: order.unreleased, lost: false, mayBeMisused: true }
    await this.changes.release(store, gone)
    const rest: Order = { ...order, unreleased: [] }
    await store.apply(scheduler.set(ERASE, playerId, scheduler.now(), JSON.stringify(rest)))
  }

  private async run({ key, data }: Job): Promise<number | null> {
    const now = this.services.scheduler.now()
    const order = JSON.parse(data) as Order
    if (order.unreleased.length > 0) {
      // However late the sockets close, their last commands have time to arrive.
      const at = Math.max(order.at, now - SECOND_PASS_MS / 2)
      await this.store.change((store) => this.release(store, key, { ...order, at }))
      return null
    }
    await this.pass(key, order)
    return now >= order.at + SECOND_PASS_MS ? null : order.at + SECOND_PASS_MS
  }

  /** The request and the job share one pass. */
  private pass(key: string, order: Order): Promise<void> {
    const pass =
      this.running.get(key) ?? this.eraseAll(order).finally(() => this.running.delete(key))
    this.running.set(key, pass)
    return pass
  }

  /** One step that fails does not hold up the others. */
  private async eraseAll({ holders, people = [], called }: Order): Promise<void> {
    const { store, services } = this
    const failures: unknown[] = []
    const attempt = (step: () => Promise<void>) =>
      step().catch((error: unknown) => failures.push(error))

    // Old entries of a log have people under the ids of their day. Those who have moved on are spared.
    const ids = [...new Set([...holders, ...people.map(({ playerId }) => playerId)])]
    const gone = await store.people.goneFrom(ids)
    const goneTo = new Map(gone.map((it) => [`${it.holder} ${it.person}`, it.player]))
    const isErased = (playerId: string, person: string | null) => {
      const player = goneTo.get(`${playerId} ${person}`)
      return player === undefined ? holders.includes(playerId) : player === ERASED
    }
    const isSigned: Signed = ({ playerId, seat, name }) =>
      seat === null && name !== null && ids.includes(playerId) && personNamed(name) === called

    // Rooms come first, since giving up a seat can end a game and so write the name once more.
    for (const id of ids) {
      // Those who have moved on may be erased later, and are found through this id's rooms.
      const leadsOn = gone.some((it) => it.holder === id && it.player !== ERASED)
      for (const { room: code } of await store.traces.rooms(id)) {
        await attempt(async () => {
          const room = await services.rooms.find(code)
          if (typeof room !== 'string' && !(await this.moves.follow(room))) {
            throw new Error(`Room ${code} took no entry.`)
          }
          await eraseFromRoom(services, code, isErased, isSigned)
          if (holders.includes(id) && !leadsOn) await store.traces.forgetRoom(id, code)
        })
        await yieldToGames()
      }
      const isMoving = gone.some((it) => it.holder === id && it.moving && it.player !== ERASED)
      if (isMoving) await store.change((change) => this.moves.moveRows(change, id))
    }
    const erased = people.filter(({ playerId, person }) => isErased(playerId, person))
    for (const who of [...holders.map((playerId) => ({ playerId })), ...erased]) {
      for (const data of this.changes.kept) await attempt(() => data.erase(who))
      await store.traces.eraseResults(who)
    }
    await attempt(() => store.traces.dropOldPages())
    if (failures.length > 0) throw new AggregateError(failures, 'Someone is not wholly erased yet.')
  }
}

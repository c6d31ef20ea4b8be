import { setImmediate as yieldToGames } from 'node:timers/promises'
import { MINUTE_MS, SECOND_MS } from '../../lib/clock.ts'
import type { Logger } from '../../lib/log.ts'
import { Refused } from '../../lib/refused.ts'
import { givePerson } from '../../rooms/actions.ts'
import { mergePlayers } from '../../rooms/decide/players.ts'
import type { Room } from '../../rooms/room.ts'
import { playerIdsAt } from '../../rooms/state/access.ts'
import { personAt } from '../../rooms/state/seats.ts'
import type { Job } from '../../scheduler/job-runner.ts'
import { setJob } from '../../store/jobs.ts'
import type { Services } from '../services.ts'
import type { Changes } from './changes.ts'
import { playerOf, tokensOf } from './identity.ts'
import { bringPerson, joinPlayers, keyOf, type Match } from './joining.ts'
import { mostKept, personIn } from './people.ts'
import type { PersonKey, Who } from './store/people.ts'
import type { PlayerStore } from './store/player-store.ts'
import { ERASED, type PersonRow } from './store/tables.ts'

const MOVE = 'move-holder'
/** A request that was on its way may still be saved under the former id, so the job looks again. */
const LOOKS_AFTER_MS = [5 * SECOND_MS, MINUTE_MS]
const ROOMS_PER_READ = 200
const IDS_PER_REPORT = 100
const WAIT_MS = 6 * SECOND_MS

export const moveJob = (from: string, at: number) => setJob(MOVE, from, at, String(at))

/**
 * Moves all that a player or a person had to the id that stays. One commit moves the results and what
 * other features keep. Rooms change only by entries, so they follow by a job, or as they are looked up.
 */
export class Moves {
  private readonly ahead = new Map<string, Promise<unknown>>()

  constructor(
    private readonly store: PlayerStore,
    private readonly changes: Changes,
    private readonly services: Pick<Services, 'rooms' | 'scheduler' | 'clock' | 'limits'>,
  ) {
    services.scheduler.handle(MOVE, (job) => this.run(job), { atOnce: 2, leaseMs: 5 * MINUTE_MS })
  }

  /** Within a change: makes all that is one player's another's. */
  async link(store: PlayerStore, from: string, into: string, same?: Record<string, Match>) {
    const had = (await store.people.of(into)).length
    await joinPlayers(store, from, into, same)
    await this.checkRoom(store, into, had)
    await store.apply(this.jobFor(from))
    await this.moveRows(store, from)
    this.changes.tell(store, await tokensOf(store, into))
  }

  /** Within a change: makes a person, with all that is theirs, one of this player's. */
  async bring(store: PlayerStore, person: PersonRow, playerId: string, match: Match) {
    const had = (await store.people.of(playerId)).length
    const into = await bringPerson(store, person, playerId, match)
    await this.checkRoom(store, playerId, had)
    await store.apply(this.jobFor(person.player))
    await this.movePerson(store, keyOf(person), into, person.player !== playerId)
    for (const id of new Set([person.player, playerId])) {
      this.changes.tell(store, await tokensOf(store, id))
    }
    return into
  }

  /** Makes two of a player's people one, who has the name of `into`. It can be sent twice. */
  async merge(device: string, id: string, into: string): Promise<void> {
    const playerId = await this.store.change(async (store) => {
      const { id: playerId } = await playerOf(store, device)
      const people = await store.people.of(playerId)
      const kept = personIn(people, into)
      const former = await store.people.formerOf(playerId)
      const isDone = former.some(
        (it) => it.holder === playerId && it.person === id && it.id === into,
      )
      if (id === into || isDone) return null
      const person = personIn(people, id)
      await store.people.save({ ...kept, place: Math.min(kept.place, person.place) })
      await this.bring(store, person, playerId, into)
      return playerId
    })
    if (playerId) await this.waitForRooms(playerId)
  }

  /**
   * Moves what version 1.1 left under linked ids. It is called before the server listens, so that
   * nobody misses a game. After a kill it goes on where it stopped, and what fails is left to its job.
   */
  async finishStored(log: Logger): Promise<void> {
    for (let done = 0; ;) {
      const ids = await this.store.moves.neverBegun(MOVE, IDS_PER_REPORT)
      if (ids.length === 0) return
      for (const from of ids) {
        await this.store.change((store) => this.moveRows(store, from))
        await this.moveRooms(from).catch((err: unknown) =>
          log.warn({ err }, 'A move is left to its job'),
        )
        await this.store.change((store) => store.apply(moveJob(from, 0)))
      }
      done += ids.length
      log.info({ done }, `Updating the database: ${done} linked devices`)
    }
  }

  /** After a change: lets the rooms of this id follow before the request is answered, if that is quick. */
  waitForRooms(from: string): Promise<void> {
    return this.runAhead(from, () => this.moveRooms(from))
  }

  /**
   * Lets a request begin, and wait a little for, work that a job finishes in any case and whose
   * failure the job logs. Each key has one such run at a time, since it may go through many rooms.
   */
  runAhead(key: string, work: () => Promise<unknown>): Promise<void> {
    const run =
      this.ahead.get(key) ?? Promise.allSettled([work()]).then(() => this.ahead.delete(key))
    this.ahead.set(key, run)
    return new Promise((resolve) => {
      void run.then(this.services.clock.after(WAIT_MS, resolve)).then(resolve)
    })
  }

  /**
   * Gives what a room has under former ids to those who have them now. It also reaches what no list
   * leads to, such as a watcher who was put out. False if that cannot be saved.
   */
  async follow(room: Room): Promise<boolean> {
    try {
      const ids = playerIdsAt(room.state)
      const former = await this.store.devices.former(ids)
      if (!(await this.followPeople(room, ids))) return false
      for (const { holder, player } of former) {
        // The job comes first, as it moves the room's row even after a crash.
        await this.store.change((store) => store.apply(this.jobFor(holder)))
        if (!(await room.submit((state) => mergePlayers(state, [player, holder]))).ok) return false
      }
      return true
    } catch {
      // The store reports its own failures.
      return false
    }
  }

  /** Within a change: moves the results, and what other features keep, of all who have gone from this id. */
  async moveRows(store: PlayerStore, from: string): Promise<void> {
    for (const { person, player, id, moving } of await store.people.goneFrom([from])) {
      if (!moving || player === ERASED) continue
      await this.movePerson(store, { playerId: from, person }, { playerId: player, person: id })
    }
    const into = await store.devices.playerOf(from)
    if (into === null || into === from) return
    await store.moves.moveResults(from, into)
    await this.moveKept(store, { playerId: from }, { playerId: into }, false)
  }

  /** A player who is past the limit already can still take in a device that brings nobody new. */
  private async checkRoom(store: PlayerStore, playerId: string, had: number): Promise<void> {
    const most = mostKept(this.services.limits)
    if ((await store.people.of(playerId)).length <= Math.max(most, had)) return
    throw new Refused(
      'limit_reached',
      `That would make more than ${most} people. Erase some first.`,
    )
  }

  private async movePerson(store: PlayerStore, from: PersonKey, into: PersonKey, leaves = false) {
    await store.moves.movePersonsResults(from, into)
    await this.moveKept(store, from, into, leaves)
  }

  private async moveKept(store: PlayerStore, from: Who, into: Who, leaves: boolean) {
    for (const data of this.changes.kept) {
      if (data.move) await store.apply(data.move(from, into, { leaves }))
    }
  }

  /** A person who has only come along with their whole player is left to `mergePlayers`. */
  private async followPeople(room: Room, ids: string[]): Promise<boolean> {
    const { chat, table } = room.state
    const { seats, lostSeats, putOut } = table
    const here = [
      ...seats.map((seat) => `${seat.playerId} ${personAt(seat)}`),
      ...[...lostSeats, ...chat].map(({ playerId, person }) => `${playerId} ${person}`),
    ]
    for (const { holder, person, player, id, moving } of await this.store.people.goneFrom(ids)) {
      const isHere = here.includes(`${holder} ${person}`) || (moving && putOut?.includes(holder))
      if (player === ERASED || !isHere) continue
      const isAlong = player === (await this.store.devices.playerOf(holder))
      if (isAlong && id === person) continue
      const [from, into] = [
        { playerId: holder, person },
        { playerId: player, person: id },
      ]
      if (!(await givePerson(this.services.rooms, room.code, from, into)).ok) return false
    }
    return true
  }

  private jobFor(from: string) {
    const { scheduler } = this.services
    return scheduler.set(MOVE, from, scheduler.now(), String(scheduler.now()))
  }

  private async run({ key: from, data }: Job): Promise<number | null> {
    const { scheduler } = this.services
    const startedAt = scheduler.now()
    const next = LOOKS_AFTER_MS.map((ms) => Number(data) + ms).find((at) => at > startedAt) ?? null
    const gone = (await this.store.people.goneFrom([from])).filter(({ moving }) => moving)
    // The rows come first too, for a move that was ordered while no server was running.
    await this.store.change((store) => this.moveRows(store, from))
    await this.moveRooms(from)
    return this.store.change(async (store) => {
      await this.moveRows(store, from)
      const into = await store.devices.playerOf(from)
      const isFormer = into !== null && into !== from
      if (isFormer && (await store.moves.rooms(from, '', 1)).length > 0) return scheduler.now()
      if (next === null) for (const row of gone) await store.people.setMoved(row)
      return next
    })
  }

  /** One room that fails does not hold up the others. */
  private async moveRooms(from: string): Promise<void> {
    const failures: unknown[] = []
    for (let after: string | undefined = ''; after !== undefined;) {
      const codes: string[] = await this.store.moves.rooms(from, after, ROOMS_PER_READ)
      for (const code of codes) {
        await this.moveRoom(code, from).catch((error: unknown) => failures.push(error))
        await yieldToGames()
      }
      after = codes[ROOMS_PER_READ - 1]
    }
    if (failures.length > 0) throw new AggregateError(failures, 'Some rooms have not followed yet.')
  }

  /** Does nothing once they are erased, which takes care of all their rooms. */
  private async moveRoom(code: string, from: string): Promise<void> {
    const player = await this.store.devices.playerOf(from)
    if (player === null) return
    const room = await this.services.rooms.find(code)
    const isDone =
      typeof room === 'string'
        ? room !== 'unavailable'
        : (await this.followPeople(room, [from])) &&
          (player === from || (await room.submit((it) => mergePlayers(it, [player, from]))).ok)
    if (!isDone) throw new Error(`Room ${code} took no entry.`)
    if (player === from) return
    await this.store.change(async (store) => {
      const into = await store.devices.playerOf(from)
      if (into === null) return
      // The player may have been linked again since, and that link's job may have finished.
      if (into !== player) await store.apply(this.jobFor(player))
      await store.moves.moveSeat(code, from, player)
    })
  }
}

import { isWorthResending, type Answer } from '@tenk/protocol'
import { DAY_MS } from '../../lib/clock.ts'
import type { Services } from '../services.ts'
import { endGame, excuse, setClub } from '../../rooms/actions.ts'
import { withNewKey } from '../../rooms/decide/moderation.ts'
import { summaryIn } from '../../rooms/indexing/listing.ts'
import type { Room } from '../../rooms/room.ts'
import { policyOf } from '../../rooms/state/kind.ts'
import { peopleAt } from '../../rooms/state/seats.ts'
import { phaseOf, type RoomState } from '../../rooms/state/state.ts'
import { atEachTable } from '../../scheduler/table-job.ts'
import { ClubStores } from './store/index.ts'
import { afterCommit } from '../../store/transaction.ts'
import type { Players } from '../players/players.ts'
import { accessOf, roleIn } from './access.ts'
import { MEMBER_GONE, type Parting } from './members.ts'

type Needs = Pick<Services, 'store' | 'scheduler' | 'rooms' | 'broadcast'> & { players: Players }

const AFTER_GAME = 'part-after-game'

/** The game that a parting waits for, and the seats that others had in it. */
interface Wait {
  game: string | undefined
  spared: number[]
}

const tablesOfClub = (services: Needs) => (club: string) =>
  services.store.part(ClubStores).clubs.allTables(club)

/** A closed club's tables go on as ordinary ones. A night's have no host and no purpose left, so they end. */
export const freeTables = (services: Needs) =>
  atEachTable(services, 'free-tables', tablesOfClub(services), (listing) => {
    const { room, club, phase } = listing
    if (policyOf(summaryIn(listing)).hasHost) return setClub(services.rooms, room, null, club)
    return phase === 'over' ? null : endGame(services.rooms, room)
  })

/** Every member who has looked in has been given the key. A table that had none becomes private. */
const renewKey = (room: Room, club: string, gone: string | null) =>
  room.submit(({ table }, _, now) => {
    // The right to take a seat back would be a way in too.
    const lostSeats = table.lostSeats.filter(({ playerId }) => playerId !== gone)
    if (table.club !== club) return null
    return { table: { ...withNewKey({ ...table, lostSeats }, now), lostSeats }, quiet: true }
  })

/** Takes a table out of its club. The members know its key, so that goes in the same entry. */
export const takeOut = (room: Room) =>
  room.submit(({ table }, _, now) =>
    table.club ? { table: { club: null, ...withNewKey(table, now) } } : null,
  )

/** Has the partings that wait for this table's game go on. */
export const afterGameAt = (scheduler: Needs['scheduler'], room: string) =>
  scheduler.wake(AFTER_GAME, `${room} `)

function mustWork(answer: Answer): void {
  if (!answer.ok && isWorthResending(answer.code)) throw new Error(answer.message)
}

/**
 * Shuts someone who has gone from a club out of its tables. They lose their seats and every key, and
 * the tables that they own go with them. A game that is under way is played to its end first.
 */
export function partings(services: Needs): Parting {
  const { rooms, store, scheduler, broadcast, players } = services
  const stores = store.part(ClubStores)

  /** Null while the player is in the club, as after coming back. */
  async function goneFrom(code: string, playerId: string): Promise<string | null> {
    const club = playerId ? await stores.clubs.find(code) : undefined
    const id = club && ((await players.currentId(playerId)) ?? playerId)
    return id && !roleIn(await accessOf(stores, club, id)) ? id : null
  }

  /** Whoever plays on can pass their seat or the key to another browser, so the guests since then go too. */
  async function guestsSince({ table }: RoomState, club: string, spared: number[]) {
    const seats = peopleAt(table)
    const earlier = seats.filter(({ id }) => spared.includes(id)).map(({ playerId }) => playerId)
    const later = seats.filter(({ playerId }) => !earlier.includes(playerId))
    const guests = await Promise.all(later.map(({ playerId }) => goneFrom(club, playerId ?? '')))
    return guests.filter((id) => id !== null)
  }

  /** Null unless it must wait. It waits for one game only, however soon the next one starts. */
  async function partAt(
    code: string,
    club: string,
    gone: string | null,
    wait?: Wait,
  ): Promise<Wait | null> {
    const room = await rooms.find(code)
    if (room === 'unavailable') throw new Error('A table of a club cannot be read now.')
    if (typeof room === 'string' || room.state.table.club !== club) return null
    // The seat of a person who has moved to a player of their own goes with them first.
    if (!(await players.follow(room))) throw new Error('A table of a club took no entry.')
    const going = [gone, ...(wait ? await guestsSince(room.state, club, wait.spared) : [])]
    const { table } = room.state
    // Nobody plays a later game at a table without a host.
    const isTheirs = (id: string | null) =>
      policyOf(table).hasHost && id !== null && going.includes(id)
    const seats = peopleAt(table).filter(({ playerId }) => isTheirs(playerId))
    const owns = isTheirs(table.owner)
    const game = table.match?.id
    const playsOn = phaseOf(room.state) === 'playing' && (!wait || wait.game === game)
    const waits = (owns || seats.length > 0) && playsOn
    if (!waits && !owns) for (const { id } of seats) mustWork(await excuse(rooms, code, id))
    mustWork(await (owns && !waits ? takeOut(room) : renewKey(room, club, gone)))
    const spared = table.seats.flatMap(({ id, playerId }) => (isTheirs(playerId) ? [] : id))
    return waits ? { game, spared } : null
  }

  scheduler.handle(AFTER_GAME, async ({ key, data }) => {
    const [code = '', club = '', playerId = ''] = key.split(' ')
    const gone = await goneFrom(club, playerId)
    const waits = gone && (await partAt(code, club, gone, JSON.parse(data) as Wait))
    return waits ? scheduler.now() + DAY_MS : null
  })

  const tablesOf = async (key: string) => {
    const [club = '', playerId = ''] = key.split(' ')
    const gone = await goneFrom(club, playerId)
    return (await tablesOfClub(services)(club)).map(({ room }) => ({ room, club, gone, key }))
  }
  const atEach = atEachTable(
    services,
    'replace-keys',
    tablesOf,
    async ({ room, club, gone, key }) => {
      const wait = await partAt(room, club, gone)
      const due = scheduler.now() + DAY_MS
      if (wait)
        await store.apply(scheduler.set(AFTER_GAME, `${room} ${key}`, due, JSON.stringify(wait)))
      return { ok: true }
    },
  )
  return (club, playerId = '') =>
    async (transaction) => {
      await atEach(`${club} ${playerId}`)(transaction)
      afterCommit(transaction, () => broadcast.send(MEMBER_GONE, club))
    }
}

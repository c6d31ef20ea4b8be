import { parseRoomCode } from '@tenk/protocol'
import type { Allowance } from '../lib/allowance.ts'
import type { Uptime } from '../scheduler/uptime.ts'
import type { Room } from './room.ts'
import type { Absence, Rooms } from './rooms.ts'
import { barFor, type Pass } from './state/access.ts'
import { isSeated } from './state/seats.ts'

/** Someone who asks for a room. `find` notes their club in it, if it had to ask. */
export interface Asker extends Pass {
  isMemberOf(club: string): Promise<boolean>
}

type Refused = Absence | NonNullable<ReturnType<typeof barFor>> | 'rate_limited'

/** The one way from a typed code to its room, for pages, routes and sockets alike. */
export class RoomLookup {
  constructor(
    private readonly rooms: Rooms,
    private readonly wrongCodes: Allowance,
    private readonly uptime: Uptime,
    /** Brings a room up to date with the players who have been linked. False if that cannot be saved. */
    private readonly follow: (room: Room) => Promise<boolean>,
  ) {}

  /**
   * An address that has tried too many wrong codes learns nothing of right ones either, but a
   * player who has a seat is always let in.
   */
  async find(typed: string, address: string, asker: Asker): Promise<Room | Refused> {
    const room = await this.open(typed)
    if (room === 'room_not_found') return this.wrongCodes.take(address) ? room : 'rate_limited'
    const known =
      typeof room !== 'string' &&
      asker.playerId !== null &&
      isSeated(room.state.table, asker.playerId)
    if (this.wrongCodes.isSpent(address) && !known) return 'rate_limited'
    if (typeof room === 'string') return room

    const bar = () => barFor(room.state.table, asker, this.uptime.now())
    const { club } = room.state.table
    if (bar() === 'room_private' && club && (await asker.isMemberOf(club))) asker.club = club
    return bar() ?? room
  }

  /** Only a room where this player is known. That tells nothing of other codes, so it is not counted. */
  async findOwn(typed: string, playerId: string): Promise<Room | Refused> {
    const room = await this.open(typed)
    if (typeof room === 'string') return room === 'unavailable' ? room : 'room_not_found'
    const { table } = room.state
    const known = [...table.seats, ...table.lostSeats, { playerId: table.owner }].some(
      (it) => it.playerId === playerId,
    )
    return known && !barFor(table, { playerId }, this.uptime.now()) ? room : 'room_not_found'
  }

  private async open(typed: string): Promise<Room | Absence> {
    const code = parseRoomCode(typed)
    const room = code === null ? 'room_not_found' : await this.rooms.find(code)
    if (typeof room === 'string') return room
    if (room.state.table.closed) return 'room_not_found'
    return (await this.follow(room)) ? room : 'unavailable'
  }
}

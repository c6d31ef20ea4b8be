import { parseRoomCode } from '@tenk/protocol'
import type { Allowance } from '../lib/allowance.ts'
import type { Room } from './room.ts'
import type { Absence, Rooms } from './rooms.ts'
import { isSeated } from './state/seats.ts'

/** The one way from a typed code to its room, for pages, routes and sockets alike. */
export class RoomLookup {
  constructor(
    private readonly rooms: Rooms,
    private readonly wrongCodes: Allowance,
  ) {}

  /**
   * An address that has tried too many wrong codes learns nothing of right ones either, but a
   * device that has a seat is always let in.
   */
  async find(
    typed: string,
    address: string,
    device?: string,
  ): Promise<Room | Absence | 'rate_limited'> {
    const code = parseRoomCode(typed)
    const room = code === null ? 'room_not_found' : await this.rooms.find(code)
    if (room === 'room_not_found') return this.wrongCodes.take(address) ? room : 'rate_limited'
    const known = typeof room !== 'string' && device && isSeated(room.state.table, device)
    return this.wrongCodes.isSpent(address) && !known ? 'rate_limited' : room
  }

  /** Only a room where this device is known. That tells nothing of other codes, so it is not counted. */
  async findOwn(typed: string, device: string): Promise<Room | Absence> {
    const code = parseRoomCode(typed)
    const room = code === null ? 'room_not_found' : await this.rooms.find(code)
    if (typeof room === 'string') return room === 'unavailable' ? room : 'room_not_found'
    const { seats, lostSeats, lostRoles } = room.state.table
    return [...seats, ...lostSeats, ...lostRoles].some((it) => it.device === device)
      ? room
      : 'room_not_found'
  }
}

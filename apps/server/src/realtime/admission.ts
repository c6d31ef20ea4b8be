import { handshakeSchema, refusal, type Refusal } from '@tenk/protocol'
import { Allowance } from '../lib/allowance.ts'
import type { Clock } from '../lib/clock.ts'
import { explain } from '../lib/explain.ts'
import { fingerprint } from '../lib/fingerprint.ts'
import type { Limits } from '../lib/limits/index.ts'
import type { RoomLookup } from '../rooms/lookup.ts'
import type { Room } from '../rooms/room.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { countSpectators, isSeated } from '../rooms/state/seats.ts'
import type { Io, RoomSocket } from './io.ts'
import type { Links } from './links.ts'

interface AdmissionOptions {
  links: Links
  lookup: RoomLookup
  rooms: Rooms
  limits: Limits
  clock: Clock
}

function crowding({ presence, state }: Room, device: string, limits: Limits): Refusal | null {
  if ((presence.sockets.get(device) ?? 0) >= limits.socketsPerDevice) {
    return refusal('rate_limited', 'This device has the table open too many times.')
  }
  const { table } = state
  // Filling the room with spectators must not keep anyone from taking a seat back.
  const lostSeat = [...table.lostSeats, ...table.lostRoles].some((loss) => loss.device === device)
  if (presence.present.has(device) || isSeated(table, device) || lostSeat) return null
  const full = countSpectators(table, presence.present) >= limits.spectatorsPerRoom
  return full ? refusal('room_full', 'This table has all the spectators that it can take.') : null
}

/** Decides who may connect, counts them into their room, and leaves both in `socket.data`. */
export function guardAdmission(
  io: Io,
  { links, lookup, rooms, limits, clock }: AdmissionOptions,
): void {
  const handshakes = new Allowance(limits.handshakesPerAddress, clock)

  async function admit(socket: RoomSocket): Promise<Refusal | null> {
    const link = socket.conn
    const address = links.addressOf(link)
    if (address === null || !handshakes.take(address)) {
      return refusal('rate_limited', 'There are too many connections from this address.')
    }
    const { data, error } = handshakeSchema.safeParse(socket.handshake.auth)
    socket.handshake.auth = {}
    if (error) return refusal('bad_request', explain(error))
    const device = fingerprint(data.token)
    const room = await lookup.find(data.room, address, device)
    if (typeof room === 'string') return refusal(room)
    const ready = (await rooms.nextDice.renew(room)) && rooms.inMemory(room.code) === room
    if (!ready || link.readyState !== 'open') return refusal('unavailable')

    // Nothing is awaited between the check and the count, so no two handshakes can share a place.
    const crowded = crowding(room, device, limits)
    if (crowded) return crowded
    const leave = room.enter(device)
    // If the link closes before Socket.IO has connected the socket, there is no `disconnect`.
    link.once('close', leave)
    socket.once('disconnect', () => {
      link.off('close', leave)
      links.endHandshake(link)
      leave()
    })
    socket.data = { room, device }
    return null
  }

  io.use((socket, next) => {
    void admit(socket)
      .catch(() => refusal('unavailable'))
      .then((refused) => {
        if (!refused) return next()
        const { code, message } = refused
        links.endHandshake(socket.conn)
        next(Object.assign(new Error(message), { data: { code, message } }))
      })
  })
}

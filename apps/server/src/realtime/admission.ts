import type { IncomingMessage } from 'node:http'
import { handshakeSchema, refusal, type Refusal } from '@tenk/protocol'
import { clientAddress } from '../lib/addresses.ts'
import type { Trust } from '../lib/config.ts'
import { explain } from '../lib/explain.ts'
import { fingerprint } from '../lib/fingerprint.ts'
import type { Limits } from '../lib/limits.ts'
import type { Door } from '../rooms/door.ts'
import type { Room } from '../rooms/room.ts'
import { countSpectators, isSeated } from '../rooms/state/seats.ts'
import type { Io, RoomSocket } from './io.ts'

type Link = RoomSocket['conn']

function crowding({ attendance, state }: Room, device: string, limits: Limits): Refusal | null {
  if ((attendance.sockets.get(device) ?? 0) >= limits.socketsPerDevice) {
    return refusal('rate_limited', 'This device has the table open too many times.')
  }
  if (attendance.present.has(device) || isSeated(state.table, device)) return null
  const full = countSpectators(state.table, attendance.present) >= limits.spectatorsPerRoom
  return full ? refusal('room_full', 'This table has all the spectators that it can take.') : null
}

/** Decides who may connect, and leaves the room and the device in `socket.data`. */
export function guardAdmission(io: Io, door: Door, limits: Limits, trust: Trust | undefined): void {
  const links = new Map<string, number>()
  const addresses = new WeakMap<Link, string>()

  io.engine.on('connection', (link: Link & { request: IncomingMessage }) => {
    const address = clientAddress(link.request, trust)
    const count = (links.get(address) ?? 0) + 1
    // Up to twice the limit, a link lives long enough to be told why it is refused.
    if (count > 2 * limits.connectionsPerAddress) return void link.close(true)
    links.set(address, count)
    addresses.set(link, address)
    link.once('close', () => {
      const left = (links.get(address) ?? 1) - 1
      if (left > 0) links.set(address, left)
      else links.delete(address)
    })
  })

  async function admit(socket: RoomSocket): Promise<Refusal | null> {
    const address = addresses.get(socket.conn)
    if (address === undefined || (links.get(address) ?? 0) > limits.connectionsPerAddress) {
      return refusal('rate_limited', 'There are too many connections from this address.')
    }
    const { data, error } = handshakeSchema.safeParse(socket.handshake.auth)
    socket.handshake.auth = {}
    if (error) return refusal('bad_request', explain(error))
    const device = fingerprint(data.token)
    const room = await door.open(data.room, address, device)
    if (typeof room === 'string') return refusal(room)
    socket.data = { room, device }
    return crowding(room, device, limits)
  }

  io.use((socket, next) => {
    void admit(socket)
      .catch(() => refusal('unavailable'))
      .then((refused) => {
        if (!refused) return next()
        const { code, message } = refused
        next(Object.assign(new Error(message), { data: { code, message } }))
      })
  })
}

/** Drops each client that has stopped reading. It is made current when it connects again. */
export function dropSlowReaders(io: Io, unsentPushes: number): void {
  for (const { conn } of io.sockets.sockets.values()) {
    // Engine.IO has no public way to ask how much it is holding.
    if ((conn['writeBuffer'] as unknown[]).length > unsentPushes) conn.close(true)
  }
}

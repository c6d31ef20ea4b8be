import { handshakeSchema, refusal, type Refusal } from '@tenk/protocol'
import { Allowance } from '../lib/allowance.ts'
import type { Cancel } from '../lib/clock.ts'
import { explain } from '../lib/explain.ts'
import type { Limits } from '../lib/limits.ts'
import { drawMissingKey, noteReturn } from '../rooms/actions.ts'
import type { Asker, RoomLookup } from '../rooms/lookup.ts'
import type { Room } from '../rooms/room.ts'
import { barFor } from '../rooms/state/access.ts'
import { isSeated, spectators } from '../rooms/state/seats.ts'
import type { SocketConnections } from './connections.ts'
import type { Io, RoomSocket } from './io.ts'
import { Recheck, type RecheckOptions } from './recheck.ts'

interface AdmissionOptions extends RecheckOptions {
  connections: SocketConnections
  lookup: RoomLookup
  limits: Limits
}

function crowding({ presence, state }: Room, playerId: string, limits: Limits): Refusal | null {
  if ((presence.sockets.get(playerId) ?? 0) >= limits.socketsPerDevice) {
    return refusal('rate_limited', 'This device has the table open too many times.')
  }
  const { table } = state
  // Filling the room with spectators must not keep the owner out, or anyone from taking a seat back.
  const lostSeat = table.lostSeats.some((loss) => loss.playerId === playerId)
  if (
    presence.present.has(playerId) ||
    isSeated(table, playerId) ||
    lostSeat ||
    playerId === table.owner
  )
    return null
  const full = spectators(table, presence.present).length >= limits.spectatorsPerRoom
  return full ? refusal('room_full', 'This table has all the spectators that it can take.') : null
}

function leaveAtEnd(socket: RoomSocket, connections: SocketConnections): void {
  const leave = () => {
    socket.conn.off('close', leave)
    connections.endHandshake(socket.conn)
    socket.data.attendance.leave()
  }
  // If the connection closes before Socket.IO has connected the socket, there is no `disconnect`.
  socket.conn.on('close', leave)
  socket.on('disconnect', leave)
}

/** Decides who may connect, counts them into their room, and leaves both in `socket.data`. */
export function guardAdmission(io: Io, options: AdmissionOptions): Cancel {
  const { connections, lookup, rooms, players, memberships, limits, clock, uptime } = options
  const recheck = new Recheck(io, options)
  const handshakes = new Allowance(limits.handshakesPerAddress, clock)

  async function admit(socket: RoomSocket): Promise<Refusal | null> {
    const connection = socket.conn
    const address = connections.addressOf(connection)
    if (address === null || !handshakes.take(address)) {
      return refusal('rate_limited', 'There are too many connections from this address.')
    }
    const { data, error } = handshakeSchema.safeParse(socket.handshake.auth)
    socket.handshake.auth = {}
    if (error) return refusal('bad_request', explain(error))
    const { key, visible = true } = data
    const playerChanges = recheck.playerChanges
    const player = await players.of(data.token)
    const playerId = player.id
    const isMemberOf = (club: string) => memberships.isMember(club, player)
    const pass: Asker = { playerId, key, isMemberOf }
    const room = await lookup.find(data.room, address, pass)
    if (typeof room === 'string') return refusal(room)
    const ready = (await rooms.nextDice.renew(room)) && (await drawMissingKey(room))
    if (!ready || rooms.inMemory(room.code) !== room || connection.readyState !== 'open')
      return refusal('unavailable')

    // Nothing is awaited between the checks and the count, so no two handshakes can share a place.
    const barred = barFor(room.state.table, pass, uptime.now())
    if (barred) return refusal(barred)
    const crowded = crowding(room, playerId, limits)
    if (crowded) return crowded
    const attendance = room.enter(playerId, visible)
    socket.data = { room, playerId, player, address, key, attendance }
    leaveAtEnd(socket, connections)
    if (visible) noteReturn(room, playerId)
    if (recheck.playerChanges !== playerChanges) void recheck.checkPlayers([socket])
    return null
  }

  io.use((socket, next) => {
    void admit(socket)
      .catch(() => refusal('unavailable'))
      .then((refused) => {
        if (!refused) return next()
        const { code, message } = refused
        connections.endHandshake(socket.conn)
        next(Object.assign(new Error(message), { data: { code, message } }))
      })
  })
  return recheck.stop
}

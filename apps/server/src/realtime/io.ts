import { MAX_MESSAGE_BYTES, type ClientEvents, type Look, type ServerEvents } from '@tenk/protocol'
import { Server, type DefaultEventsMap, type Socket } from 'socket.io'
import { SECOND_MS } from '../lib/clock.ts'
import type { Attendance } from '../rooms/presence.ts'
import type { Push, Pushes } from '../rooms/pushes.ts'
import type { Room } from '../rooms/room.ts'
import { emitToAll } from './wire.ts'

/** A device, with the id of its player. */
interface Identity {
  id: string
  device: string
}

/** What sockets need to know of players. */
export interface Players {
  of(token: string): Promise<Identity>
  ofDevices(devices: string[]): Promise<ReadonlyMap<string, Identity>>
  /** Hears of the devices whose player has changed. */
  onChange(listener: (devices: string[]) => void): void
  personFor(
    player: Identity,
    wanted: { person?: string; name: string },
  ): Promise<{ person?: string; look?: Look | null }>
}

/** What sockets need to know of clubs. */
export interface Memberships {
  isMember(club: string, player: Identity): Promise<boolean>
  onMemberGone(listener: (club: string) => void): void
}

interface Visitor {
  room: Room
  playerId: string
  player: Identity
  address: string
  /** The key in its handshake. */
  key?: string | null
  attendance: Attendance
  /** Its commands wait for this, so that they keep their order while a seat's person is looked up. */
  earlier?: Promise<unknown>
}

export type Io = Server<ClientEvents, ServerEvents, DefaultEventsMap, Visitor>
export type RoomSocket = Socket<ClientEvents, ServerEvents, DefaultEventsMap, Visitor>

export function createIo(): Io {
  return new Server({
    serveClient: false,
    // nginx cuts a link that has been quiet for 60 s.
    pingInterval: 10 * SECOND_MS,
    pingTimeout: 20 * SECOND_MS,
    connectTimeout: 10 * SECOND_MS,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
  })
}

/** This server's sockets in a room. */
export function socketsIn({ sockets: namespace }: Io, code: string): RoomSocket[] {
  const sockets: RoomSocket[] = []
  for (const id of namespace.adapter.rooms.get(code) ?? []) {
    const socket = namespace.sockets.get(id)
    if (socket) sockets.push(socket)
  }
  return sockets
}

export const pushHere =
  (io: Io): Push =>
  (code, event, ...push) =>
    emitToAll(socketsIn(io, code), event, push)

export function pushesOf(io: Io, pushElsewhere: Push): Pushes {
  const here = pushHere(io)
  return {
    here,
    everywhere(code, ...push) {
      here(code, ...push)
      pushElsewhere(code, ...push)
    },
    dropSockets(code) {
      // Closing the connection, unlike `disconnect`, leaves the client free to come back.
      for (const { conn } of socketsIn(io, code)) conn.close()
    },
  }
}

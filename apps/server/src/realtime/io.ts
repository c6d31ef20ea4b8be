import { MAX_MESSAGE_BYTES, type ClientEvents, type ServerEvents } from '@tenk/protocol'
import { Server, type DefaultEventsMap, type Socket } from 'socket.io'
import { SECOND_MS } from '../lib/clock.ts'
import type { Player } from '../features/players/players.ts'
import type { Visit } from '../rooms/presence.ts'
import type { Pushes } from '../rooms/pushes.ts'
import type { Room } from '../rooms/room.ts'
import { emitToAll } from './wire.ts'

interface Visitor {
  room: Room
  playerId: string
  player: Player
  address: string
  /** The key in its handshake. */
  key?: string | null
  visit: Visit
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
function socketsIn({ sockets: namespace }: Io, code: string): RoomSocket[] {
  const sockets: RoomSocket[] = []
  for (const id of namespace.adapter.rooms.get(code) ?? []) {
    const socket = namespace.sockets.get(id)
    if (socket) sockets.push(socket)
  }
  return sockets
}

export function pushesOf(io: Io): Pushes {
  const pushes: Pushes = {
    here: (code, event, ...push) => emitToAll(socketsIn(io, code), event, push),
    everywhere(code, ...push) {
      pushes.here(code, ...push)
      pushes.sendToPeers?.(code, ...push)
    },
    dropSockets(code) {
      // Closing the link, unlike `disconnect`, leaves the client free to come back.
      for (const { conn } of socketsIn(io, code)) conn.close()
    },
  }
  return pushes
}

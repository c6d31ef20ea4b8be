import { MAX_MESSAGE_BYTES, type ClientEvents, type ServerEvents } from '@tenk/protocol'
import { Server, type Socket } from 'socket.io'
import { SECOND_MS } from '../lib/clock.ts'
import type { Elsewhere } from '../rooms/attendance.ts'
import type { Audience } from '../rooms/audience.ts'
import type { Room } from '../rooms/room.ts'

/** What servers tell each other. Any of it may be lost. */
interface PeerEvents {
  /** Who is connected to the sender, by room: for all its rooms, or only for these. */
  presence: (server: string, rooms: [string, Elsewhere][], all: boolean) => void
  /** The room's log has grown in a way that its other servers should see at once. */
  written: (code: string) => void
}

interface Visitor {
  room: Room
  device: string
}

export type Io = Server<ClientEvents, ServerEvents, PeerEvents, Visitor>
export type RoomSocket = Socket<ClientEvents, ServerEvents, PeerEvents, Visitor>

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

export function audienceOf(io: Io, hasPeers: boolean): Audience {
  const tellHere: Audience['tellHere'] = (code, event, ...push) =>
    io.local.to(code).emit(event, ...push)
  // Left to itself, the adapter makes this server's own sockets wait for Redis.
  const tellEverywhere: Audience['tell'] = (code, event, ...push) => {
    tellHere(code, event, ...push)
    const told = [...(io.sockets.adapter.rooms.get(code) ?? [])]
    io.to(code)
      .except(told)
      .emit(event, ...push)
  }
  return {
    tell: hasPeers ? tellEverywhere : tellHere,
    tellHere,
    dismiss(code) {
      // Closing the link, unlike `disconnect`, leaves the client free to come back.
      for (const id of io.sockets.adapter.rooms.get(code) ?? [])
        io.sockets.sockets.get(id)?.conn.close()
    },
  }
}

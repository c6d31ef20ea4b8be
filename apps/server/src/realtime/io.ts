import { MAX_MESSAGE_BYTES, type ClientEvents, type ServerEvents } from '@tenk/protocol'
import { Server, type Socket } from 'socket.io'
import { SECOND_MS } from '../lib/clock.ts'
import type { Player } from '../players/players.ts'
import type { Visit } from '../rooms/presence.ts'
import type { Pushes } from '../rooms/pushes.ts'
import type { Room } from '../rooms/room.ts'
import { emitToAll } from './wire.ts'

/** Who is connected to a room on one server. It holds no date, so the servers' clocks may differ. */
export interface PresenceReport {
  devices: string[]
  /** Those of them that have no page in view. */
  hidden?: string[]
  /** How long ago play resumed there; null while no seated person is connected. */
  awakeForMs: number | null
}

/** What servers tell each other. Any of it may be lost. */
interface PeerEvents {
  /** Who is connected to the sender, by room: for all its rooms, or only for these. */
  presence: (server: string, rooms: [string, PresenceReport][], all: boolean) => void
  /** The room's log has grown in a way that its other servers should see at once. */
  written: (code: string) => void
  broadcast: (topic: string, text: string) => void
}

interface Visitor {
  room: Room
  /** The holder that the socket acts as. */
  device: string
  player: Player
  /** The key in its handshake. */
  key?: string | null
  visit: Visit
  /** Its commands wait for this, so that they keep their order while a seat's person is looked up. */
  earlier?: Promise<unknown>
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

/** This server's sockets in a room. */
function socketsIn({ sockets: namespace }: Io, code: string): RoomSocket[] {
  const sockets: RoomSocket[] = []
  for (const id of namespace.adapter.rooms.get(code) ?? []) {
    const socket = namespace.sockets.get(id)
    if (socket) sockets.push(socket)
  }
  return sockets
}

export function pushesOf(io: Io, hasPeers: boolean): Pushes {
  const here: Pushes['here'] = (code, event, ...push) => emitToAll(socketsIn(io, code), event, push)
  // Left to itself, the adapter makes this server's own sockets wait for Redis.
  const everywhere: Pushes['everywhere'] = (code, event, ...push) => {
    here(code, event, ...push)
    const told = [...(io.sockets.adapter.rooms.get(code) ?? [])]
    io.to(code)
      .except(told)
      .emit(event, ...push)
  }
  return {
    everywhere: hasPeers ? everywhere : here,
    here,
    dropSockets(code) {
      // Closing the link, unlike `disconnect`, leaves the client free to come back.
      for (const { conn } of socketsIn(io, code)) conn.close()
    },
  }
}

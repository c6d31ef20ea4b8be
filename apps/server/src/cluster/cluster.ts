import type { Broadcast } from '../lib/broadcast.ts'
import { repeat, SECOND_MS, type Cancel, type Clock } from '../lib/clock.ts'
import type { Io } from '../realtime/io.ts'
import type { Rooms } from '../rooms/rooms.ts'
import type { Store } from '../store/store.ts'
import { followHeads } from './follow.ts'
import { Peers } from './peers.ts'

interface ClusterOptions {
  rooms: Rooms
  store: Store
  clock: Clock
  broadcast: Broadcast
  /** With Redis as its adapter. Without it, servers follow each other through the store alone. */
  io: Io | null
}

export interface Cluster {
  isOpenElsewhere(code: string): boolean
  leave: Cancel
}

function tellPeers(peers: Peers, { events }: Rooms): void {
  events.on('loaded', (room) => room.setElsewhere(peers.elsewhere(room.code)))
  events.on('visited', (room) => peers.announcePresence(room))
  events.on('changed', (room, before, savedHere) => {
    const { table, version } = room.state
    // A plain move reaches the other servers' players as a push, and their servers can wait.
    const urgent =
      version !== before.version || table.clockSeconds !== null || table.pace === 'slow'
    if (savedHere && urgent) peers.announceWrite(room)
  })
}

/** Keeps this server's rooms in step with those of the others that share its store. */
export function joinCluster({ rooms, store, clock, broadcast, io }: ClusterOptions): Cluster {
  const peers = io && new Peers(io, rooms, clock)
  const stops = [repeat(clock, SECOND_MS, () => followHeads(rooms, store))]
  if (peers) {
    broadcast.sendToPeers = (topic, text) => io.serverSideEmit('broadcast', topic, text)
    io.on('broadcast', (topic, text) => broadcast.receive(topic, text))
    tellPeers(peers, rooms)
    stops.push(repeat(clock, SECOND_MS, () => peers.heartbeat()))
  }
  return {
    isOpenElsewhere: (code) => (peers?.elsewhere(code).devices.length ?? 0) > 0,
    leave: () => stops.forEach((stop) => stop()),
  }
}

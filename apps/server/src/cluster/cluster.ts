import { randomUUID } from 'node:crypto'
import type { Broadcast } from '../lib/broadcast.ts'
import { repeat, SECOND_MS, type Cancel, type Clock } from '../lib/clock.ts'
import type { Pushes } from '../rooms/pushes.ts'
import type { Rooms } from '../rooms/rooms.ts'
import type { Store } from '../store/store.ts'
import { followHeads } from './follow.ts'
import { EVERY_SERVER, type BroadcastMessage } from './messages.ts'
import { Peers } from './peers.ts'
import type { Channels } from './redis.ts'

interface ClusterOptions {
  rooms: Rooms
  pushes: Pushes
  store: Store
  clock: Clock
  broadcast: Broadcast
  /** Without Redis, servers follow each other through the store alone. */
  redis: Channels | null
}

export interface Cluster {
  isOpenElsewhere(code: string): Promise<boolean>
  leave: Cancel
}

function shareBroadcasts(redis: Channels, server: string, broadcast: Broadcast): void {
  broadcast.sendToPeers = (topic, text) => {
    const message: BroadcastMessage = { from: server, topic, text }
    void redis.publish(EVERY_SERVER, message)
  }
  redis.listen<BroadcastMessage>(EVERY_SERVER, {
    hear({ from, topic, text }) {
      if (from !== server) broadcast.receive(topic, text)
    },
  })
}

function shareRooms(peers: Peers, { rooms, pushes }: ClusterOptions): void {
  rooms.askWhoIsThere = (room) => peers.askWhoIsThere(room)
  pushes.sendToPeers = (code, ...push) => peers.tell(code, { type: 'push', push })
  rooms.events.on('visited', (room) => peers.visited(room))
  rooms.events.on('changed', ({ code, state: { table, version, seq } }, before, savedHere) => {
    // A plain move reaches the other servers' players as a push, and their servers can wait.
    const urgent =
      version !== before.version || table.clockSeconds !== null || table.pace === 'slow'
    if (savedHere && urgent) peers.tell(code, { type: 'written', seq })
  })
}

/** Keeps this server's rooms in step with those of the others that share its store. */
export function joinCluster(options: ClusterOptions): Cluster {
  const { rooms, store, clock, broadcast, redis } = options
  const server = randomUUID()
  const peers = redis && new Peers(redis, server, options)
  const stops = [repeat(clock, SECOND_MS, () => followHeads(rooms, store))]
  if (peers) {
    shareBroadcasts(redis, server, broadcast)
    shareRooms(peers, options)
    stops.push(repeat(clock, SECOND_MS, () => peers.heartbeat()))
  }
  return {
    isOpenElsewhere: async (code) => (await peers?.isOpenElsewhere(code)) ?? false,
    leave: () => stops.forEach((stop) => stop()),
  }
}

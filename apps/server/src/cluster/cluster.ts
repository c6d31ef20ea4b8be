import { repeat, SECOND_MS, type Cancel, type Clock } from '../lib/clock.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { timesTurns } from '../rooms/state/kind.ts'
import type { Store } from '../store/store.ts'
import type { Peers } from './peers.ts'

interface ClusterOptions {
  rooms: Rooms
  store: Store
  clock: Clock
  /** Without Redis, servers follow each other through the store alone. */
  peers: Peers | null
}

/** Brings each room with sockets up to the head of its log. This, not Redis, keeps players current. */
async function followHeads(rooms: Rooms, store: Store): Promise<void> {
  const open = rooms.withSockets()
  const heads = await store.heads(open.map(({ code }) => code)).catch(() => null)
  for (const room of open) {
    const head = heads?.get(room.code)
    if (!heads) room.restartWait()
    else if (head === undefined) rooms.forget(room)
    else if (head > room.state.seq) void room.refresh()
  }
}

function shareRooms(rooms: Rooms, peers: Peers): void {
  rooms.events.on('visited', (room) => {
    // The sockets of a room that has left memory are on their way out.
    if (peers.isListeningTo(room) || rooms.inMemory(room.code) === room) peers.visited(room)
  })
  rooms.events.on('changed', ({ code, state: { table, version, seq } }, before, savedHere) => {
    // A plain move reaches the other servers' players as a push, and their servers can wait.
    const urgent = version !== before.version || table.clockSeconds !== null || timesTurns(table)
    if (savedHere && urgent) peers.tell(code, { type: 'written', seq })
  })
}

/** Keeps this server's rooms in step with those of the others that share its store. Gives the way to stop. */
export function joinCluster({ rooms, store, clock, peers }: ClusterOptions): Cancel {
  const stops = [repeat(clock, SECOND_MS, () => followHeads(rooms, store))]
  if (peers) {
    shareRooms(rooms, peers)
    stops.push(repeat(clock, SECOND_MS, () => peers.heartbeat()))
  }
  return () => stops.forEach((stop) => stop())
}

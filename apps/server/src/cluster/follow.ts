import type { Rooms } from '../rooms/rooms.ts'
import type { Store } from '../store/store.ts'

/** Brings each room with sockets up to the head of its log. This, not Redis, keeps players current. */
export async function followHeads(rooms: Rooms, store: Store): Promise<void> {
  const open = rooms.withSockets()
  const heads = await store.heads(open.map(({ code }) => code)).catch(() => null)
  for (const room of open) {
    const head = heads?.get(room.code)
    if (!heads) room.restartWait()
    else if (head === undefined) rooms.forget(room)
    else if (head > room.state.seq) void room.refresh()
  }
}

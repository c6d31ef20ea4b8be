import type { Rooms } from '../rooms/rooms.ts'
import type { Store } from '../store/store.ts'

/** Brings each attended room up to the head of its log. This, not Redis, keeps players current. */
export async function followHeads(rooms: Rooms, store: Store): Promise<void> {
  const attended = rooms.attended()
  const heads = await store.heads(attended.map(({ code }) => code)).catch(() => null)
  for (const room of attended) {
    const head = heads?.get(room.code)
    if (!heads) room.steward.restartWait()
    else if (head === undefined) rooms.forget(room)
    else if (head > room.state.seq) void room.refresh()
  }
}

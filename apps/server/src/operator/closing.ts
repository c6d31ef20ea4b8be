import type { Features } from '../features/index.ts'
import { closeTable } from '../rooms/actions.ts'

export const CLOSE_TABLE = 'close-table'
export const CLOSE_CLUB = 'close-club'

/** Only a server knows its rooms in memory, so the operator's command leaves it a job. */
export function handleClosing({ scheduler, rooms, clubs }: Features): void {
  scheduler.handle(CLOSE_TABLE, async ({ key }) => {
    const answer = await closeTable(rooms, key)
    if (answer.ok || answer.code === 'room_not_found') return null
    throw new Error(answer.message)
  })
  scheduler.handle(CLOSE_CLUB, async ({ key }) => {
    await clubs.close(key)
    return null
  })
}

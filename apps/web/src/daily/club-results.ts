import { api } from '../device/api.ts'
import { poll } from '../ui/request.svelte.ts'

const PAUSE_MS = 20_000

/** A day's results in this player's clubs, kept current. Call it while a component is being set up. */
export const pollClubResults = (date: () => string) =>
  poll((signal) => api('GET /api/daily/:date/clubs', { date: date(), signal }), PAUSE_MS, date)

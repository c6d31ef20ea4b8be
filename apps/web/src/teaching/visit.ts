// What a page has in hand is kept in its entry of the browser's history. So a reload and Back
// return to it, and a link to the page starts afresh.
import * as z from 'zod/mini'
import { onPageEntry } from '../device/history.ts'

export const boardMoveSchema = z.object({
  type: z.enum(['roll', 'bank']),
  hold: z.array(z.number()),
  takeOver: z.optional(z.literal(true)),
})

/** Nothing in it can be trusted, since an earlier build may have written it. */
export const recallVisit = <Visit>(schema: z.ZodMiniType<Visit>) =>
  z.object({ visit: schema }).safeParse(history.state).data?.visit

export function keepVisit(visit: object): void {
  onPageEntry(() => history.replaceState({ visit }, ''))
}

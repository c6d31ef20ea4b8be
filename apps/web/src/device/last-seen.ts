import * as z from 'zod/mini'
import { load, save } from './storage.ts'

const TABLES_KEPT = 50

/** How far this browser has seen a table's game and its chat. */
const lastSeen = z.object({ code: z.string(), step: z.number(), chat: z.number() })
export type LastSeen = z.infer<typeof lastSeen>

const all = () => load('seen', z.array(lastSeen)) ?? []

export const lastSeenAt = (code: string): LastSeen =>
  all().find((each) => each.code === code) ?? { code, step: -1, chat: -1 }

export function rememberSeen(seen: LastSeen): void {
  const others = all().filter(({ code }) => code !== seen.code)
  save('seen', [seen, ...others].slice(0, TABLES_KEPT))
}

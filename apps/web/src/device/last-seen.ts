import { isListOf, isObject, load, save } from './storage.ts'

const TABLES_KEPT = 50

/** How far this browser has seen a table's game and its chat. */
export interface LastSeen {
  code: string
  step: number
  chat: number
}

const isLastSeen = (value: unknown): value is LastSeen =>
  isObject(value) && ['code', 'step', 'chat'].every((key) => key in value)

const all = () => load('seen', isListOf(isLastSeen)) ?? []

export const lastSeenAt = (code: string): LastSeen =>
  all().find((each) => each.code === code) ?? { code, step: -1, chat: -1 }

export function rememberSeen(seen: LastSeen): void {
  const others = all().filter(({ code }) => code !== seen.code)
  save('seen', [seen, ...others].slice(0, TABLES_KEPT))
}

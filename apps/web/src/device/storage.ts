import type { ZodMiniType } from 'zod/mini'

const PREFIX = 'tenk.'

/**
 * The shape of all that is stored. Storage with no number has format 1. Raise it, and convert what
 * is there, when a value changes so that an older page would misread it. That page then saves nothing.
 */
const FORMAT = 1

/** What storage refused, with the text that it was to replace. It lasts as long as the page. */
const unsaved = new Map<string, { value: unknown; over: string | null }>()

export type Guard<T> = (value: unknown) => value is T

function textOf(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key)
  } catch {
    return null
  }
}

function read(key: string, ifDamaged?: (text: string) => unknown): unknown {
  if (unsaved.has(key)) return unsaved.get(key)?.value
  const text = textOf(key)
  if (text === null) return undefined
  try {
    return JSON.parse(text)
  } catch {
    return ifDamaged?.(text)
  }
}

/**
 * The value kept under `key`, if it fits `schema`. It comes whole, with any fields not named there.
 * The first page has no room for zod, and gives a guard.
 */
export function load<T>(key: string, schema: ZodMiniType<T, T> | Guard<T>): T | undefined {
  const value = read(key)
  const fits = typeof schema === 'function' ? schema(value) : schema.safeParse(value).success
  return fits ? (value as T) : undefined
}

/** For what someone made, which must be saved again even if it cannot be read. Broken JSON is text. */
export const loadAsItIs = (key: string) => read(key, String)

/** False if storage is blocked, full or in a newer format. The value then lasts as long as the page. */
export function save(key: string, value: unknown): boolean {
  const text = textOf(key)
  const { over = text } = unsaved.get(key) ?? {}
  unsaved.set(key, { value, over })
  const format = Number(textOf('format'))
  // After a refusal this page has not seen what other tabs saved, so it must not replace that.
  if (format > FORMAT || (over !== text && text !== JSON.stringify(value))) return false
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value))
    unsaved.delete(key)
    if (format !== FORMAT) localStorage.setItem(`${PREFIX}format`, String(FORMAT))
  } catch {
    // The answer says so.
  }
  return !isUnsaved(key)
}

export const isUnsaved = (key: string) => unsaved.has(key)

export function clear(): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) localStorage.removeItem(key)
  } catch {
    // Storage that is blocked holds nothing.
  }
}

/** Whether what is saved will still be there after a reload. */
export function canRemember(): boolean {
  return save('works', true) && !isUnsaved('token')
}

export const isString = (value: unknown) => typeof value === 'string'

export const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null

export const isListOf =
  <T>(isItem: Guard<T>) =>
  (value: unknown): value is T[] =>
    Array.isArray(value) && value.every(isItem)

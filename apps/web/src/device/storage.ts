const PREFIX = 'tenk.'

/** What storage refused, because it is blocked or full. It lasts as long as the page. */
const unsaved = new Map<string, unknown>()

export type Guard<T> = (value: unknown) => value is T

/** The value kept under `key`, unless there is none or it is not what the caller expects. */
export function load<T>(key: string, isValid: Guard<T>): T | undefined {
  try {
    const value: unknown = unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? '')
    return isValid(value) ? value : undefined
  } catch {
    return undefined
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value))
    unsaved.delete(key)
  } catch {
    unsaved.set(key, value)
  }
}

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
  save('works', true)
  return !unsaved.has('works') && !unsaved.has('token')
}

export const isString = (value: unknown) => typeof value === 'string'

export const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null

export const isListOf =
  <T>(isItem: Guard<T>) =>
  (value: unknown): value is T[] =>
    Array.isArray(value) && value.every(isItem)

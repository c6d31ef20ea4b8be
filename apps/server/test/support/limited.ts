import { TestClock } from './app.ts'
import { appFor } from './table.ts'

/** An app with its limits on, whose time stands still. */
export const limited = (options = {}, env = {}) =>
  appFor({ clock: new TestClock(), ...options, env: { RATE_LIMITS: 'on', ...env } })

export const count = (list: unknown[], value: unknown) =>
  list.filter((each) => each === value).length
export const times = <T>(length: number, make: (n: number) => Promise<T>) =>
  Promise.all(Array.from({ length }, (_, n) => make(n)))

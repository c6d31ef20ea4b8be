/** How long a throw lasts on screen. A bot's is brisk, and with much at stake one die lands late. */
export const THROW_MS = { brisk: 580, full: 860, late: 1700 }
export type Tempo = keyof typeof THROW_MS

/** An ordinary throw. It also covers the tumble of a `Die`. */
export const TUMBLE_MS = THROW_MS.full

let stillness: MediaQueryList | undefined
export const wantsStillness = () =>
  (stillness ??= matchMedia('(prefers-reduced-motion: reduce)')).matches

/** How long a die's tumble lasts, with the latest start that `Die` gives it. */
export const TUMBLE_MS = 660

export const wantsStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches

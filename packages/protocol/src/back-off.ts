/** The pause before another attempt. It doubles with each pause that there has been. */
export const backOff = (pausesSoFar: number, ms: { first: number; longest: number }): number =>
  Math.min(ms.first * 2 ** pausesSoFar, ms.longest)

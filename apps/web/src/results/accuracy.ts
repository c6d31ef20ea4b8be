/** Makes up for shares such as 0.29, a hundred of which fall just short of 29. */
const SLACK = 1e-9

/** Rounded down to a whole percent, so that only faultless play reads as 100%. */
export const shownAccuracy = (share: number) => Math.floor(100 * share + SLACK) / 100

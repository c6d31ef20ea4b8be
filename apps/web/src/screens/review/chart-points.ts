/** More points than a screen has pixels across only cost time. */
const MOST_POINTS = 1000

/** The moves at which to draw a series of this length: all, or evenly spaced with both ends. */
export function movesToDraw(length: number): number[] {
  const count = Math.min(length, MOST_POINTS)
  const stride = (length - 1) / Math.max(count - 1, 1)
  return Array.from({ length: count }, (_, point) => Math.round(point * stride))
}

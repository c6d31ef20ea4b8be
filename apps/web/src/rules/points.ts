import { POINT_STEP } from '@tenk/rules'

export type Range = readonly [lowest: number, highest: number]

/** The allowed number of points nearest to `wanted`. */
export function nearestPoints(wanted: number, [lowest, highest]: Range): number {
  return Math.min(highest, Math.max(lowest, Math.round(wanted / POINT_STEP) * POINT_STEP))
}

/** Reads points however their thousands are marked: "5,000", "5.000", "5 000". */
export function parsePoints(typed: string): number | null {
  const digits = typed
    .normalize('NFKC')
    .trim()
    .replace(/[.,]\d{1,2}$/, '')
    .replace(/[\s.,'’]/g, '')
  return /^\d+$/.test(digits) ? Number(digits) : null
}

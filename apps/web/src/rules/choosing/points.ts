/** The values that a number of points may take. */
export interface Range {
  min: number
  max: number
  step: number
  /** The points are taken off, so they may be typed with a minus sign. */
  penalty?: boolean
}

/** What was typed, or why it cannot be used and which allowed value lies nearest. */
export type TypedPoints =
  | { ok: true; points: number }
  | { ok: false; fault: 'unreadable' | 'range' | 'step'; nearest?: number }

export function nearestPoints(wanted: number, { min, max, step }: Range): number {
  return Math.min(max, Math.max(min, Math.round(wanted / step) * step))
}

const THOUSANDS = /^(-?\d+(?:[.,]\d+)?) ?k$/i
/** Whole digits, in threes if they are grouped, and then perhaps one or two decimals. */
const NUMBER = /^(-?(?:\d{1,3}(?:[ .,'’]\d{3})+|\d+))(?:[.,](\d{0,2}))?$/

/** Reads a number as people write it: "5000", "5,000", "5.000", "5 000", "5k" or "2,5k". */
export function parsePoints(typed: string): number | null {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^[\p{Pd}−] ?/u, '-')
  const thousands = THOUSANDS.exec(text)?.[1]
  if (thousands) return Number(`${thousands.replace(',', '.')}e3`)
  const [, whole, decimals = ''] = NUMBER.exec(text) ?? []
  return whole ? Number(`${whole.replace(/[^-\d]/g, '')}.${decimals}`) : null
}

/** An empty field means 0, which turns a rule off. Nothing is rounded. */
export function readPoints(typed: string, range: Range): TypedPoints {
  let points = typed.trim() === '' ? 0 : parsePoints(typed)
  if (points === null) return { ok: false, fault: 'unreadable' }
  const nearest = nearestPoints(Math.abs(points), range)
  if (range.penalty) points = Math.abs(points)
  if (nearest === points) return { ok: true, points }
  return { ok: false, fault: points < range.min || points > range.max ? 'range' : 'step', nearest }
}

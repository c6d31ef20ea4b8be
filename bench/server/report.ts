export const figure = (value: number) =>
  value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  )

export function row(measure: string, result: string, target = '', met?: boolean): void {
  const verdict = met === undefined ? '' : met ? ': met' : ': **missed**'
  console.log(`| ${measure} | ${result} | ${target}${verdict} |`)
}

/** A row for a median of ratios, with the medians of its two sides. */
export function ratioRow(
  measure: string,
  { a, b, ratio }: { a: number; b: number; ratio: number },
  unit: string,
  most?: number,
): void {
  const result = `${ratio.toFixed(2)} × (${figure(a)} against ${figure(b)} ${unit})`
  if (most === undefined) row(measure, result)
  else row(measure, result, `≤ ${most} ×`, ratio <= most)
}

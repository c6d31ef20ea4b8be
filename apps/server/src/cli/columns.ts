import { printable } from '../lib/printable.ts'

/** Lines up rows of text. What people typed belongs in the last column, which is not padded. */
export function columns(rows: string[][]): string {
  const widthOf = (at: number) =>
    rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0)
  const widths = rows[0]?.map((_, at) => widthOf(at)) ?? []
  const line = (row: string[]) => row.map((cell, at) => printable(cell).padEnd(widths[at] ?? 0))
  return rows.map((row) => line(row).join('  ').trimEnd()).join('\n')
}

export const minuteOf = (date: number) =>
  `${new Date(date).toISOString().slice(0, 16).replace('T', ' ')} UTC`

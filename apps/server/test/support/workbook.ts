import { strToU8, zipSync } from 'fflate'

const XMLNS = 'http://schemas.openxmlformats.org'
const RELATION = `${XMLNS}/officeDocument/2006/relationships`

function cellOf(value: string | number | null, address: string): string {
  if (value === null) return ''
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`
}

const rowsOf = (rows: (string | number | null)[][]) =>
  rows
    .map((cells, row) => {
      const filled = cells.map((value, at) =>
        cellOf(value, `${String.fromCharCode(65 + at)}${row + 1}`),
      )
      return `<row r="${row + 1}">${filled.join('')}</row>`
    })
    .join('')

/** An .xlsx file. A sheet is its rows, or their XML. */
export function workbookOf(sheets: Record<string, (string | number | null)[][] | string>): Buffer {
  const names = Object.keys(sheets)
  const each = (tag: (name: string, at: number) => string) => names.map(tag).join('')
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="s${at}" Type="${RELATION}/worksheet" Target="worksheets/s${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/s${at}.xml`,
        `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsOf(rows)}</sheetData></worksheet>`,
      ]),
    ),
  }
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))),
  )
}

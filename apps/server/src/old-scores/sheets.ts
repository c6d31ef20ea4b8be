// From a file's bytes to cells of text.
import { finished } from 'node:stream/promises'
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js'
import { MAX_FILE_BYTES } from '@tenk/protocol'
import { chardet } from 'jschardet'
import Papa from 'papaparse'
import readWorkbook from 'read-excel-file/universal'
import { fromBufferPromise } from 'yauzl'
import { Refused } from '../lib/refused.ts'

export interface Sheet {
  name: string
  /** The first is row 1. */
  rows: string[][]
}

/** Those in which spreadsheets save text in the game's languages. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252']
/** How an .xlsx file and an .xls file begin. */
const WORKBOOK = /^(504b0304|d0cf11e0)/

/** Room for a row for each player of every game, and for all the columns that Excel has. */
const [MOST_ROWS, MOST_COLUMNS] = [250_000, 16_384]

export const SEPARATORS = ['\t', ';', ',', '|']

const unreadable = (why: string) => new Refused('bad_request', why)

function withinBounds<Cell>(rows: Cell[][]): Cell[][] {
  if (rows.length <= MOST_ROWS && rows.every((row) => row.length <= MOST_COLUMNS)) return rows
  throw new Refused('too_large', 'This file has more than 250,000 rows or 16,384 columns.')
}

export const isWorkbook = (bytes: Buffer) => WORKBOOK.test(bytes.toString('hex', 0, 4))

export function textOf(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length,
  })
  // The decoder knows "utf-16-le" as "utf-16le".
  if (encoding) return decode(bytes, encoding.replace('16-', '16'))
  throw unreadable('This is neither text nor a workbook. Save it as .xlsx or as CSV.')
}

/** With `preview`, only so many rows. */
export function rowsOf(text: string, delimiter: string, preview = 0): string[][] {
  const lines = text.replace(/\r\n?/g, '\n')
  const { data, errors } = Papa.parse<string[]>(lines, {
    delimiter,
    newline: '\n',
    preview: preview || MOST_ROWS + 1,
  })
  // Such a mark swallows the rows below it.
  const open = errors.find(({ row = 0 }) => data[row]?.some((cell) => /\n./.test(cell)))
  if (!open || preview > 0) return withinBounds(data)
  throw unreadable(`Row ${(open.row ?? 0) + 1} has a quotation mark that is not closed.`)
}

/** The zip's reader stops at any part that is longer than it says. */
async function checkUnpackedSize(bytes: Buffer): Promise<void> {
  const zip = await fromBufferPromise(bytes)
  let size = 0
  for await (const entry of zip.eachEntry()) {
    size += entry.uncompressedSize
    if (size > MAX_FILE_BYTES)
      throw new Refused('too_large', 'This workbook unpacks to more than 5 MB.')
    await finished((await zip.openReadStreamPromise(entry)).resume())
  }
}

function cellOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()
  // Four places keep 10.25 from ever looking like 10,250, and 1.125 from looking like 1,125.
  if (typeof value === 'number') return Number.isInteger(value) ? `${value}` : value.toFixed(4)
  return typeof value === 'string' || typeof value === 'boolean' ? `${value}` : ''
}

export async function sheetsOf(workbook: Buffer): Promise<Sheet[]> {
  try {
    await checkUnpackedSize(workbook)
    const sheets = await readWorkbook(new Uint8Array(workbook).buffer)
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: withinBounds(data).map((row) => row.map(cellOf)),
    }))
  } catch (error) {
    if (error instanceof Refused) throw error
    throw unreadable(
      'This workbook cannot be read: it is damaged, has a password, or is not .xlsx. Save it as .xlsx or as CSV.',
    )
  }
}

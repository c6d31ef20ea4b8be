import { isUtf8 } from 'node:buffer'
import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js'
import { codeOf, Failure, messageOf } from './failure.ts'
import { printable } from './printable.ts'

const STANDARD_INPUT = '-'
const LINE_BREAK = /\r\n?|\n/

/** What to call `file` in a message. */
export const fileName = (file: string) => (file === STANDARD_INPUT ? 'The input' : printable(file))

/** `at` counts from 0. */
export const lineFailure = (file: string, at: number, problem: string) =>
  new Failure(`${fileName(file)}, line ${at + 1}: ${problem}`)

async function readBytes(file: string): Promise<Buffer> {
  try {
    return await (file === STANDARD_INPUT ? buffer(process.stdin) : readFile(file))
  } catch (error) {
    if (codeOf(error) === 'ENOENT') throw new Failure(`There is no file ${fileName(file)}.`)
    throw new Failure(`${fileName(file)} cannot be read: ${printable(messageOf(error))}`)
  }
}

/**
 * The lines of a file that a person hands us, or of standard input for `-`. It is UTF-8, unless a
 * byte order mark says UTF-16, as Windows PowerShell writes it. Nothing else is guessed at.
 */
export async function readLines(file: string): Promise<string[]> {
  const bytes = await readBytes(file)
  const lines = decode(bytes).split(LINE_BREAK)
  // The decoder puts U+FFFD for bytes that it cannot read. UTF-16 read as UTF-8 is full of NULs.
  const undecoded = !isUtf8(bytes)
  const at = lines.findIndex(
    (line) => line.includes('\0') || (undecoded && line.includes('\ufffd')),
  )
  if (at >= 0) throw lineFailure(file, at, 'this is not UTF-8 text. Save the file as UTF-8.')
  return lines
}

import { randomInt } from 'node:crypto'
import { CODE_ALPHABET } from '@tenk/protocol'

/** A code that is easy to read out and to type. */
export const drawCode = (length: number) =>
  Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('')

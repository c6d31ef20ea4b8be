import { expect, test } from 'vitest'
import { csvStyleOf } from '../src/screens/club/csv-style.ts'

test.each([
  ['en-GB', 'comma', 'point'],
  ['es-MX', 'comma', 'point'],
  ['de', 'semicolon', 'comma'],
  ['de-CH', 'semicolon', 'point'],
  ['it-CH', 'semicolon', 'point'],
  ['gsw', 'semicolon', 'point'],
])(
  'a spreadsheet set to %s gets a %s between cells, and a decimal %s',
  (tag, separator, decimal) => {
    expect(csvStyleOf(tag)).toEqual({ separator, decimal })
  },
)

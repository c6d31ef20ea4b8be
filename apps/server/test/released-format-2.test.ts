import { copyFileSync } from 'node:fs'
import { recordSchema } from '@tenk/protocol'
import { verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { sqlitePath } from '../src/store/sqlite.ts'
import { FORMAT_2, format2Suite, readFormat2 } from './support/format-2-suite.ts'
import { folderFor } from './support/table.ts'

test('a daily record of version 1.1 verifies', () => {
  expect(verifyRecord(recordSchema.parse(readFormat2('daily-record.json')))).toEqual([])
})

format2Suite(async () => {
  const DATA_DIR = folderFor()
  copyFileSync(sqlitePath(FORMAT_2), sqlitePath(DATA_DIR))
  return { DATA_DIR }
})

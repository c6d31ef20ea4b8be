import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fetchRecord } from '@tenk/client'
import { recordSchema } from '@tenk/protocol'
import { verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { sqlitePath } from '../src/store/sqlite.ts'
import { TestClock } from './support/app.ts'
import { Caller } from './support/clubs.ts'
import { copyReleasedData } from './support/released-data.ts'
import { appFor, folderFor, gameOf, playOut, roomOf, visit } from './support/table.ts'

// These files are what users have stored. They are never made again: every version must open them.
const fixture = (name: string) => join(import.meta.dirname, 'fixtures/format-1', name)
const read = (name: string) => JSON.parse(readFileSync(fixture(name), 'utf8'))

test('a format-1 record verifies', () => {
  expect(verifyRecord(recordSchema.parse(read('record.json')))).toEqual([])
})

test('a format-1 database opens whole, and its game in play goes on to the end', async () => {
  const [DATA_DIR, record, was] = [folderFor(), read('record.json'), read('room.json')]
  copyFileSync(fixture('tenk.sqlite'), sqlitePath(DATA_DIR))
  const { url } = await appFor({ env: { DATA_DIR }, clock: new TestClock() })
  expect((await fetchRecord(url, record.id)).value).toMatchObject(record)

  const devices = await Promise.all(was.tokens.map((token) => visit(url, was.room.code, token)))
  // This could be a restored backup, so the next game's dice are drawn anew.
  const nextCommitment = expect.not.stringMatching(was.room.nextCommitment)
  await expect
    .poll(() => roomOf(devices[0]))
    .toMatchObject({ ...was.room, version: expect.any(Number), nextCommitment })
  expect(devices[0].state).toMatchObject({ game: was.game, chat: was.chat })
  await playOut(devices)
  expect(verifyRecord((await fetchRecord(url, gameOf(devices[0]).id)).value)).toEqual([])
})

test("a format-1 database's games are in their players' history, with their real dates", async () => {
  const [DATA_DIR, record, { tokens, room }] = [folderFor(), read('record.json'), read('room.json')]
  copyReleasedData(DATA_DIR)
  const { url } = await appFor({ env: { DATA_DIR }, clock: new TestClock() })
  const { id, players, scores, winner } = record
  for (const [place, token] of tokens.entries()) {
    const player = new Caller(url, '', token)
    expect(await player.must('GET', 'me/games')).toMatchObject({
      games: [{ id, endedAt: '2026-12-25T09:43:58.545Z', players, scores, winner, you: [place] }],
      next: null,
    })
    expect(await player.must('GET', 'me')).toMatchObject({
      name: players[place],
      tables: [{ code: room.code, phase: 'playing' }],
    })
  }
})

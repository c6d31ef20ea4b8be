import { fetchRecord, request } from '@tenk/client'
import { recordSchema } from '@tenk/protocol'
import { verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { HOUR_MS } from '../src/lib/clock.ts'
import { TestClock } from './support/app.ts'
import { times } from './support/limited.ts'
import { reachInto } from './support/sqlite.ts'
import { appFor, begin, gameOf, must, playOn, playOut } from './support/table.ts'
import { faultyWorkers } from './support/workers.ts'

test('a record is current after every move, and says when and under which preset it was played', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock })
  const [ada] = (await begin(url, ['Ada'], { preset: 'tenk', target: 1000 })).devices
  const { id } = gameOf(ada)
  clock.advance(HOUR_MS)
  await playOn(ada, async () => {
    for (const { value } of await times(2, () => fetchRecord(url, id))) {
      expect(value.moves).toHaveLength(gameOf(ada).step - 1)
      expect(value.moves.at(-1)).toEqual(gameOf(ada).last)
      expect([value.fairness.secret !== null, 'endedAt' in value]).toEqual([value.over, value.over])
    }
  })
  const { value: record } = await fetchRecord(url, id)
  expect(recordSchema.parse(record)).toEqual(record)
  expect(record).toMatchObject({
    preset: 'tenk',
    startedAt: '2030-01-01T00:00:00.000Z',
    endedAt: '2030-01-01T01:00:00.000Z',
  })
  expect(verifyRecord(record)).toEqual([])
})

test("a finished game's record and review are made once", async () => {
  const workers = faultyWorkers()
  const { url, dataDir } = await appFor({ dist: workers.dist })
  const { devices } = await begin(url, ['Ada', 'Bo', 'Cy'], { target: 1000 })
  const { id } = gameOf(devices[0])
  await playOut(devices)
  const [record, [review]] = [
    await fetchRecord(url, id),
    await times(5, () => request(url, 'GET /api/games/:id/review', { id })),
  ]
  expect(review.value.players).toHaveLength(3)
  reachInto(dataDir).prepare(`update log set body = 'not to be read again' where game = ?`).run(id)
  expect([
    await fetchRecord(url, id),
    await request(url, 'GET /api/games/:id/review', { id }),
  ]).toEqual([record, review])
  expect(workers.jobs('review')).toBe(1)
})

test('a game ends with no winner at its limit of moves, counted across a restart, and the next starts afresh', async () => {
  const app = await appFor({ limits: { movesPerGame: 12 } })
  const { devices } = await begin(app.url, ['Ada', 'Bo', 'Cy'], { preset: 'tenk', target: 20_000 })
  for (const restart of [true, false]) {
    const midway = ({ step }) => restart && step === 5 && app.restart()
    await Promise.all(devices.map((device) => playOn(device, midway)))
    const { value: record } = await fetchRecord(app.url, gameOf(devices[0]).id)
    expect(record).toMatchObject({ over: true, winner: null, moves: { length: 12 } })
    expect([record.moves.at(-1).type, verifyRecord(record)]).toEqual(['end', []])
    await must(devices[0], { type: 'start' })
    await Promise.all(devices.map((device) => device.until(({ game }) => !game.over)))
  }
})

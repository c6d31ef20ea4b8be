import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sqlitePath } from '../../src/store/sqlite.ts'
import { loadedDice, startApp, TestClock } from '../support/app.ts'
import { reachInto } from '../support/sqlite.ts'
import { appFor, begin, gameOf, move, must } from '../support/table.ts'
import { post, wire, wired } from '../support/wire.ts'

const dice = () => loadedDice([[1, 2, 3, 3, 6]])

test('while the database takes no writes, commands are unavailable; then play resumes', async () => {
  const clock = new TestClock()
  const { url, dataDir, logged } = await appFor({ dice: dice(), clock })
  const { code, devices } = await begin(url, ['Ada', 'Bo', 'Cy'])
  await must(devices[0], { type: 'configure', clockSeconds: 30 })
  const tab = await wired(url, code, devices[0].token)
  const statuses = () =>
    Promise.all(['readyz', 'healthz'].map(async (path) => (await fetch(url + path)).status))
  const roll = { id: 'roll', type: 'roll', step: 1, hold: [] }
  expect(await statuses()).toEqual([200, 200])

  const db = reachInto(dataDir)
  db.exec('begin immediate')
  clock.advance(29_000)
  expect([await tab.attempt(roll), await tab.attempt(roll)]).toEqual(['unavailable', 'unavailable'])
  expect((await post(url, 'api/rooms', {})).status).toBe(503)
  expect(await statuses()).toEqual([503, 200])
  expect(tab.latest('game').step).toBe(1)
  expect(tab.latest('clock').remainingMs, 'the outage is charged to nobody').toBe(30_000)

  db.exec('rollback')
  expect(await statuses()).toEqual([200, 200])
  expect(await tab.attempt(roll)).toBe('ok')
  expect(db.prepare(`select body from log where body like '%"move"%'`).all()).toHaveLength(1)
  expect(logged.filter((line) => line.includes('refuses writes'))).toHaveLength(1)
})

test.each([
  ['snapshot is cut short', `update rooms set snapshot = substr(snapshot, 1, 700) where code = ?`],
  [
    'snapshot has another shape',
    `update rooms set snapshot = json_remove(snapshot, '$.table.seats') where code = ?`,
  ],
  ['last entry is no JSON', `update log set body = '{' where room = ? and body like '%"move"%'`],
  ['entries are of no format', `update log set format = 0 where room = ?`],
  ['log has a gap', `update log set seq = seq + 1 where room = ? and body like '%"move"%'`],
])('a room whose %s is refused, and the others play on', async (_, damage) => {
  const app = await appFor({ dice: dice() })
  const [hurt, well] = [await begin(app.url, ['Ada']), await begin(app.url, ['Bo'])]
  await move(hurt.devices[0], 'roll')
  await app.restart(() => reachInto(app.dataDir).prepare(damage).run(hurt.code))
  expect(await wire(app.url, { room: hurt.code }).admitted).toBe('room_damaged')
  expect(await (await fetch(`${app.url}api/rooms/${hurt.code}`)).json()).toMatchObject({
    code: 'room_damaged',
  })
  expect(await move(well.devices[0], 'roll')).toBe('ok')
  expect(gameOf(well.devices[0]).dice).toEqual([1, 2, 3, 3, 6])
})

test.each([
  ['snapshot', `update rooms set format = format + ? where code = ?`],
  ['entries', `update log set format = format + ? where room = ?`],
])(
  'a room with a newer %s is unavailable, and its players wait for a server that reads it',
  async (_, change) => {
    const app = await appFor({ dice: dice() })
    const { code, devices } = await begin(app.url, ['Ada'])
    await move(devices[0], 'roll')
    const statement = reachInto(app.dataDir).prepare(change)
    await app.restart(() => statement.run(1, code))
    expect(await wire(app.url, { room: code }).admitted).toBe('unavailable')
    expect((await fetch(`${app.url}api/rooms/${code}`)).status).toBe(503)
    await devices[0].until(({ refusal }) => refusal === 'unavailable')
    statement.run(-1, code)
    expect(await move(devices[0], 'roll', [0])).toBe('ok')
  },
)

test('a database from a newer version is refused, untouched', async () => {
  const app = await appFor()
  await app.restart(async () => {
    const db = reachInto(app.dataDir)
    db.exec(
      `insert into kysely_migration values ('9999-future', ''); pragma wal_checkpoint(truncate)`,
    )
    const before = readFileSync(sqlitePath(app.dataDir))
    await expect(startApp({ env: { DATA_DIR: app.dataDir } })).rejects.toThrow(/newer version/)
    expect(readFileSync(sqlitePath(app.dataDir)).equals(before)).toBe(true)
    expect(readFileSync(`${sqlitePath(app.dataDir)}-wal`)).toHaveLength(0)
    db.exec(`delete from kysely_migration where name = '9999-future'`)
  })
})

test('a file that is no database is named, and left as it is', async () => {
  const { dataDir } = await appFor()
  const path = sqlitePath(`${dataDir}/other`)
  await (await startApp({ env: { DATA_DIR: `${dataDir}/other` } })).close()
  writeFileSync(path, 'Shopping list\n'.repeat(100))
  await expect(startApp({ env: { DATA_DIR: `${dataDir}/other` } })).rejects.toThrow(
    /DATA_DIR .* cannot be opened/,
  )
  expect(readFileSync(path, 'utf8')).toMatch(/^Shopping list/)
})

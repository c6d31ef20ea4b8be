import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { TEST_ENV } from '../support/app.ts'
import { MAIN, ServerProcess } from '../support/process.ts'
import { copyReleasedData } from '../support/released-data.ts'
import { reachInto } from '../support/sqlite.ts'
import { folderFor } from '../support/table.ts'

const GAMES = 3000
/** As version 1.1 stored them. */
const PROFILES = `insert into profiles select 'of ' || code, '{"name":"Kim","look":null,"people":[]}' from rooms`
const CAPPED = ['--max-old-space-size=96', MAIN]

test('a large released database migrates under a memory cap, through a kill in each part', async () => {
  const DATA_DIR = folderFor()
  copyReleasedData(DATA_DIR, GAMES)
  const db = reachInto(DATA_DIR)
  const rowsIn = (table: string) => db.prepare(`select count(*) as n from ${table}`).get().n
  db.exec(`update log set body = '{' where room = '000007' and seq = 20`)

  for (const [part, table] of [
    ['rooms', 'listings'],
    ['games', 'results'],
    ['people', 'people'],
  ]) {
    if (part === 'people') db.exec(PROFILES)
    const server = spawn(process.execPath, CAPPED, { env: { ...TEST_ENV, DATA_DIR } })
    onTestFinished(() => void server.kill('SIGKILL'))
    let said = ''
    server.stdout.on('data', (chunk) => (said += chunk))
    await expect.poll(() => said, { timeout: 120_000 }).toMatch(new RegExp(`0 of \\d+ ${part}`))
    await expect.poll(() => rowsIn(table), { interval: 1 }).toBeGreaterThan(0)
    server.kill('SIGKILL')
    await once(server, 'exit')
    expect(rowsIn(table)).toBeLessThan(GAMES - 1)
  }

  const left = rowsIn('profiles')
  const server = await ServerProcess.start({ DATA_DIR }, [process.execPath, ...CAPPED])
  onTestFinished(() => server.stop())
  const reported = Number(/Updating the database: (\d+) of \1 people/.exec(server.output)?.[1])
  // The two players of the games may have come before the kill or after it.
  expect([0, 1, 2]).toContain(reported - left)
  expect(db.prepare("select * from people where name = 'Kim'").all()).toHaveLength(GAMES)
  const nobodys =
    'select * from result_players where holder is not null and (holder, person) not in (select player, id from people)'
  expect(db.prepare(nobodys).all()).toEqual([])
  expect(['listings', 'seats', 'results', 'result_players', 'unindexed'].map(rowsIn)).toEqual([
    GAMES,
    2 * GAMES,
    GAMES - 1,
    3 * (GAMES - 1),
    0,
  ])
})

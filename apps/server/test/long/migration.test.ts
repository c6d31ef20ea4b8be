import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { TEST_ENV } from '../support/app.ts'
import { MAIN, ServerProcess } from '../support/process.ts'
import { copyReleasedData } from '../support/released-data.ts'
import { reachInto } from '../support/sqlite.ts'
import { folderFor } from '../support/table.ts'

const GAMES = 3000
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
  ]) {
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

  const left = GAMES - rowsIn('results')
  const server = await ServerProcess.start({ DATA_DIR }, [process.execPath, ...CAPPED])
  onTestFinished(() => server.stop())
  const reported = Number(/Updating the database: (\d+) of \1 games/.exec(server.output)?.[1])
  // The damaged game may have come before the kill or after it.
  expect([left - 1, left]).toContain(reported)
  expect(['listings', 'seats', 'results', 'result_players', 'unindexed'].map(rowsIn)).toEqual([
    GAMES,
    2 * GAMES,
    GAMES - 1,
    3 * (GAMES - 1),
    0,
  ])
})

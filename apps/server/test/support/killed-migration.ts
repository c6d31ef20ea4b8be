import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished } from 'vitest'
import { TEST_ENV } from './app.ts'
import { MAIN, ServerProcess } from './process.ts'

/** As version 1.1 stored them. */
const PROFILES = `insert into profiles select 'of ' || code, '{"name":"Kim","look":null,"people":[]}' from rooms`
const CAPPED = ['--max-old-space-size=96', MAIN]

/** Migrates the `games` of `copyReleasedData` under a memory cap, with a kill in each part. */
export async function migrateThroughKills(games: number, env, query: (sql: string) => unknown) {
  const rowsIn = async (table: string) =>
    Number((await query(`select count(*) as n from ${table}`))[0].n)
  await query(`update log set body = '{' where room = '000007' and seq = 20`)

  for (const [part, table] of [
    ['rooms', 'listings'],
    ['games', 'results'],
    ['people', 'people'],
  ]) {
    if (part === 'people') await query(PROFILES)
    const server = spawn(process.execPath, CAPPED, { env: { ...TEST_ENV, ...env } })
    onTestFinished(() => void server.kill('SIGKILL'))
    let said = ''
    server.stdout.on('data', (chunk) => (said += chunk))
    await expect.poll(() => said, { timeout: 120_000 }).toMatch(new RegExp(`0 of \\d+ ${part}`))
    await expect.poll(() => rowsIn(table), { interval: 1 }).toBeGreaterThan(0)
    server.kill('SIGKILL')
    await once(server, 'exit')
    expect(await rowsIn(table)).toBeLessThan(games - 1)
  }

  const left = await rowsIn('profiles')
  const server = await ServerProcess.start(env, [process.execPath, ...CAPPED])
  onTestFinished(() => server.stop())
  const reported = Number(/Updating the database: (\d+) of \1 people/.exec(server.output)?.[1])
  // The two players of the games may have come before the kill or after it.
  expect([0, 1, 2]).toContain(reported - left)
  expect(await rowsIn("people where name = 'Kim'")).toBe(games)
  const nobodys =
    'select * from result_players where holder is not null and (holder, person) not in (select player, id from people)'
  expect(await query(nobodys)).toEqual([])
  const tables = ['listings', 'seats', 'results', 'result_players', 'unindexed']
  expect(await Promise.all(tables.map(rowsIn))).toEqual([
    games,
    2 * games,
    games - 1,
    3 * (games - 1),
    0,
  ])
}

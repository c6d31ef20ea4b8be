import { expect, test } from 'vitest'
import { startApp } from '../support/app.ts'
import { tenk } from '../support/command.ts'
import { operatorSuite } from '../support/operator-suite.ts'
import { copyReleasedData } from '../support/released-data.ts'
import { appFor, folderFor, newRoom } from '../support/table.ts'

operatorSuite('SQLite', async () => ({ DATA_DIR: folderFor() }))

test('with no server running, the next one closes the table', async () => {
  const env = { DATA_DIR: folderFor() }
  const first = await startApp({ env })
  const code = await newRoom(first.url)
  await first.close()
  expect((await tenk(['close', code], env)).out).toContain('the next server that runs')
  const { url } = await appFor({ env })
  await expect.poll(async () => (await fetch(`${url}api/rooms/${code}`)).status).toBe(404)
})

test('no command migrates a database that the first release may be using', async () => {
  const DATA_DIR = folderFor()
  copyReleasedData(DATA_DIR)
  for (const command of ['status', 'tables'])
    expect((await tenk([command], { DATA_DIR })).err).toContain('not up to date')
})

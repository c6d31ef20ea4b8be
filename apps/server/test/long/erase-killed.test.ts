import { expect, onTestFinished, test } from 'vitest'
import { Browser, tablesWith } from '../support/players.ts'
import { ServerProcess } from '../support/process.ts'
import { reachInto } from '../support/sqlite.ts'
import { begin, playOut } from '../support/table.ts'

test('an erasure that is killed half way is finished by the next server', async () => {
  const server = await ServerProcess.start()
  onTestFinished(() => server.stop())
  const { DATA_DIR } = server.env
  const { devices } = await begin(server.url, ['Quillon', 'Bo'], {
    preset: 'classic',
    target: 1000,
  })
  await playOut(devices)
  for (const device of devices) device.close()

  // This holds the erasure at its last step until the server has been killed.
  const db = reachInto(DATA_DIR)
  db.exec(`create trigger hold before update of name on result_players
           begin select raise(abort, 'held'); end`)
  await new Browser(server.url, devices[0].token).must('DELETE', 'me')
  await server.kill()
  expect(tablesWith(DATA_DIR, 'Quillon')).toContain('result_players')
  db.exec('drop trigger hold')

  await server.restart()
  await expect.poll(() => tablesWith(DATA_DIR, 'Quillon'), { interval: 200 }).toEqual([])
})

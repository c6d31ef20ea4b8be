import { cpSync } from 'node:fs'
import { fetchRecord } from '@tenk/client'
import { commitmentOf } from '@tenk/rules'
import { expect, test } from 'vitest'
import { appFor, folderFor, gameOf, must, roomOf, seat, visit } from './support/table.ts'

test('after a restore, no new game uses a secret that has been published since the backup', async () => {
  const [app, backup] = [await appFor(), folderFor()]
  const { code, devices } = await seat(app.url, ['Ada'], { target: 1000 })
  const { token } = devices[0]
  devices[0].close()
  await app.restart(() => cpSync(app.dataDir, backup, { recursive: true }))

  async function playOne(url: string) {
    const ada = await visit(url, code, token)
    const announced = roomOf(ada).nextCommitment
    await must(ada, { type: 'start' })
    await must(ada, { type: 'end', gameId: gameOf(ada).id })
    const { fairness } = (await fetchRecord(url, gameOf(ada).id)).value
    expect([commitmentOf(fairness.secret), fairness.entropy.length]).toEqual([announced, 1])
    return fairness.secret
  }
  const published = await playOne(app.url)
  const restored = await appFor({ env: { DATA_DIR: backup } })
  expect(await playOne(restored.url)).not.toBe(published)
})

test('the dice for the next game stay the same for as long as the server runs', async () => {
  const app = await appFor()
  const { code, devices } = await seat(app.url, ['Ada'])
  const { nextCommitment } = roomOf(devices[0])
  expect(roomOf(await visit(app.url, code)).nextCommitment).toBe(nextCommitment)
})

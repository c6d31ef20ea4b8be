import { expect, test } from 'vitest'
import { SECOND_MS } from '../../src/lib/clock.ts'
import { seededDice, TestClock } from '../support/app.ts'
import { useBacking } from '../support/backing.ts'
import { linkAndUnlink } from '../support/linked.ts'
import { playWeek } from '../support/slow.ts'
import { appFor, must, roomOf, seat, visit } from '../support/table.ts'
import { wired } from '../support/wire.ts'

const backing = useBacking()

async function twoServers({ redis }: { redis: boolean }) {
  const [{ DATABASE_URL, REDIS_URL }, clock] = [await backing.env(), new TestClock()]
  const env = redis ? { DATABASE_URL, REDIS_URL } : { DATABASE_URL }
  const apps = await Promise.all(
    [1, 2].map((seed) => appFor({ env, clock, dice: seededDice(seed) })),
  )
  const restart = (meanwhile: () => void) => apps[0].restart(() => apps[1].restart(meanwhile))
  return { urls: apps.map(({ url }) => url), clock, restart }
}

test('on two servers, each deadline of a week-long game acts once', async () => {
  await playWeek(await twoServers({ redis: true }))
})

test('with no Redis, linking and unlinking still reach the sockets of another server', async () => {
  const { urls, clock } = await twoServers({ redis: false })
  await linkAndUnlink(urls, () => clock.advance(SECOND_MS))
})

test('a deleted line and a private table hold on a server that was behind', async () => {
  const { urls, clock } = await twoServers({ redis: false })
  const { code, devices } = await seat(urls[0], ['Ada'])
  const [ada] = devices
  await must(ada, { type: 'chat', text: 'Oops' })
  const watcher = await wired(urls[1], code)
  await must(ada, { type: 'deleteChat', message: ada.state.chat[0].id })
  await must(ada, { type: 'configure', private: true })
  await expect.poll(() => (clock.advance(SECOND_MS), watcher.socket.connected)).toBe(false)
  expect(JSON.stringify(watcher.heard)).not.toContain(roomOf(ada).key)
  expect((await visit(urls[1], code, ada.token)).state.chat).toEqual([])
})

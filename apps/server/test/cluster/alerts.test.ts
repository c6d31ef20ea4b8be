import type { ServerInfo } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { SECOND_MS } from '../../src/lib/clock.ts'
import {
  bustsThenWin,
  busyJobs,
  dropIn,
  gameOf,
  playWeek,
  pushServiceFor,
  subscribe,
  weekDice,
} from '../support/alerts.ts'
import { TestClock, type TestOptions } from '../support/app.ts'
import { useBacking } from '../support/backing.ts'
import { Caller } from '../support/clubs.ts'
import { query } from '../support/services.ts'
import { appFor } from '../support/table.ts'
import { wired } from '../support/wire.ts'

const backing = useBacking()

async function twoServers(dice: TestOptions['dice']) {
  const [service, clock] = [await pushServiceFor(), new TestClock()]
  const env = { ...(await backing.env()), PUSH_HOSTS: service.host }
  const apps = await Promise.all([1, 2].map(() => appFor({ env, clock, dice })))
  const connected = ({ logged }) => logged.some((line) => line.includes('Connected to Redis'))
  await expect.poll(() => apps.every(connected)).toBe(true)
  const busy = async () => Number((await query(env.DATABASE_URL, busyJobs(clock)))[0].jobs)
  const settled = () => expect.poll(busy, { interval: 50 }).toBe(0)
  return { service, clock, apps, urls: apps.map(({ url }) => url), settled }
}

test('two servers agree on their key, and on who has a table in view', async () => {
  const { service, clock, urls, settled } = await twoServers(bustsThenWin(9))
  const [ada, bo] = ['Ada', 'Bo'].map((name, at) => new Caller(urls[at], name))
  const infos = await Promise.all([ada, bo].map((it) => it.must<ServerInfo>('GET', 'server')))
  expect(infos[0].pushKey).toBe(infos[1].pushKey)
  const inbox = await subscribe(service, bo)

  const slow = await gameOf([ada, bo])
  const watching = await wired(ada.url, slow)
  await wired(bo.url, slow, bo.token)
  await expect.poll(() => watching.latest('room').seats[1].present).toBe(true)
  await dropIn(ada, slow, 'roll')
  await settled()
  expect(inbox.attempts).toEqual([])

  // Ada's server must have learned that Bo subscribed on the other one.
  const live = await gameOf([ada, bo], [])
  await dropIn(ada, live, 'roll')
  clock.advance(30 * SECOND_MS)
  await expect.poll(() => inbox.accepted).toMatchObject([{ kind: 'turn', code: live }])
})

test('a week-long game on two servers loses no alert, and sends none twice', async () => {
  const { service, clock, apps, urls, settled } = await twoServers(weekDice())
  const restart = (downMs: number) =>
    apps[0].restart(() => apps[1].restart(() => clock.advance(downMs)))
  await playWeek(service, { urls, clock, settled, restart })
})

import { expect, test } from 'vitest'
import { SECOND_MS } from '../../src/lib/clock.ts'
import { TestClock } from '../support/app.ts'
import { useBacking } from '../support/backing.ts'
import { times } from '../support/limited.ts'
import { query } from '../support/services.ts'
import { meet, Stranger, strangersAt } from '../support/strangers.ts'
import { appFor } from '../support/table.ts'

const backing = useBacking()

async function twoServers() {
  const [env, clock] = [await backing.env(), new TestClock()]
  const apps = [await appFor({ env, clock }), await appFor({ env, clock })]
  return { env, clock, apps, urls: apps.map(({ url }) => url) }
}

test('as two crowds arrive, cancel and vanish through a restart, nobody is in two games or left beside another', async () => {
  const { env, clock, apps, urls } = await twoServers()
  // Each has a tab on both servers. Of every four, one cancels and one vanishes.
  const people = strangersAt(urls[0], 48).map((it) => [it, new Stranger(urls[1], it.token)])
  const stayers = people.filter((_, n) => n % 4 < 2)
  const ask = (tab: Stranger) => tab.queue().catch(() => 503)

  async function expectOneSeatEach() {
    const seats = "select holder from seats where state in ('playing', 'waiting')"
    expect(await query(env.DATABASE_URL, `${seats} group by 1 having count(*) > 1`)).toEqual([])
  }
  async function arrive(n: number) {
    await Promise.all(people[n].map(ask))
    if (n % 4 !== 2) return
    const tab = people[n][n % 8 < 4 ? 0 : 1]
    await expect.poll(() => tab.cancel().then(() => true), { timeout: 20_000 }).toBe(true)
  }
  await times(24, arrive)
  await expectOneSeatEach()
  await Promise.all([apps[1].restart(), times(24, (n) => arrive(24 + n))])
  await expectOneSeatEach()

  // Those who stay do as a page does: they sit down where they are sent, and ask again if that is off.
  const tables = new Map<Stranger, { code: string; device: Awaited<ReturnType<Stranger['sit']>> }>()
  const playing = () => [...tables.values()].filter(({ device }) => device.state.game)
  async function goOn(tab: Stranger) {
    const code = await ask(tab)
    if (typeof code !== 'string' || tables.get(tab)?.code === code) return
    expect(tables.get(tab)?.device.state.game ?? null).toBeNull()
    tables.get(tab)?.device.close()
    tables.set(tab, { code, device: await tab.sit(code) })
  }
  while (playing().length < stayers.length) {
    await times(stayers.length, (n) => goOn(stayers[n][n % 2]))
    await expectOneSeatEach()
    const waiting = await query(env.DATABASE_URL, 'select 1 from pairing_places where room is null')
    expect(waiting.length).toBeLessThan(2)
    clock.advance(2 * SECOND_MS)
  }
  expect(new Set(playing().map(({ code }) => code)).size).toBe(stayers.length / 2)
})

test('strangers on two servers play, count once on both, and are kept apart on both', async () => {
  const { clock, urls } = await twoServers()
  const [ada, bo] = urls.map((url) => new Stranger(url))
  const { code, devices } = await meet(ada, bo)
  const secondTab = await new Stranger(urls[1], ada.token).sit(code)
  async function counts() {
    clock.advance(SECOND_MS / 2)
    return times(2, async (n) => (await [ada, bo][n].must('GET', 'server')).playing)
  }
  await expect.poll(counts).toEqual([2, 2])
  await secondTab.send({ type: 'quit', seat: 1 })
  await devices[0].until(({ game }) => game.over)
  await expect.poll(counts).toEqual([0, 0])

  await ada.must('PUT', `pairing/avoided/${code}`)
  await bo.linkTo(new Stranger(urls[0]))
  expect([await ada.queue(), await bo.queue(), await ada.queue()]).toEqual([202, 202, 202])
})

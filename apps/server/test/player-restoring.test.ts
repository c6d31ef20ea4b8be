import { expect, test } from 'vitest'
import { SECOND_MS } from '../src/lib/clock.ts'
import { repeatRemovals } from '../src/features/players/restoring.ts'
import { sqlitePath } from '../src/store/sqlite.ts'
import { TestClock, type TestApp } from './support/app.ts'
import { Browser, storeIn, tablesWith } from './support/players.ts'
import { reachInto } from './support/sqlite.ts'
import { appFor, folderFor, must, seat, visit } from './support/table.ts'

function backUp({ dataDir }: TestApp) {
  const folder = folderFor()
  reachInto(dataDir).exec(`vacuum into '${sqlitePath(folder)}'`)
  // As opening it for a restore does.
  reachInto(folder).exec('pragma journal_mode = wal')
  return folder
}

async function restore(DATA_DIR: string, present: string, clock: TestClock) {
  const done = await repeatRemovals(await storeIn(DATA_DIR), await storeIn(present), 0)
  const { url } = await appFor({ clock, env: { DATA_DIR } })
  const recovers = async (secret: string) =>
    (await new Browser(url).ask('POST', 'me/recovery/claim', { secret })).status === 200
  return { done, url, recovers, idOf: ({ token }: Browser) => new Browser(url, token).id() }
}

test('what was erased, unlinked or cancelled since a backup is so again, and nobody is shut out', async () => {
  const clock = new TestClock()
  const app = await appFor({ clock })
  const { code, devices } = await seat(app.url, ['Ada', 'Quillon', 'Cy', 'Di'])
  const [ada, quillon, stolen, di] = devices.map(({ token }) => new Browser(app.url, token))
  const tablet = await new Browser(app.url).linkTo(ada)
  await must(devices[0], { type: 'configure', private: true })
  const { key } = (await devices[0].until(({ room }) => room.key)).room
  const links = [await ada.must('POST', 'me/recovery'), await di.must('POST', 'me/recovery')]
  await tablet.must('POST', 'me/cookie')
  const [adaId, cyId] = [await ada.id(), await stolen.id()]
  const backup = backUp(app)

  clock.advance(SECOND_MS)
  await ada.unlink(tablet)
  await quillon.linkTo(new Browser(app.url))
  await quillon.must('DELETE', 'me')
  const cy = await new Browser(app.url).linkTo(stolen)
  await cy.unlink(stolen)
  await di.must('DELETE', 'me/recovery')

  const { done, url, recovers, idOf } = await restore(backup, app.dataDir, clock)
  expect(tablesWith(backup, 'Quillon')).toEqual([])
  expect(done).toEqual({ erased: 1, unlinked: 2 })
  expect([await idOf(ada), await idOf(cy)]).toEqual([adaId, cyId])
  expect([adaId, cyId]).not.toContain(await idOf(tablet))
  expect([adaId, cyId]).not.toContain(await idOf(stolen))
  const cleared = Object.assign(new Browser(url), { cookie: tablet.cookie })
  expect(await cleared.must('POST', 'me/restore')).toEqual({ profile: null })
  for (const { secret } of links) expect(await recovers(secret)).toBe(false)
  await (await visit(url, code, ada.token)).until(({ room }) => room.key !== key)
})

test('an erased player counts once, whichever of their ids is found first', async () => {
  const clock = new TestClock()
  const app = await appFor({ clock })
  const browsers = ['a', 'b', 'c', 'd'].map((it) => new Browser(app.url, it.repeat(22)))
  const named = await Promise.all(browsers.map(async (it) => ({ it, id: await it.id() })))
  const [first, second, third, last] = named.sort((a, b) => (a.id < b.id ? -1 : 1))
  await first.it.linkTo(second.it)
  await last.it.linkTo(third.it)
  const backup = backUp(app)
  for (const { it } of [second, third]) await it.must('DELETE', 'me')
  expect((await restore(backup, app.dataDir, clock)).done).toEqual({ erased: 2, unlinked: 0 })
})

test('a person who was erased since a backup is so again, and one who had moved out is spared', async () => {
  const clock = new TestClock()
  const app = await appFor({ clock })
  const { code, devices } = await seat(app.url, ['Mum', 'Dad'])
  await must(devices[0], { type: 'sit', name: 'Ben' })
  await must(devices[1], { type: 'sit', name: 'Quillon' })
  const [mum, dad] = devices.map(({ token }) => new Browser(app.url, token))
  const backup = backUp(app)

  const childOf = async (parent: Browser) => `me/people/${(await parent.profile()).people[1].id}`
  const phone = new Browser(app.url)
  await phone.claim((await mum.must('POST', `${await childOf(mum)}/move`)).key)
  await mum.must('DELETE', 'me')
  await dad.must('POST', `${await childOf(dad)}/erase`)

  const { url } = await restore(backup, app.dataDir, clock)
  expect(['Quillon', '"Mum'].flatMap((it) => tablesWith(backup, it))).toEqual([])
  expect(await new Browser(url, phone.token).must('GET', 'me')).toMatchObject({
    name: 'Ben',
    tables: [{ code, seats: [{ name: 'Dad' }, { name: 'Ben', you: true }] }],
  })
})

test('present data that is new, or older than the backup, removes nothing', async () => {
  const clock = new TestClock()
  const app = await appFor({ clock })
  const ada = new Browser(app.url)
  const tablet = await new Browser(app.url).linkTo(ada)
  await ada.unlink(tablet)
  const older = backUp(app)
  clock.advance(SECOND_MS)
  await tablet.linkTo(ada)
  const [id, { secret }] = [await ada.id(), await ada.must('POST', 'me/recovery')]
  clock.advance(SECOND_MS)
  const fresh = await appFor({ clock })
  for (const { token } of [ada, tablet])
    await new Browser(fresh.url, token).must('POST', 'me/cookie')

  for (const present of [older, fresh.dataDir]) {
    const { done, recovers, idOf } = await restore(backUp(app), present, clock)
    expect([done, await idOf(tablet), await recovers(secret)]).toEqual([
      { erased: 0, unlinked: 0 },
      id,
      true,
    ])
  }
})

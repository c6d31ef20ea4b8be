import { expect, test } from 'vitest'
import { MINUTE_MS, SECOND_MS } from '../src/lib/clock.ts'
import { TestClock, type TestApp } from './support/app.ts'
import { DATE } from './support/daily.ts'
import { MAY_KEEP_FORMER, playAndLink } from './support/linked.ts'
import { Browser, tablesWith } from './support/players.ts'
import { reachInto } from './support/sqlite.ts'
import { appFor, idOf, must, roomOf, seat, visit } from './support/table.ts'
import { wired } from './support/wire.ts'

const tablesLeft = ({ dataDir }: TestApp, former: string) =>
  tablesWith(dataDir, former).filter((table) => !MAY_KEEP_FORMER.includes(table))

/** Keeps rooms from following a link, as if the server had died before they could. */
function holdUpMoves({ dataDir }: TestApp) {
  const db = reachInto(dataDir)
  db.exec(`create trigger held before delete on seats
    begin select raise(abort, 'Not now'); end`)
  return () => db.exec('drop trigger held')
}

test('a link moves tables, results, clubs and daily games to one id, and erasing finds the old one', async () => {
  const app = await appFor({ clock: new TestClock() })
  const { phone, former, check } = await playAndLink([app.url], DATE)
  expect(tablesLeft(app, former)).toEqual([])
  await check()

  await phone.must('DELETE', 'me')
  expect([tablesWith(app.dataDir, '"Ada'), tablesWith(app.dataDir, 'Good luck')]).toEqual([[], []])
})

test('a move that was cut short is finished after a restart', async () => {
  const clock = new TestClock()
  const app = await appFor({ clock })
  const [opened, putAway] = [await seat(app.url, ['Ada']), await seat(app.url, ['Bo'])]
  const laptop = new Browser(app.url, opened.devices[0].token)
  const second = await visit(app.url, putAway.code, laptop.token)
  await must(second, { type: 'sit', name: 'Ada' })
  await laptop.must('PUT', `me/put-away/${putAway.code}`)
  const former = idOf(second)
  for (const device of [second, ...opened.devices, ...putAway.devices]) device.close()
  async function homeOf(browser: Browser) {
    const { tables, putAway } = await browser.must('GET', 'me')
    return [tables, putAway].map((list) => list.map(({ code, seats }) => [code, seats]))
  }
  const before = await homeOf(laptop)

  expect(before.map(({ length }) => length)).toEqual([1, 1])

  const goOn = holdUpMoves(app)
  const phone = new Browser(app.url)
  await laptop.linkTo(phone)
  expect(roomOf(await visit(app.url, opened.code, phone.token)).owner).toBe(await phone.id())
  expect(tablesLeft(app, former)).toEqual(['seats'])

  await app.restart(goOn)
  await expect.poll(() => (clock.advance(SECOND_MS), tablesLeft(app, former))).toEqual([])
  expect(await homeOf(phone)).toEqual(before)
})

test('what a request on its way saves under the former id is moved too', async () => {
  const clock = new TestClock()
  const app = await appFor({ clock })
  const [laptop, phone] = [new Browser(app.url), new Browser(app.url)]
  const former = await laptop.id()
  await laptop.linkTo(phone)
  const db = reachInto(app.dataDir)
  const jobs = db.prepare("select attempts from jobs where kind = 'move-holder' and not running")
  await expect.poll(() => jobs.pluck().all()).toEqual([1])

  const late = await new Browser(app.url).must('POST', 'clubs', { name: 'Late' })
  db.prepare('update clubs set maker = ?').run(former)
  clock.advance(5 * SECOND_MS)
  await expect
    .poll(async () => (await phone.must('GET', 'me')).clubs)
    .toMatchObject([{ code: late.code }])
  await expect.poll(() => (clock.advance(MINUTE_MS), jobs.all())).toEqual([])
})

test('a watcher who was put out stays out after linking', async () => {
  const { url } = await appFor()
  const { code, devices } = await seat(url, ['Ada'])
  const watcher = await visit(url, code)
  await must(devices[0], { type: 'putOut', device: idOf(watcher) })
  const other = new Browser(url)
  await new Browser(url, watcher.token).linkTo(other)
  await expect(wired(url, code, other.token)).rejects.toThrow('put_out')
})

test('however a device leaves, the keys of its private tables end', async () => {
  const { url } = await appFor()
  const { code, devices } = await seat(url, ['Bo', 'Ada'])
  const [bo, ada] = [devices[0], new Browser(url, devices[1].token)]
  await must(bo, { type: 'configure', private: true })
  async function endsKey(leave: (second: Browser) => Promise<unknown>) {
    const second = await new Browser(url).linkTo(ada)
    const { key } = (await bo.until(({ room }) => room?.key)).room
    await leave(second)
    await bo.until(({ room }) => room.key !== key)
    await expect(wired(url, code, second.token)).rejects.toThrow('room_private')
  }
  await endsKey((second) => ada.unlink(second))
  await endsKey((second) => second.must('POST', 'me/forget'))
  const { key } = roomOf(bo)
  await ada.must('DELETE', 'me')
  await bo.until(({ room }) => room.key !== key)
})

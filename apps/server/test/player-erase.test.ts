import { fetchRecord, newToken } from '@tenk/client'
import { verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { MINUTE_MS, SECOND_MS } from '../src/lib/clock.ts'
import { queueErasure } from '../src/features/players/erasure.ts'
import { TestClock } from './support/app.ts'
import { Browser, storeIn, tablesWith } from './support/players.ts'
import { copyReleasedData, readFixture } from './support/released-data.ts'
import { reachInto } from './support/sqlite.ts'
import {
  appFor,
  begin,
  folderFor,
  gameOf,
  idOf,
  inStep,
  move,
  must,
  playOut,
  roomOf,
  seat,
  visit,
} from './support/table.ts'

const SHORT = { preset: 'classic', target: 1000, opening: 0 } as const

test('a player is exported, and then erased from every row, while others keep their games', async () => {
  const app = await appFor()
  const { url, dataDir } = app
  const { code, devices } = await begin(url, ['Quillon', 'Bo'], SHORT)
  const [quillon, bo] = devices
  const phone = new Browser(url, quillon.token)
  await must(quillon, { type: 'chat', text: 'Quillon was here' })
  await playOut(devices)
  const { id: game, scores } = gameOf(bo)
  expect((await fetchRecord(url, game)).value.players).toEqual(['Quillon', 'Bo'])
  await must(quillon, { type: 'start' })
  await inStep(devices)
  expect(await move(devices[gameOf(bo).turn], 'roll')).toBe('ok')

  const elsewhere = await seat(url, ['Cy'])
  const watcher = await visit(url, elsewhere.code)
  await must(watcher, { type: 'chat', name: 'Quillon', text: 'Only watching' })
  const laptop = await new Browser(url, watcher.token).linkTo(phone)
  await laptop.must('POST', 'me/people', { name: 'Quillon jr' })
  const club = await laptop.must('POST', 'clubs', { name: 'Family' })
  await laptop.must('POST', `clubs/${club.code}/members`, { name: 'Quillon', invite: club.invite })
  await laptop.must('POST', 'me/cookie')
  const { cookie } = laptop

  const exported = await laptop.must('GET', 'me/export')
  expect(exported).toMatchObject({
    name: 'Quillon',
    people: [{ name: 'Quillon' }, { name: 'Quillon jr' }],
    games: [{ game, name: 'Quillon', score: scores[0] }],
    tables: [
      { code, seats: [{ name: 'Quillon' }], chat: [{ text: 'Quillon was here' }] },
      { code: elsewhere.code, seats: [], chat: [{ text: 'Only watching' }] },
    ],
  })
  for (const secret of [phone.token, cookie.split('=')[1]]) {
    expect(JSON.stringify(exported)).not.toContain(secret)
  }

  expect((await laptop.ask('DELETE', 'me')).status).toBe(204)
  await bo.until(({ room }) => !JSON.stringify(room).includes('Quillon'))
  await must(bo, { type: 'chat', text: 'Gone?' })
  const record = (await fetchRecord(url, game)).value
  expect([record.players, record.scores, verifyRecord(record)]).toEqual([
    ['Player 1', 'Bo'],
    scores,
    [],
  ])
  await app.restart()
  expect([tablesWith(dataDir, 'Quillon'), tablesWith(dataDir, 'Only watching')]).toEqual([[], []])
  expect((await new Browser(url, bo.token).must('GET', 'me/export')).games).toMatchObject([
    { game },
    // The game that was in play went to Bo.
    { won: true },
  ])

  const fresh = Object.assign(new Browser(url), { cookie })
  expect(await fresh.must('POST', 'me/restore')).toEqual({ profile: null })
  expect(new Set([exported.id, await phone.id(), await laptop.id()]).size).toBe(3)
  expect(await phone.must('GET', 'me/export')).toMatchObject({ name: '', games: [], tables: [] })
})

test('a name that went on with its seat is erased, and not by someone who only had that seat', async () => {
  const { url, dataDir } = await appFor()
  const { code, devices } = await begin(url, ['Quillon', 'Bo'], SHORT)
  const [quillon, bo] = devices
  const [passer, heir] = [await visit(url, code), await visit(url, code)]
  for (const [from, to] of [
    [quillon, passer],
    [passer, heir],
  ]) {
    const key = newToken()
    await must(from, { type: 'offerSeat', seat: 1, key })
    await must(to, { type: 'claimSeat', key })
  }
  await must(heir, { type: 'chat', text: 'I play on' })
  await inStep([heir, bo])
  await playOut([heir, bo])
  const first = gameOf(bo).id
  await must(heir, { type: 'start' })
  await inStep([heir, bo])
  const namesIn = async (game: string) => (await fetchRecord(url, game)).value.players

  await new Browser(url, passer.token).must('DELETE', 'me')
  expect(await namesIn(first)).toEqual(['Quillon', 'Bo'])
  await new Browser(url, quillon.token).must('DELETE', 'me')
  await playOut([heir, bo])
  expect(tablesWith(dataDir, 'Quillon')).toEqual([])
  for (const game of [first, gameOf(bo).id]) expect(await namesIn(game)).toEqual(['Player 1', 'Bo'])
  expect((await new Browser(url, heir.token).must('GET', 'me/games')).games).toHaveLength(2)
})

test('a watcher’s lines go with their person, though the device named none', async () => {
  const { url, dataDir } = await appFor()
  const { code, devices } = await seat(url, ['Bo'])
  const watcher = await visit(url, code)
  const tablet = new Browser(url, watcher.token)
  await must(watcher, { type: 'chat', text: 'Before any name' })
  await tablet.must('PATCH', 'me/profile', { name: 'Quillon' })
  await must(watcher, { type: 'chat', name: 'Zephyr', text: 'Never saved' })
  const [, zephyr] = (await tablet.profile()).people
  await must(watcher, { type: 'chat', name: 'Yara', person: zephyr.id, text: 'Not yet a person' })
  await tablet.must('POST', 'me/people', { name: 'Yara' })
  await must(devices[0], { type: 'chat', text: 'Stays' })

  const { people } = await tablet.profile()
  for (const [at, text] of [
    [0, 'Before any name'],
    [2, 'Not yet a person'],
    [1, 'Never saved'],
  ] as const) {
    expect(tablesWith(dataDir, text)).not.toEqual([])
    await tablet.must('POST', `me/people/${people[at].id}/erase`)
    expect([tablesWith(dataDir, text), tablesWith(dataDir, people[at].name)]).toEqual([[], []])
  }
  expect((await visit(url, code)).state.chat).toMatchObject([{ text: 'Stays' }])
})

test.each(['me', 'person'])(
  'a club that is made or joined as %s is erased keeps no name',
  async (who) => {
    const clock = new TestClock()
    const { url, dataDir } = await appFor({ clock })
    const [quillon, late, bo] = [new Browser(url), new Browser(url), new Browser(url)]
    const { id, main } = await quillon.must('PATCH', 'me/profile', { name: 'Quillon' })
    await (who === 'me'
      ? quillon.must('DELETE', 'me')
      : quillon.must('POST', `me/people/${main}/erase`))

    const own = await late.must('POST', 'clubs', { name: 'Quillon’s club', namedAfterMaker: true })
    for (const { code, invite } of [own, await bo.must('POST', 'clubs', { name: 'Family' })])
      await late.must('POST', `clubs/${code}/members`, { name: 'Quillon', invite })
    // These are the rows of requests that had found their person just before the erasure.
    const db = reachInto(dataDir)
    db.prepare('update club_members set holder = ?, person = ?').run(id, main)
    db.exec('delete from people')
    await expect.poll(() => (clock.advance(MINUTE_MS), tablesWith(dataDir, 'Quillon'))).toEqual([])
  },
)

test('the operator’s erasure ends the tokens even if the store fails at first', async () => {
  const clock = new TestClock()
  const { url, dataDir, logged } = await appFor({ clock })
  const { devices } = await seat(url, ['Bo', 'Quillon'])
  const [quillon, id] = [devices[1], idOf(devices[1])]
  const store = await storeIn(dataDir)
  await queueErasure(store, id, clock.now())
  const db = reachInto(dataDir)
  db.exec(`create trigger failing before update on players_lock
    begin select raise(abort, 'The disk is full'); end`)
  const hasFailed = () => logged.some((line) => line.includes('A job failed'))
  await expect.poll(() => (clock.advance(SECOND_MS), hasFailed())).toBe(true)
  db.exec('drop trigger failing')

  const isRenewed = () => quillon.state.status === 'online' && idOf(quillon) !== id
  await expect.poll(() => (clock.advance(SECOND_MS), isRenewed())).toBe(true)
  await expect.poll(() => tablesWith(dataDir, 'Quillon')).toEqual([])
})

test('a player of the first release is erased from all that it stored', async () => {
  const [DATA_DIR, clock] = [folderFor(), new TestClock()]
  const [was, record] = [readFixture('room.json'), readFixture('record.json')]
  copyReleasedData(DATA_DIR)
  const { url } = await appFor({ env: { DATA_DIR }, clock })
  const zoe = new Browser(url, was.tokens[0])
  expect(await zoe.must('GET', 'me/export')).toMatchObject({
    name: 'Zoë',
    games: [{ game: record.id }],
    tables: [{ chat: [{ text: 'Good luck 🍀' }] }],
  })
  await zoe.must('DELETE', 'me')
  expect([tablesWith(DATA_DIR, 'Zoë'), tablesWith(DATA_DIR, 'Good luck')]).toEqual([[], []])

  const other = await visit(url, was.room.code, was.tokens[1])
  expect(other.state.chat).toMatchObject([{ text: 'Again!' }])
  for (const id of [record.id, roomOf(other).gameId]) {
    const { value } = await fetchRecord(url, id)
    expect(value.players.slice(0, 2)).toEqual(['Player 1', 'سميرة'])
  }
  expect(verifyRecord((await fetchRecord(url, record.id)).value)).toEqual([])

  const jobs = reachInto(DATA_DIR).prepare("select key from jobs where kind = 'erase'")
  await expect.poll(() => (clock.advance(MINUTE_MS), jobs.all())).toEqual([])
})

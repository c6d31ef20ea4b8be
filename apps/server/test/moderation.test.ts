import { fetchRecord, newToken } from '@tenk/client'
import { verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { DAY_MS } from '../src/lib/clock.ts'
import { TestClock } from './support/app.ts'
import { Caller, clubOf, finishGame, playGame, startGame, tableOf } from './support/clubs.ts'
import { reachInto } from './support/sqlite.ts'
import { appFor, attempt, gameOf, idOf, must, roomOf, seat, visit } from './support/table.ts'
import { wire, wired } from './support/wire.ts'

/** All that is stored of rooms, as one text. */
function stored(dataDir: string) {
  const db = reachInto(dataDir)
  return JSON.stringify(
    ['rooms', 'log', 'listings'].map((it) => db.prepare(`select * from ${it}`).all()),
  )
}

const admission = (url: string, auth: object) => wire(url, auth).admitted

test('the host deletes chat lines, which are then in no push and no row', async () => {
  const { url, dataDir, restart } = await appFor()
  const { code, devices } = await seat(url, ['Ada', 'Bo'])
  const [ada, bo] = devices
  // Enough for one of them to be the entry that a snapshot is taken at.
  for (let line = 0; line < 70; line++)
    await must(bo, { type: 'chat', text: line < 40 ? 'kind' : 'rude' })
  const rude = bo.state.chat.filter(({ text }) => text === 'rude').map(({ id }) => id)
  expect(await attempt(bo, { type: 'deleteChat', message: rude[0] })).toBe('not_host')
  expect(await attempt(ada, { type: 'deleteChat', message: 1 })).toBe('stale')
  for (const message of [...rude, rude[0]]) await must(ada, { type: 'deleteChat', message })
  await expect.poll(() => roomOf(bo).deletedChat).toEqual(rude)
  expect(stored(dataDir)).not.toContain('rude')
  await restart()
  expect((await visit(url, code)).state.chat.map(({ text }) => text)).toEqual(
    Array(20).fill('kind'),
  )
})

test('a watcher who is put out stays out until the host lets them in', async () => {
  const { url, restart } = await appFor()
  const { code, devices } = await seat(url, ['Ada', 'Bo'])
  const [ada, bo] = devices
  const watcher = await visit(url, code)
  const device = idOf(watcher)
  await must(watcher, { type: 'askSeat', seat: 2 })
  expect(roomOf(watcher).watchers).toEqual([device])
  expect(await attempt(bo, { type: 'putOut', device })).toBe('not_host')
  expect(await attempt(ada, { type: 'putOut', device: idOf(bo) })).toBe('forbidden')
  await must(ada, { type: 'putOut', device })
  await expect.poll(() => watcher.state).toMatchObject({ status: 'refused', refusal: 'put_out' })
  await expect
    .poll(() => roomOf(ada))
    .toMatchObject({ watching: 0, requests: [], putOut: [device] })

  await restart()
  expect(await admission(url, { room: code, token: watcher.token })).toBe('put_out')
  await must(ada, { type: 'letIn', device })
  expect(await admission(url, { room: code, token: watcher.token })).toBe('ok')
})

test('a private table is for its seats, its key and its seat links, and its key can be replaced', async () => {
  const { url } = await appFor()
  const { code: room, devices } = await seat(url, ['Ada', 'Bo'])
  const [ada, bo] = devices
  const [stranger, early] = [new Caller(url, ''), await wired(url, room)]
  expect(await attempt(ada, { type: 'replaceKey' })).toBe('stale')
  await must(ada, { type: 'configure', private: true })
  const { key } = roomOf(ada)
  await expect.poll(() => early.socket.connected).toBe(false)
  expect(JSON.stringify(early.heard)).not.toContain(key)

  for (const wrong of [undefined, '', 'guess'])
    expect(await admission(url, { room, key: wrong })).toBe('room_private')
  expect(await stranger.attempt('GET', `rooms/${room}`)).toBe('403 room_private')
  expect((await fetch(`${url}api/rooms/${room}`)).status).toBe(403)
  expect(await (await fetch(`${url}r/${room}`)).text()).not.toContain('Ada')
  expect(await stranger.attempt('GET', `rooms/${room}?key=${key}`)).toBe('200')
  expect(await new Caller(url, '', bo.token).attempt('GET', `rooms/${room}`)).toBe('200')
  expect(await admission(url, { room, token: bo.token })).toBe('ok')

  const tv = wire(url, { room, key })
  expect(await tv.admitted).toBe('ok')
  expect(await attempt(bo, { type: 'replaceKey' })).toBe('not_host')
  await must(ada, { type: 'replaceKey' })
  await expect.poll(() => tv.socket.connected).toBe(false)
  expect(JSON.stringify(tv.heard)).not.toContain(roomOf(ada).key)
  expect(await admission(url, { room, key })).toBe('room_private')

  const seatKey = newToken()
  await must(bo, { type: 'offerSeat', seat: 2, key: seatKey })
  const laptop = wire(url, { room, key: seatKey })
  expect(await laptop.admitted).toBe('ok')
  expect(await laptop.attempt({ type: 'claimSeat', key: seatKey })).toBe('ok')
  expect(await admission(url, { room, key: seatKey })).toBe('room_private')

  await must(ada, { type: 'configure', private: false })
  expect(await admission(url, { room })).toBe('ok')
})

test.for(['made private', 'replaced', 'member removed'] as const)(
  'a new key ends the seat requests of those whom it shuts out: %s',
  async (cause) => {
    const { url } = await appFor()
    const { club, people, path } = await clubOf(url, ['Ada', 'Bo', 'Cy'])
    const { code: room, devices } = await tableOf(people.slice(0, 2), club)
    const [ada, bo] = devices
    if (cause === 'made private') await must(ada, { type: 'configure', private: false })
    const { key } = roomOf(ada)
    const asker = wire(url, { room, key })
    expect(await asker.admitted).toBe('ok')
    await must(bo, { type: 'askSeat', seat: 1 })
    expect(await asker.attempt({ type: 'askSeat', seat: 2 })).toBe('ok')

    if (cause === 'made private') await must(ada, { type: 'configure', private: true })
    else if (cause === 'replaced') await must(ada, { type: 'replaceKey' })
    else await people[0].must('DELETE', `${path}/members/${people[2].id}`)
    await ada.until((state) => state.room.key !== key)
    expect(roomOf(ada).requests).toEqual([{ seat: 1, device: idOf(bo) }])
  },
)

test('a host without a seat is not shut out by making the table private', async () => {
  const { url } = await appFor()
  const { code: room, devices } = await seat(url, ['Ada'])
  await must(devices[0], { type: 'quit', seat: 1 })
  await must(devices[0], { type: 'configure', private: true })
  expect(await admission(url, { room, token: devices[0].token })).toBe('ok')
  expect(await admission(url, { room })).toBe('room_private')
})

test("a club's members open its tables with no password and enter private ones; nobody else does", async () => {
  const { url } = await appFor({ env: { CREATE_PASSWORD: 'sesame' } })
  const { club, people, path } = await clubOf(url, ['Ada', 'Bo'], { password: 'sesame' })
  const [[ada, bo], stranger] = [people, new Caller(url, 'Eve')]
  const { code: room, devices } = await tableOf([ada], club)
  await must(devices[0], { type: 'configure', private: true })
  expect(roomOf(devices[0]).club).toBe(club.code)
  const { key } = roomOf(devices[0])
  const member = await wired(url, room, bo.token)
  expect(await bo.attempt('GET', `rooms/${room}`)).toBe('200')

  await ada.must('DELETE', `${path}/members/${bo.id}`)
  await devices[0].until((state) => state.room.key !== key)
  await expect.poll(() => member.socket.connected).toBe(false)
  expect(JSON.stringify(member.heard)).not.toContain(roomOf(devices[0]).key)
  for (const outsider of [bo, stranger]) {
    const body = { club: club.code, password: 'sesame' }
    expect(await outsider.attempt('POST', 'rooms', body)).toBe('403 not_member')
    expect(await outsider.attempt('GET', `rooms/${room}`)).toBe('403 room_private')
    expect(await admission(url, { room, token: outsider.token, key })).toBe('room_private')
  }
})

test("a removed member loses a table's key, though its queue was full at the time", async () => {
  const clock = new TestClock()
  const limits: { commandsQueuedPerRoom?: number } = {}
  const app = await appFor({ clock, limits })
  const { club, people, path } = await clubOf(app.url, ['Ada', 'Bo'])
  const [ada, bo] = people
  const { code, devices } = await tableOf([ada], club)
  await must(devices[0], { type: 'configure', private: true })
  const { key } = roomOf(devices[0])
  devices[0].close()

  await app.restart(() => (limits.commandsQueuedPerRoom = 0))
  await ada.must('DELETE', `${path}/members/${bo.id}`)
  await expect.poll(() => app.logged.join()).toContain('"job":"replace-keys"')
  await app.restart(() => delete limits.commandsQueuedPerRoom)
  clock.advance(DAY_MS)
  const host = await visit(app.url, code, ada.token)
  await expect.poll(() => roomOf(host).key).not.toBe(key)
})

test('an erased host leaves no name behind in a room, and the others play on', async () => {
  const { url, dataDir } = await appFor()
  const people = ['Zelda', 'Bo', 'Cy'].map((name) => new Caller(url, name))
  const { code, devices } = await tableOf(people)
  const [zelda, ...others] = devices
  const first = await playGame(devices)
  await must(zelda, { type: 'reserve', name: 'Zeno', person: 'Zed', emoji: '🦊' })
  await must(zelda, { type: 'chat', text: 'Zap' })
  await startGame(devices)
  await must(zelda, { type: 'rename', seat: 1, name: 'Zelly' })
  await must(others[0], { type: 'chat', text: 'Mine stays' })
  // Both records are in memory now.
  const ids = [first.id, gameOf(zelda).id]
  for (const id of ids) expect((await fetchRecord(url, id)).value.players[0]).toMatch(/^Zel/)

  await people[0].must('DELETE', 'me')
  await expect.poll(() => roomOf(others[0]).host).toBe(idOf(others[0]))
  await finishGame(others)
  expect(stored(dataDir)).not.toMatch(/Zelda|Zelly|Zeno|"Zed\\"|"Zap\\"|🦊/u)
  expect((await visit(url, code)).state.chat).toMatchObject([{ text: 'Mine stays' }])
  for (const id of ids) {
    const record = (await fetchRecord(url, id)).value
    expect(record.players.slice(0, 3)).toEqual(['Player 1', 'Bo', 'Cy'])
    expect(verifyRecord(record)).toEqual([])
  }
})

test("erasing someone does not make an old table look new on the others' home pages", async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock })
  const people = ['Zelda', 'Bo'].map((name) => new Caller(url, name))
  await playGame((await tableOf(people)).devices)
  const since = new Date(clock.now()).toISOString()
  clock.advance(DAY_MS)
  await people[0].must('DELETE', 'me')
  const me = await people[1].must('GET', 'me')
  expect(me).toMatchObject({ tables: [{ since }] })
  expect(JSON.stringify(me)).not.toContain('Zelda')
})

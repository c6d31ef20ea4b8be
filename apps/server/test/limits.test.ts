import { once } from 'node:events'
import { createRoom, fetchRoom, newToken } from '@tenk/client'
import { expect, test } from 'vitest'
import { LIMITS } from '../src/lib/limits.ts'
import { loadedDice, TestClock } from './support/app.ts'
import { appFor, attempt, begin, newRoom, plainMove, seat } from './support/table.ts'
import { post, wire, wired } from './support/wire.ts'

const limited = (options = {}, env = {}) =>
  appFor({ clock: new TestClock(), ...options, env: { RATE_LIMITS: 'on', ...env } })

const count = (list: unknown[], value: unknown) => list.filter((each) => each === value).length
const times = <T>(length: number, make: (n: number) => Promise<T>) =>
  Promise.all(Array.from({ length }, (_, n) => make(n)))

test('ten phones at one address play a game, with a tab each to spare, and meet no limit', async () => {
  const clock = new TestClock()
  const { url } = await limited({ clock, dice: loadedDice([]) })
  const { code, devices } = await begin(url, Array(10).fill('Sam'), {
    preset: 'tenk',
    target: 2000,
  })
  for (const { token } of devices) {
    expect((await fetch(`${url}r/${code}`)).status).toBe(200)
    await wired(url, code, token)
  }
  const raw = await Promise.all(devices.map(({ token }) => wired(url, code, token)))
  for (let { game } = devices[0].state; !game.over;) {
    clock.advance(200)
    expect(await raw[game.turn].attempt(plainMove(devices[0]))).toBe('ok')
    ;({ game } = await devices[0].until((state) => state.game.step > game.step))
  }
})

test('commands past the rate are refused until time passes, and other rooms do not notice', async () => {
  const clock = new TestClock()
  const { url } = await limited({ clock })
  const [other] = (await seat(url, ['Bo'])).devices
  const hasty = await wired(url, await newRoom(url))
  const rename = { type: 'rename', seat: 1, name: 'Ada' }
  await hasty.send({ type: 'sit', name: '' })
  const codes = await times(100, () => hasty.attempt(rename))
  expect([count(codes, 'ok'), count(codes, 'rate_limited')]).toEqual([59, 41])
  expect(await attempt(other, rename as never)).toBe('ok')
  clock.advance(1000)
  expect(count(await times(30, () => hasty.attempt(rename)), 'ok')).toBe(20)
})

test('chat is limited for each sender and for the room', async () => {
  const { url } = await limited()
  const code = await newRoom(url)
  const said = []
  for (const sender of await times(5, () => wired(url, code))) {
    said.push(count(await times(12, () => sender.attempt({ type: 'chat', text: 'Hi' })), 'ok'))
  }
  expect(said).toEqual([10, 10, 10, 10, 0])
})

test('a socket that floods, or sends too large a message, is dropped', async () => {
  const { url } = await limited()
  const code = await newRoom(url)
  const [flooding, large] = await times(2, () => wired(url, code))
  const dropped = [flooding, large].map(
    ({ socket }) => new Promise((resolve) => socket.once('disconnect', resolve)),
  )
  for (let n = 0; n <= LIMITS.flood.burst; n++) flooding.socket.emit('noise')
  large.socket.emit('command', { id: '1', type: 'chat', text: 'x'.repeat(17_000) })
  expect(await Promise.all(dropped)).toEqual(['transport close', 'transport close'])
  expect((await post(url, 'api/rooms', { password: 'x'.repeat(17_000) })).status).toBe(413)
})

test('rooms are limited for each address, which only a trusted proxy can vouch for', async () => {
  const limits = { roomsPerAddress: { burst: 2, refillMs: 600_000 } }
  const statuses = async (env: object, addresses: string[]) => {
    const { url } = await limited({ limits }, env)
    const seen = []
    for (const address of addresses)
      seen.push((await post(url, 'api/rooms', {}, { 'x-forwarded-for': address })).status)
    return seen
  }
  const claimed = ['192.0.2.1', '192.0.2.2', '192.0.2.3']
  expect(await statuses({}, claimed)).toEqual([201, 201, 429])
  expect(await statuses({ TRUST_PROXY: 'true' }, claimed)).toEqual([201, 201, 201])
  expect(
    await statuses(
      { TRUST_PROXY: '1' },
      claimed.map((it) => `${it}, 192.0.2.9`),
    ),
  ).toEqual([201, 201, 429])
  expect(
    await statuses({ TRUST_PROXY: 'loopback' }, ['2001:db8::1', '2001:db8::2', '2001:db8::3']),
  ).toEqual([201, 201, 429])
})

test('after too many wrong codes an address learns nothing, but its seated players get in', async () => {
  const clock = new TestClock()
  const { url } = await limited({ clock })
  const { code, devices } = await seat(url, ['Ada'])
  const wrong = await times(LIMITS.wrongCodesPerAddress.burst, () => fetchRoom(url, 'AAAAAA'))
  expect(new Set(wrong.map((it) => it.code))).toEqual(new Set(['room_not_found']))
  for (const room of ['AAAAAA', code]) {
    expect(await wire(url, { room }).admitted).toBe('rate_limited')
    expect((await fetch(`${url}r/${room}`)).status).toBe(429)
  }
  expect(await wire(url, { room: code, token: devices[0].token }).admitted).toBe('ok')
  clock.advance(10_000)
  expect(await wire(url, { room: code }).admitted).toBe('ok')
})

test('connections are limited for each address, and come free again', async () => {
  const { url } = await limited({ limits: { connectionsPerAddress: 2 } })
  const room = await newRoom(url)
  const [first] = [await wired(url, room), await wired(url, room)]
  expect(await wire(url, { room }).admitted).toBe('rate_limited')
  first.socket.disconnect()
  await expect.poll(() => wire(url, { room }).admitted).toBe('ok')
})

test('spectators and tabs are limited, and never keep a player out', async () => {
  const { url } = await limited({ limits: { spectatorsPerRoom: 2, socketsPerDevice: 2 } })
  const { code: room, devices } = await seat(url, ['Ada'])
  await times(2, () => wired(url, room))
  const { token } = devices[0]
  expect(await wire(url, { room }).admitted).toBe('room_full')
  expect(await wire(url, { room, token }).admitted).toBe('ok')
  expect(await wire(url, { room, token }).admitted).toBe('rate_limited')
})

test('with memory full of rooms in use another must wait, but an idle one makes way', async () => {
  const clock = new TestClock()
  const { url } = await limited({ clock, limits: { roomsInMemory: 1 } })
  const [first, room] = [await wired(url, await newRoom(url)), await newRoom(url)]
  expect(await wire(url, { room }).admitted).toBe('unavailable')
  expect(await first.attempt({ type: 'sit', name: '' })).toBe('ok')
  first.socket.disconnect()
  await expect.poll(() => (clock.advance(1000), wire(url, { room }).admitted)).toBe('ok')
})

test('a client that stops reading is dropped, and the room goes on', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock, limits: { unsentPushesPerSocket: 20 } })
  const room = await newRoom(url)
  const [talker, deaf] = [await wired(url, room), await wired(url, room, newToken())]
  const { ws } = deaf.socket.io.engine.transport
  ws.pause()
  await expect.poll(() => talker.latest('room').watching).toBe(2)
  for (let round = 0; talker.latest('room').watching === 2; round++) {
    expect(round, 'long before the ping times out').toBeLessThan(200)
    await times(70, () => talker.send({ type: 'chat', text: '👨‍👩‍👧‍👦'.repeat(80) }))
    clock.advance(1000)
  }
  ws.resume()
  await once(ws, 'close')
  expect(await talker.attempt({ type: 'sit', name: '' })).toBe('ok')
})

test('CREATE_PASSWORD guards creating a room, and never joining one', async () => {
  const { url } = await limited({}, { CREATE_PASSWORD: 'Sésame' })
  expect(await (await fetch(`${url}api/server`)).json()).toMatchObject({ passwordNeeded: true })
  for (const password of [undefined, '', 'sesame'])
    expect((await createRoom(url, { password })).code).toBe('wrong_password')
  const { value } = await createRoom(url, { password: 'Se\u0301same ' })
  expect(await wire(url, { room: value.code }).admitted).toBe('ok')
})

import { createRoom, fetchRoom } from '@tenk/client'
import { expect, test } from 'vitest'
import { LIMITS } from '../../src/features/limits.ts'
import { loadedDice, TestClock } from '../support/app.ts'
import { count, limited, times } from '../support/limited.ts'
import { attempt, begin, newRoom, plainMove, seat } from '../support/table.ts'
import { post, wire, wired } from '../support/wire.ts'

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

test('a refused command counts like any other, but a repeat is still recognised', async () => {
  const { url } = await limited()
  const code = await newRoom(url)
  const [talker, guesser] = await times(2, () => wired(url, code))
  const said = await times(12, () => talker.attempt({ type: 'chat', text: 'x'.repeat(4480) }))
  expect([count(said, 'invalid_text'), count(said, 'rate_limited')]).toEqual([10, 2])

  const sit = { id: 'sit', type: 'sit', name: '' }
  await guesser.send(sit)
  const tried = await times(61, (n) =>
    guesser.attempt(n % 2 ? { type: 'nothing' } : { type: 'quit', seat: 9 }),
  )
  expect(count(tried, 'rate_limited')).toBe(2)
  expect(await guesser.attempt(sit)).toBe('ok')
})

test('refused chat does not use up what the room may say', async () => {
  const { url } = await limited()
  const { code, devices } = await seat(url, ['Ada'])
  await attempt(devices[0], { type: 'configure', locked: true })
  for (const outsider of await times(5, () => wired(url, code))) {
    await times(10, () => outsider.attempt({ type: 'chat', text: 'Hi' }))
  }
  expect(await attempt(devices[0], { type: 'chat', text: 'Hi' })).toBe('ok')
})

test('selections and reactions past their rates are dropped', async () => {
  const { url } = await limited({ dice: loadedDice([[1, 1, 1, 2, 3]]) })
  const { code, devices } = await begin(url, ['Ada', 'Bo', 'Cy'])
  const { socket, heard, send } = await wired(url, code, devices[0].token)
  await send({ type: 'roll', step: 1, hold: [] })
  for (let n = 0; n < 41; n++) {
    socket.emit('signal', { type: 'select', step: 2, hold: [0] })
    socket.emit('signal', { type: 'react', reaction: '👏' })
  }
  await socket.emitWithAck('probe')
  const events = heard.map(({ event }) => event)
  expect([count(events, 'selection'), count(events, 'reaction')]).toEqual([40, 10])
})

test('new sockets gain an address nothing: its links, handshakes and messages are counted too', async () => {
  const twice = { burst: 2, refillMs: 1000 }
  for (const [limit, outcome] of [
    ['linksPerAddress', 'dropped'],
    ['handshakesPerAddress', 'rate_limited'],
    ['floodPerAddress', 'dropped'],
  ]) {
    const clock = new TestClock()
    const { url } = await limited({ clock, limits: { [limit]: twice } })
    const room = await newRoom(url)
    await times(2, () => wired(url, room))
    expect(await wire(url, { room }).admitted, limit).toBe(outcome)
    clock.advance(1000)
    expect(await wire(url, { room }).admitted, limit).toBe('ok')
  }
})

test.each([
  ['requestsPerAddress', (url) => fetch(`${url}api/server`)],
  ['reviewsPerAddress', (url) => fetch(`${url}api/games/none/review`)],
  ['advicePerAddress', (url) => post(url, 'api/advice', {})],
])('%s is refused just past its edge, until its time is up', async (limit, ask) => {
  const clock = new TestClock()
  const [burst, { refillMs }] = [120, LIMITS[limit]]
  const { url } = await limited({ clock, limits: { [limit]: { burst, refillMs } } })
  const statuses = []
  for (let n = 0; n <= burst; n++) statuses.push((await ask(url)).status)
  expect([count(statuses, 429), statuses.at(-1)]).toEqual([1, 429])
  clock.advance(refillMs)
  expect((await ask(url)).status).not.toBe(429)
  expect((await ask(url)).status).toBe(429)
})

test('static files are not counted as requests', async () => {
  const { url } = await limited({ limits: { requestsPerAddress: { burst: 2, refillMs: 1000 } } })
  const statuses = []
  for (const path of [
    'icon.svg',
    'icon.svg',
    'icon.svg',
    '',
    'api/server',
    'api/server',
    'icon.svg',
  ]) {
    statuses.push((await fetch(url + path)).status)
  }
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429, 200])
})

test('a person who asks too often gets the page, and a program the refusal', async () => {
  const { url } = await limited({ limits: { requestsPerAddress: { burst: 1, refillMs: 1000 } } })
  await fetch(url)
  const page = await fetch(url, { headers: { accept: 'text/html' } })
  expect([page.status, await page.text()]).toEqual([429, expect.stringContaining('<title>')])
  expect(await (await fetch(url)).json()).toMatchObject({ code: 'rate_limited' })
})

test('looking up remembered tables costs no wrong codes, and tells nothing of other rooms', async () => {
  const { url } = await limited()
  const [own, other] = [await seat(url, ['Ada']), await newRoom(url)]
  const lookUp = async (code: string) =>
    (await post(url, `api/rooms/${code}/own`, { token: own.devices[0].token })).json()
  const expired = await times(90, () => lookUp('AAAAAA'))
  expect(expired[0].code).toBe('room_not_found')
  expect(await lookUp(other)).toEqual(expired[0])
  expect(await lookUp(own.code)).toMatchObject({ phase: 'lobby', players: ['Ada'] })
  expect(await wire(url, { room: other }).admitted).toBe('ok')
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

test('CREATE_PASSWORD guards creating a room, and never joining one', async () => {
  const { url } = await limited({}, { CREATE_PASSWORD: 'Sésame' })
  expect(await (await fetch(`${url}api/server`)).json()).toMatchObject({ passwordNeeded: true })
  for (const password of [undefined, '', 'sesame'])
    expect((await createRoom(url, { password })).code).toBe('wrong_password')
  const { value } = await createRoom(url, { password: 'Se\u0301same ' })
  expect(await wire(url, { room: value.code }).admitted).toBe('ok')
})

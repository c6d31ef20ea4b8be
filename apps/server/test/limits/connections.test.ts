import { once } from 'node:events'
import { newToken } from '@tenk/client'
import { expect, test } from 'vitest'
import { LIMITS } from '../../src/features/limits.ts'
import { TestClock } from '../support/app.ts'
import { count, limited, times } from '../support/limited.ts'
import { appFor, newRoom, seat } from '../support/table.ts'
import { wire, wired } from '../support/wire.ts'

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

test('the server takes a limited number of connections in all', async () => {
  const { url } = await appFor({ limits: { connections: 2 } })
  const room = await newRoom(url)
  await times(2, () => wired(url, room))
  expect(await wire(url, { room }).admitted).toBe('dropped')
})

test('a link that sends 300 handshakes in one write is closed, and none of them gets in', async () => {
  const { url } = await limited()
  const room = await newRoom(url)
  const watcher = await wired(url, room)
  const { socket } = wire(url, { room }, { autoConnect: false })
  await new Promise((resolve) => socket.io.open(resolve))
  const { ws } = socket.io.engine.transport
  ws._socket.cork()
  for (let n = 0; n < 300; n++) ws.send(`40${JSON.stringify({ room, token: newToken() })}`)
  ws._socket.uncork()
  await once(ws, 'close')
  await watcher.send({ type: 'chat', text: '.' })
  const seen = watcher.heard.flatMap(({ event, push }) => (event === 'room' ? push.watching : []))
  expect(Math.max(...seen)).toBe(1)
})

test('spectators whose handshakes all wait for the same room cannot share a place', async () => {
  const { url } = await limited()
  const room = await newRoom(url)
  const sockets = Array.from({ length: LIMITS.spectatorsPerRoom + 20 }, () =>
    wire(url, { room }, { autoConnect: false }),
  )
  await Promise.all(sockets.map(({ socket }) => new Promise((resolve) => socket.io.open(resolve))))
  for (const { socket } of sockets) socket.connect()
  const outcomes = await Promise.all(sockets.map(({ admitted }) => admitted))
  expect([count(outcomes, 'ok'), count(outcomes, 'room_full')]).toEqual([
    LIMITS.spectatorsPerRoom,
    20,
  ])
})

import { once } from 'node:events'
import { createServer } from 'node:http'
import { Server } from 'socket.io'
import { expect, onTestFinished, test } from 'vitest'
import { emitToAll } from '../src/realtime/wire.ts'
import { wire } from './support/wire.ts'

const list = (length: number, make: (n: number) => number) =>
  Array.from({ length }, (_, n) => make(n))

const LINKS = {
  'a WebSocket': ['websocket'],
  'long polling': ['polling'],
  'polling that became a WebSocket': ['polling', 'websocket'],
}

async function connected(transports: string[]) {
  const http = createServer()
  const io = new Server(http)
  onTestFinished(() => io.close())
  await once(http.listen(0, '127.0.0.1'), 'listening')
  const client = wire(`http://127.0.0.1:${http.address().port}`, {}, { transports })
  const [socket] = await once(io, 'connection')
  const { conn } = socket
  await expect.poll(() => conn.transport.name).toBe(transports.at(-1))
  await expect.poll(() => conn.transport.writable && client.socket.connected).toBe(true)
  return { socket, heard: () => client.heard.map(({ push }) => push) }
}

test.each(Object.entries(LINKS))('pushes of every length arrive whole over %s', async (_, link) => {
  const { socket, heard } = await connected(link)
  // On each side of the lengths at which a frame's header grows, in letters of one to four bytes.
  const lengths = [...list(30, (n) => 90 + n), ...list(20, (n) => 65_500 + n), 200_000]
  const texts = lengths.map((length) => 'é€🎲"'.padEnd(length, 'x'))
  for (const text of texts) emitToAll([socket], 'chat', [text])
  await expect.poll(() => heard().length).toBe(texts.length)
  expect(heard()).toEqual(texts)
})

test.each(Object.entries(LINKS))(
  'pushes keep their order among others over %s',
  async (_, link) => {
    const { socket, heard } = await connected(link)
    for (let n = 0; n < 60; n++) {
      if (n % 3 === 1) socket.emit('chat', n)
      else emitToAll([socket], 'chat', [n])
      if (n % 7 === 0) await new Promise(setImmediate)
    }
    await expect.poll(heard).toEqual(list(60, (n) => n))
  },
)

test('a push to an idle WebSocket goes round the queue of Engine.IO', async () => {
  const { socket, heard } = await connected(['polling', 'websocket'])
  const queued = []
  socket.conn.on('packetCreate', (packet) => queued.push(packet))
  emitToAll([socket], 'chat', ['direct'])
  expect(queued).toEqual([])
  await expect.poll(heard).toEqual(['direct'])
})

test('a push arrives though its connection is closed at once', async () => {
  const { socket, heard } = await connected(['websocket'])
  emitToAll([socket], 'chat', ['last'])
  socket.conn.close()
  await expect.poll(heard).toEqual(['last'])
})

import { expect, test } from 'vitest'
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/lib/clock.ts'
import { loadedDice, TestClock } from '../support/app.ts'
import { useBacking } from '../support/backing.ts'
import { tapRedis } from '../support/redis-tap.ts'
import {
  appFor,
  attempt,
  begin,
  gameOf,
  inStep,
  move,
  must,
  newRoom,
  visit,
  type Device,
} from '../support/table.ts'
import { wire, wired } from '../support/wire.ts'

const GOOD = [1, 1, 1, 2, 3]
const backing = useBacking()

/** Their clocks stand still, so nothing reaches another server by polling or by being repeated. */
async function servers(count: number) {
  const { DATABASE_URL, REDIS_URL } = await backing.env()
  async function start() {
    const [tap, clock] = [await tapRedis(REDIS_URL), new TestClock()]
    const env = { DATABASE_URL, REDIS_URL: tap.url }
    const app = await appFor({ env, clock, dice: loadedDice([GOOD, GOOD]) })
    await expect.poll(() => tap.passed.received).toContain('tenk:all')
    return { url: app.url, logged: app.logged, tap, clock }
  }
  return Promise.all(Array.from({ length: count }, start))
}

const allPresent = (device: Device) =>
  device.until(({ room }) => room.seats.every(({ present }) => present))
const statusOf = async (url: string, code: string) =>
  (await fetch(`${url}api/rooms/${code}`)).status

test('a server sends Redis nothing of a table that it has to itself, also once a visitor has gone', async () => {
  const [one, two] = await servers(2)
  const { code, devices } = await begin(one.url, ['Ada', 'Bo'], 'tenk')
  const [ada, bo] = devices
  async function sentDuring(play: () => Promise<unknown>) {
    // What a server sends keeps its order, so a question about another room marks a place in it.
    async function mark() {
      const other = await newRoom(one.url)
      await statusOf(one.url, other)
      return one.tap.passed.sent.indexOf(other)
    }
    const from = await mark()
    await play()
    one.clock.advance(SECOND_MS)
    const to = await mark()
    expect(to).toBeGreaterThan(from)
    return one.tap.passed.sent.slice(from, to)
  }
  const chat = () => must(bo, { type: 'chat', text: 'Hello' })
  const roll = () => must(ada, { type: 'roll', step: gameOf(ada).step, hold: [] })
  expect(await sentDuring(() => roll().then(chat))).not.toContain(code)

  const watcher = await visit(two.url, code)
  await ada.until(({ room }) => room.watching === 1)
  expect(await sentDuring(chat)).toContain('Hello')
  watcher.close()
  await ada.until(({ room }) => room.watching === 0)
  expect(await sentDuring(chat)).not.toContain(code)
})

test('a server with no socket in a room receives nothing about it', async () => {
  const all = await servers(3)
  const [one, two, bystander] = all
  const { code, devices } = await begin([one.url, two.url], ['Ada', 'Bo'], 'tenk')
  const [ada, bo] = devices
  // It still has the room in memory, after its one socket has left.
  const left = await visit(bystander.url, code)
  await ada.until(({ room }) => room.watching === 1)
  left.close()
  const { passed } = bystander.tap
  await expect.poll(() => passed.received).toContain('sunsubscribe')
  const from = passed.received.indexOf('sunsubscribe')

  for (const { clock } of all) clock.advance(SECOND_MS)
  await move(ada, 'roll')
  await must(bo, { type: 'chat', text: 'Hello' })
  await visit(one.url, code)
  await bo.until(({ room }) => room.watching === 1)
  await inStep(devices)

  const other = await newRoom(one.url)
  await visit(bystander.url, other)
  await expect.poll(() => passed.received).toContain(other)
  // The one mention is Redis's word that the server has left the channel.
  expect(passed.received.slice(from).split(code)).toHaveLength(2)
  expect(passed.received).not.toContain('Hello')
})

test("a second server's first socket is told at once who is present", async () => {
  const [one, two] = await servers(2)
  const { code } = await begin(one.url, ['Ada', 'Bo'])
  const { heard } = await wired(two.url, code)
  const { seats } = heard.find(({ event }) => event === 'room').push
  expect(seats).toMatchObject([{ present: true }, { present: true }])
})

test('two servers that get their first sockets at the same moment find each other', async () => {
  const all = await servers(2)
  for (let round = 0; round < 20; round++) {
    const code = await newRoom(all[0].url)
    const devices = await Promise.all(all.map(({ url }) => visit(url, code)))
    await must(devices[round % 2], { type: 'chat', text: 'Hello' })
    for (const device of devices)
      await device.until(({ room, chat }) => room.watching === 2 && chat.length === 1)
  }
})

test('a move that is made before a greeting arrives reaches the newcomer', async () => {
  const [one, two] = await servers(2)
  const { code, devices } = await begin(one.url, ['Ada', 'Bo'], 'tenk')
  const { passed } = one.tap
  await expect.poll(() => passed.received).toContain('greets')
  const [from, release] = [passed.received.length, one.tap.hold('received')]
  const watcher = await visit(two.url, code)
  await expect.poll(() => passed.received.slice(from)).toContain('greets')
  // A refusal waits its turn behind the newcomer's own reading of the log.
  expect(await attempt(watcher, { type: 'start' })).not.toBe('ok')
  await move(devices[0], 'roll')
  release()
  await inStep([...devices, watcher])
  expect(gameOf(watcher).dice).toEqual(GOOD)
})

test('so does a move whose server has left the room before the newcomer listens', async () => {
  const [one, two] = await servers(2)
  const { code, devices } = await begin(one.url, ['Ada', 'Bo'], 'tenk')
  const release = two.tap.hold('sent')
  const watcher = await visit(two.url, code)
  await move(devices[0], 'roll')
  for (const device of devices) device.close()
  await expect.poll(() => one.tap.passed.received).toContain('sunsubscribe')
  release()
  await watcher.until(({ game }) => game.dice.length > 0)
  expect(gameOf(watcher).dice).toEqual(GOOD)
})

test.for(['first', 'second'])(
  'a table that was split while its %s server had no Redis is joined up afterwards',
  async (which) => {
    const [one, two] = await servers(2)
    const { code, devices } = await begin(one.url, ['Ada', 'Bo'], 'tenk')
    const mend = (which === 'first' ? one : two).tap.cut()
    const watcher = await visit(two.url, code)
    await move(devices[0], 'roll')
    mend()
    await Promise.all([allPresent(watcher), inStep([...devices, watcher])])
    await devices[0].until(({ room }) => room.watching === 1)
    await move(devices[0], 'bank', [0, 1, 2])
    await inStep([...devices, watcher])
    expect(gameOf(watcher).turn).toBe(1)
  },
)

test('a server that falls silent is forgotten, and found again when it speaks', async () => {
  const [one, two] = await servers(2)
  const [ada, bo] = (await begin([one.url, two.url], ['Ada', 'Bo'])).devices
  await Promise.all([ada, bo].map(allPresent))
  const release = two.tap.hold('sent')
  await expect
    .poll(() => (one.clock.advance(4 * SECOND_MS), ada.state.room.seats[1].present))
    .toBe(false)
  release()
  two.clock.advance(SECOND_MS)
  await allPresent(ada)
})

test('a server charges nobody for a time in which it did not watch their table', async () => {
  const [one, two] = await servers(2)
  const code = await newRoom(one.url)
  await statusOf(two.url, code)
  for (const { clock } of [one, two]) clock.advance(50 * SECOND_MS)
  const [ada, bo] = [await visit(one.url, code), await visit(one.url, code)]
  for (const device of [ada, bo]) await must(device, { type: 'sit', name: '' })
  await must(ada, { type: 'start' })
  ada.close()
  await bo.until(({ room }) => !room.seats[0].present)

  const moved = await visit(two.url, code, bo.token)
  two.clock.advance(MINUTE_MS - SECOND_MS)
  expect(await attempt(moved, { type: 'standIn', seat: 1 })).not.toBe('ok')
  two.clock.advance(SECOND_MS)
  await must(moved, { type: 'standIn', seat: 1 })
})

test('an old lobby is not cleared while it is open on another server', async () => {
  const [one, two] = await servers(2)
  const [open, deserted] = [await newRoom(one.url), await newRoom(one.url)]
  await visit(one.url, open)
  two.clock.advance(DAY_MS + HOUR_MS)
  const cleared = () => two.logged.filter((line) => line.includes('Old rooms cleared'))
  await expect.poll(cleared).not.toEqual([])
  expect([await statusOf(two.url, open), await statusOf(two.url, deserted)]).toEqual([200, 404])
})

test('a socket gets the room of its handshake, whatever its URL names', async () => {
  const [{ url }] = await servers(1)
  const [room, other] = [await newRoom(url), await newRoom(url)]
  const client = wire(url, { room }, { query: { room: other } })
  expect(await client.admitted).toBe('ok')
  expect(client.latest('room').code).toBe(room)
})

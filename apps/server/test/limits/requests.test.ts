import { TOKEN_HEADER } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { countedAs } from '../../src/lib/addresses.ts'
import { Allowance } from '../../src/lib/allowance.ts'
import { HOUR_MS, systemClock } from '../../src/lib/clock.ts'
import { LIMITS, type Limits } from '../../src/features/limits.ts'
import { TestClock } from '../support/app.ts'
import { clubOf } from '../support/clubs.ts'
import { count, limited, times } from '../support/limited.ts'
import { pipeline, requestText } from '../support/pipeline.ts'
import { post } from '../support/wire.ts'
import { faultyWorkers } from '../support/workers.ts'

const POSITION = { scores: [0, 0, 0], hand: 0, dice: [1, 2] }
/** What a trusted proxy says of two clients. */
const [ONE, OTHER] = [{ 'x-forwarded-for': '192.0.2.1' }, { 'x-forwarded-for': '192.0.2.2' }]

/** An app whose advice waits until `goOn`, so that requests for it stay in hand. */
async function stalled(limits: Partial<Limits> = {}) {
  const workers = faultyWorkers()
  const app = await limited({ dist: workers.dist, limits }, { TRUST_PROXY: 'loopback' })
  workers.fail('advise', 'hangs')
  return {
    ...app,
    workers,
    goOn: () => workers.mend('advise'),
    advice: async (from: object) => (await post(app.url, 'api/advice', POSITION, from)).status,
    ask: async (from: object, path = 'api/retention') =>
      (await fetch(app.url + path, { headers: { ...from } })).status,
  }
}

test.each(['api/server', 'icon.svg', 'socket.io/?EIO=4&transport=polling'])(
  'a connection may send only so many requests for %s ahead of its answers',
  async (path) => {
    const { port } = await limited()
    const most = Array<string>(LIMITS.requestsPerConnection).fill(requestText('GET', path))
    const patient = pipeline(port, most)
    await expect.poll(patient.statuses).toEqual(most.map(() => 200))
    patient.socket.write(most.join(''))
    await expect.poll(() => patient.statuses().length).toBe(2 * most.length)

    const hasty = pipeline(port, [...most, ...most])
    await hasty.closed
    expect(hasty.statuses().length).toBeLessThanOrEqual(most.length)
  },
)

test('the requests that all connections have sent ahead are bounded, and come free again', async () => {
  const { port, workers } = await stalled({ requestsAhead: 3 })
  const health = requestText('GET', 'healthz')
  const first = pipeline(port, [requestText('POST', 'api/advice', ONE, POSITION), health, health])
  await expect.poll(() => workers.jobs('advise')).toBe(1)
  async function answered() {
    const { closed, statuses, socket } = pipeline(port, [health, health, health])
    socket.on('data', () => statuses().length === 3 && socket.destroy())
    await closed
    return statuses().length
  }
  expect(await answered()).toBeLessThan(3)
  first.socket.destroy()
  await expect.poll(answered).toBe(3)
})

test('an address with too many requests in hand is refused at once, and no other is', async () => {
  const { advice, ask, goOn } = await stalled({ requestsInHandPerAddress: 6 })
  const asked = Array.from({ length: 7 }, () => advice(ONE))
  expect(await Promise.race(asked)).toBe(429)
  expect([await ask(ONE), await ask(OTHER)]).toEqual([429, 200])
  goOn()
  expect(count(await Promise.all(asked), 200)).toBe(6)
  expect(await ask(ONE)).toBe(200)
})

test('a server with too many requests in hand refuses all but its health checks', async () => {
  const { advice, ask, goOn } = await stalled({ requestsInHand: 2 })
  const asked = [advice(ONE), advice(ONE), advice(OTHER)]
  expect(await Promise.race(asked)).toBe(429)
  expect([await ask({}), await ask({}, 'healthz'), await ask({}, 'readyz')]).toEqual([
    429, 200, 200,
  ])
  goOn()
  expect(count(await Promise.all(asked), 200)).toBe(2)
})

test('one address cannot fill a queue: its requests wait their turn, and hold up no other route', async () => {
  const { advice, ask, goOn } = await stalled({ adviceQueued: 5, requestsInHandPerAddress: 20 })
  const asked = Array.from({ length: 21 }, () => advice(ONE))
  expect(await Promise.race(asked)).toBe(429)
  const answered: string[] = []
  for (const each of asked) void each.then(() => answered.push('one'))
  const other = advice(OTHER).finally(() => answered.push('other'))
  expect(await ask(OTHER)).toBe(200)
  goOn()
  expect([await other, count(await Promise.all(asked), 200)]).toEqual([200, 20])
  expect(answered.at(-1)).toBe('one')
})

test('hanging up frees a place, but starts no more work than waiting would', async () => {
  const { port, ask, advice, goOn, workers } = await stalled({ requestsInHandPerAddress: 10 })
  for (let round = 0; round < 3; round++) {
    const { socket } = pipeline(
      port,
      Array(16).fill(requestText('POST', 'api/advice', ONE, POSITION)),
    )
    await expect.poll(() => ask(ONE)).toBe(429)
    await expect.poll(() => workers.jobs('advise')).toBe(1)
    socket.destroy()
    await expect.poll(() => ask(ONE)).toBe(200)
  }
  goOn()
  expect(await advice(ONE)).toBe(200)
  expect(workers.jobs('advise')).toBe(LIMITS.requestsAtWorkPerRoute + 1)
})

/** The second answer cannot leave before the first. */
const STUCK = [
  requestText('POST', 'api/advice', ONE, POSITION),
  requestText('GET', 'api/openapi.json', ONE),
]

test.each([
  ['unreadBytesPerAddress', 200],
  ['unreadBytes', 429],
])('answers that have not left count towards %s', async (limit, forOthers) => {
  const { port, ask } = await stalled({ [limit]: 10_000 })
  const { socket } = pipeline(port, STUCK)
  await expect.poll(() => ask(ONE)).toBe(429)
  expect(await ask(OTHER)).toBe(forOthers)
  socket.destroy()
  await expect.poll(() => ask(ONE)).toBe(200)
})

test('a file that is made as it is sent keeps its turn until it has left', async () => {
  const { url, port, ask, workers } = await stalled({ requestsAtWorkPerRoute: 1 })
  const { people, path } = await clubOf(url, ['Ada'])
  const [csv, member] = [`api/${path}/games.csv`, { ...ONE, [TOKEN_HEADER]: people[0].token }]
  const { socket } = pipeline(port, [STUCK[0], requestText('GET', csv, member)])
  await expect.poll(() => workers.jobs('advise')).toBe(1)
  let status: number | undefined
  const next = ask(member, csv).then((it) => (status = it))
  for (let n = 0; n < 10; n++) expect(await ask(ONE)).toBe(200)
  expect(status).toBeUndefined()
  socket.destroy()
  expect(await next).toBe(200)
})

test('a connection whose answer does not leave in time is closed', async () => {
  const { port } = await stalled({ unreadMs: 20 })
  const { closed, statuses } = pipeline(port, STUCK)
  await closed
  expect(statuses()).toEqual([])
})

test('an address that has had its share of time is refused, and told when to ask again', async () => {
  const limits = { workMsPerAddress: { burst: 1, refillMs: HOUR_MS } }
  const { url } = await limited({ clock: systemClock, limits }, { TRUST_PROXY: 'loopback' })
  const ask = (headers: typeof ONE, path = 'api/server') => fetch(url + path, { headers })
  expect((await ask(ONE, 'api/openapi.json')).status).toBe(200)
  const refused = await ask(ONE)
  expect([refused.status, (await ask(OTHER)).status]).toEqual([429, 200])
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(1)
})

test('HEAD shares the rate of GET', async () => {
  const { url } = await limited({ limits: { reviewsPerAddress: { burst: 1, refillMs: 1000 } } })
  const ask = async (method: string) =>
    (await fetch(`${url}api/games/none/review`, { method })).status
  expect([await ask('HEAD'), await ask('GET')]).toEqual([404, 429])
})

test.each(['tcpConnectionsPerAddress', 'tcpConnections'])('%s is held to', async (limit) => {
  const { port } = await limited({ limits: { [limit]: 2 } })
  const open = () => pipeline(port, [requestText('GET', 'healthz')])
  const kept = await times(2, async () => {
    const each = open()
    await expect.poll(each.statuses).toEqual([200])
    return each
  })
  const third = open()
  await third.closed
  expect(third.statuses()).toEqual([])
  expect(kept.map(({ socket }) => socket.destroyed)).toEqual([false, false])
})

test('a cost that is known afterwards is a debt, which time pays off', () => {
  const clock = new TestClock()
  const allowance = new Allowance({ burst: 10, refillMs: 100 }, clock)
  allowance.spend('a', 9)
  expect(allowance.isSpent('a')).toBe(false)
  allowance.spend('a', 21)
  expect([allowance.waitMs('a'), allowance.take('a'), allowance.take('b')]).toEqual([
    2100,
    false,
    true,
  ])
  clock.advance(2100)
  expect([allowance.take('a'), allowance.take('a')]).toEqual([true, false])
})

test('an address counts as one however it is written', () => {
  const distinct = (...addresses: string[]) => new Set(addresses.map(countedAs)).size
  expect(distinct('192.0.2.1', '::ffff:192.0.2.1', '::FFFF:c000:201')).toBe(1)
  expect(distinct('2001:db8::1', '2001:DB8:0:0:ffff::', '2001:db8::2%br-lan')).toBe(1)
  expect(distinct('2001:db8::1', '2001:db8:0:1::1', '::ffff:192.0.2.1', '::ffff:192.0.2.2')).toBe(4)
})

import { expect, test } from 'vitest'
import { LIMITS } from '../../src/features/limits.ts'
import { count, times } from '../support/limited.ts'
import { appFor, begin, gameOf, must, newRoom } from '../support/table.ts'
import { post, wired } from '../support/wire.ts'
import { faultyWorkers } from '../support/workers.ts'

/** Sends these commands in one write, so that they all arrive before the first is saved. A watcher's would not, so sit first. */
function burst({ socket, attempt }, length: number) {
  const link = socket.io.engine.transport.ws._socket
  link.cork()
  const answers = times(length, () => attempt({ type: 'chat', text: '.' }))
  const { engine } = socket.io
  const uncork = () => (engine.writeBuffer.length > 0 ? setImmediate(uncork) : link.uncork())
  uncork()
  return answers
}

test("a room's queue refuses the command just past its limit", async () => {
  const { url } = await appFor()
  const tab = await wired(url, await newRoom(url))
  expect(await tab.attempt({ type: 'sit', name: '' })).toBe('ok')
  const answers = await burst(tab, LIMITS.commandsQueuedPerRoom + 1)
  expect([count(answers, 'ok'), answers.at(-1)]).toEqual([
    LIMITS.commandsQueuedPerRoom,
    'rate_limited',
  ])
  expect(await tab.attempt({ type: 'sit', name: '' })).toBe('ok')
})

test("with the server's queues full, a quiet room is still answered", async () => {
  const { url } = await appFor({ limits: { commandsQueued: 20 } })
  const [busy, quiet] = await times(2, async () => wired(url, await newRoom(url)))
  expect(await busy.attempt({ type: 'sit', name: '' })).toBe('ok')
  const answers = burst(busy, 21)
  expect(await quiet.attempt({ type: 'sit', name: '' })).toBe('ok')
  expect(count(await answers, 'rate_limited')).toBeGreaterThan(0)
})

/** Asks once more than `limit` of a worker that waits, and lets it go on once one has been refused. */
async function expectOneRefused(
  limit: number,
  ask: (n: number) => Promise<Response>,
  goOn: () => void,
) {
  const asked = Array.from({ length: limit + 1 }, async (_, n) => (await ask(n)).status)
  expect(await Promise.race(asked)).toBe(429)
  goOn()
  expect(count(await Promise.all(asked), 200)).toBe(limit)
}

test('the queue for advice refuses the request just past its limit, at once', async () => {
  const workers = faultyWorkers()
  const { url } = await appFor({ dist: workers.dist })
  workers.fail('advise', 'hangs')
  const ask = () => post(url, 'api/advice', { scores: [0, 0, 0], hand: 0, dice: [1, 2] })
  await expectOneRefused(LIMITS.adviceQueued, ask, () => workers.mend('advise'))
})

test('the queue for reviews refuses the game just past its limit, at once', async () => {
  const workers = faultyWorkers()
  const { url } = await appFor({ dist: workers.dist })
  const [host] = (await begin(url, ['Ada', 'Bo', 'Cy'], { target: 1000 })).devices
  const ids = []
  while (ids.length <= LIMITS.reviewsQueued) {
    ids.push(gameOf(host).id)
    await must(host, { type: 'end', gameId: ids.at(-1) })
    await fetch(`${url}api/games/${ids.at(-1)}`)
    await must(host, { type: 'start' })
  }
  workers.fail('review', 'hangs')
  const ask = (n: number) => fetch(`${url}api/games/${ids[n]}/review`)
  await expectOneRefused(LIMITS.reviewsQueued, ask, () => workers.mend('review'))
})

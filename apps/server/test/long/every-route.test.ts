import { setTimeout as delay } from 'node:timers/promises'
import { choicesOf } from '@tenk/rules'
import { expect, onTestFinished, test } from 'vitest'
import { LIMITS } from '../../src/features/limits.ts'
import { pushServiceFor } from '../support/alerts.ts'
import { fullPlayer } from '../support/full-player.ts'
import { times } from '../support/limited.ts'
import { METRICS_TOKEN } from '../support/metrics.ts'
import { pipeline, requestText } from '../support/pipeline.ts'
import { MAIN, ServerProcess } from '../support/process.ts'
import { nameOf, samplesFor, UNDOING } from '../support/route-samples.ts'
import { allRoutes, type Route } from '../support/routes.ts'
import { begin, gameOf, roomOf, type Device } from '../support/table.ts'
import { wired } from '../support/wire.ts'

/** How long the load lasts: on each route by itself, and then on all together. */
const [EACH_MS, TOGETHER_MS] = [150, 6000]

async function cappedServer(env: Record<string, string>) {
  const server = await ServerProcess.start(env, [
    process.execPath,
    '--max-old-space-size=256',
    MAIN,
  ])
  onTestFinished(() => server.stop())
  return server
}

/**
 * Another table, whose game never ends because nobody banks. Its sockets never resend, so a move
 * that is lost or refused fails the test.
 */
async function otherTable(url: string) {
  const { code, devices } = await begin(url, ['Cy', 'Di', 'Eve'], {
    preset: 'tenk',
    fiveOfAKindWins: false,
  })
  const tabs = await Promise.all(devices.map(({ token }: Device) => wired(url, code, token)))
  const [watcher] = devices
  return async function move() {
    const game = gameOf(watcher)
    const [{ hold }] = choicesOf(roomOf(watcher).rules, game)
    expect(await tabs[game.turn].attempt({ type: 'roll', step: game.step, hold })).toBe('ok')
    await watcher.until((state) => state.game.step > game.step)
  }
}

/** Sends these at once, over as few connections as may carry them. */
function volley(port: number, requests: string[]) {
  const size = LIMITS.requestsPerConnection
  const connections = Array.from({ length: Math.ceil(requests.length / size) }, (_, at) =>
    pipeline(port, requests.slice(at * size, (at + 1) * size)),
  )
  return {
    statuses: () => connections.flatMap(({ statuses }) => statuses()),
    hangUp: () => connections.forEach(({ socket }) => socket.destroy()),
  }
}

test('each route at its full rate, from a player who has all, leaves the server and a game alive', async () => {
  const routes = await allRoutes()
  expect(routes.map(nameOf)).toEqual(expect.arrayContaining([...UNDOING, 'GET /*', 'GET /api/me']))
  const push = await pushServiceFor()
  const server = await cappedServer({ ...push.env, METRICS_TOKEN, TRUST_PROXY: 'loopback' })
  const { port, url } = server
  const sample = await samplesFor(await fullPlayer(url, push))
  server.env.RATE_LIMITS = 'on'
  await server.kill('SIGTERM')
  await server.restart()
  const move = await otherTable(url)

  // Each route is asked from an address of its own, so that none finds its allowance spent by another.
  const from = (route: Route) => ({ 'x-forwarded-for': `10.0.0.${routes.indexOf(route)}` })
  function textOf(route: Route, n: number): string {
    const { path, headers, body } = sample(route, n)
    return requestText(route.method, path, { ...headers, ...from(route) }, body)
  }
  async function ask(route: Route, n: number) {
    const { path, headers, body } = sample(route, n)
    const response = await fetch(url + path, {
      method: route.method,
      headers: { ...headers, ...from(route), 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
    return { status: response.status, text: await response.text() }
  }

  async function burst(route: Route) {
    // The load means nothing unless it reaches the route's work. A new route may need a sample.
    const { status, text } = await ask(route, 0)
    const expected = sample(route, 0).status
    expect
      .soft(
        expected ? status === expected : status < 300,
        `${nameOf(route)}: ${status} ${text.slice(0, 200)}`,
      )
      .toBe(true)

    const length = Math.min(route.rate.burst, LIMITS.requestsInHandPerAddress)
    const { statuses, hangUp } = volley(
      port,
      Array.from({ length }, (_, n) => textOf(route, n + 1)),
    )
    await expect.poll(statuses).not.toEqual([])
    await Promise.all([move(), delay(EACH_MS)])
    expect
      .soft(
        statuses().filter((it) => it >= 500),
        nameOf(route),
      )
      .toEqual([])
    hangUp()
  }

  const home = routes.find((route) => nameOf(route) === 'GET /api/me')
  await Promise.all([pipeline(port, Array(590).fill(textOf(home, 0))).closed, move()])

  const lasting = routes.filter((route) => !UNDOING.includes(nameOf(route)))
  for (const route of lasting) await burst(route)

  let isOver = false
  const over = delay(TOGETHER_MS).then(() => (isOver = true))
  const failed = new Set<string>()
  async function keepAsking(route: Route) {
    for (let n = 1000; !isOver; n++) {
      const due = Promise.race([delay(route.rate.refillMs, null, { ref: false }), over])
      if ((await ask(route, n)).status >= 500) failed.add(nameOf(route))
      await due
    }
  }
  async function keepMoving() {
    while (!isOver) {
      await Promise.all([move(), delay(LIMITS.commands.refillMs)])
    }
  }
  await Promise.all([keepMoving(), ...lasting.map(keepAsking)])
  expect.soft([...failed]).toEqual([])

  for (const name of UNDOING) await burst(routes.find((route) => nameOf(route) === name))
  await move()
  expect(server.isRunning).toBe(true)
})

test('200 connections that each send 2,000 requests in one write do not fill the heap', async () => {
  const server = await cappedServer({ RATE_LIMITS: 'on' })
  const move = await otherTable(server.url)
  const connections = await times(200, async () => {
    const connection = pipeline(server.port, [requestText('GET', 'healthz')])
    await expect.poll(connection.statuses).toEqual([200])
    return connection
  })
  const flood = 'GET /api/me HTTP/1.1\r\nHost:a\r\n\r\n'.repeat(2000)
  for (const { socket } of connections) socket.write(flood)
  await Promise.all([move(), ...connections.map(({ closed }) => closed)])
  await move()
  expect(server.isRunning).toBe(true)
})

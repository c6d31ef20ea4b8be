import { setTimeout as delay } from 'node:timers/promises'
import type { Device } from './support/device.ts'
import { test } from './support/network.ts'
import { send } from './support/tables.ts'
import { expect, loadedDice } from './support/test.ts'

const OUTAGE_MS = 5000
const THOUSAND = [1, 1, 1, 2, 3]
const BUST = [2, 3, 4, 6, 6]

/** Leaves the browser with all the idle connections that it will keep. */
const fillPool = ({ page }: Device) =>
  page.evaluate(() => {
    const ask = async () => (await fetch('healthz', { cache: 'no-store' })).text()
    return Promise.all(Array.from({ length: 12 }, ask))
  })

for (const sockets of ['open', 'blocked'] as const) {
  test(`a Bank outlasts two silent outages under a clock, with WebSockets ${sockets}`, async ({
    serve,
    plainProxy,
    line,
    device,
    guest,
  }) => {
    const app = await serve({ dice: loadedDice([THOUSAND, BUST, THOUSAND]) })
    const front = new URL(sockets === 'open' ? app.url : await plainProxy(app.port))
    const way = await line(Number(front.port))
    const ana = await device()
    const code = (await ana.startTable(way.url + front.pathname.slice(1), 'Ana')).slice(-6)
    const jonas = await guest(`${app.url}r/${code}`, 'Jonas')
    const tablet = await guest(`${app.url}r/${code}`, undefined, await ana.token())
    await send(tablet, { type: 'configure', clockSeconds: 15 })
    tablet.close()
    await ana.start()

    for (const score of [1000, 2000]) {
      await expect(ana.heading('Your turn')).toBeVisible()
      await ana.press(ana.roll)
      await ana.keepAll()
      await Promise.all([fillPool(ana), ana.ready(ana.bank)])
      way.blackOut()
      const back = delay(OUTAGE_MS).then(() => way.mend())
      await ana.press(ana.bank)
      const { game } = await jonas.until((state) => state.game?.turn === 1)
      await back
      expect(game).toMatchObject({ scores: [score, 0], last: { type: 'bank', by: 'person' } })
      if (score === 1000) await send(jonas, { type: 'roll', step: game?.step ?? NaN, hold: [] })
    }
  })
}

test('without the network the clock counts on, and the page says so', async ({
  serve,
  line,
  device,
  guest,
}) => {
  const app = await serve()
  const way = await line(app.port)
  const ana = await device()
  const link = (await ana.startTable(way.url, 'Ana')).replace(way.url, app.url)
  await guest(link, 'Jonas')
  await send(await guest(link, undefined, await ana.token()), {
    type: 'configure',
    clockSeconds: 60,
  })
  await ana.start()
  const seconds = async () => Number(await ana.page.getByRole('timer').textContent())
  await expect.poll(seconds).toBeLessThan(60)

  way.cut()
  await expect(ana.page.getByText('Reconnecting… The clock keeps running.')).toBeVisible()
  const before = await seconds()
  expect(before).toBeLessThan(60)
  await expect.poll(seconds).toBeLessThan(before)
})

test('a page and what it asks for arrive though every idle connection is dead', async ({
  serve,
  line,
  device,
}) => {
  const way = await line((await serve()).port)
  const ana = await device()
  await ana.page.goto(way.url)
  const today = ana.page.getByRole('link', { name: /^Today’s game/ })
  await ana.ready(today)
  await fillPool(ana)
  way.die()
  await ana.press(today)
  await expect(ana.button('Play')).toBeVisible()
})

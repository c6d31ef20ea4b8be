import { expect, type Locator, type Route } from '@playwright/test'
import type { Device } from './support/device.ts'
import { winOnPad } from './support/pad.ts'
import { clubOfTwo, send } from './support/tables.ts'
import { loadedDice, test, TestClock } from './support/test.ts'

test.use({ fetchesAhead: true })

const DEADLINE_MS = 10_000

/**
 * Has the request at `path` go unanswered, then fail, then be slow. The page must say each time
 * what is going on, and in the end show what it asked for.
 */
async function tryBadAnswers(
  device: Device,
  path: RegExp,
  ask: () => Promise<unknown>,
  shows: Locator,
) {
  const { page } = device
  const waiting = page.locator('.spinner, [aria-busy=true]').filter({ visible: true }).first()
  const retry = device.button('Try again').first()
  const held: Route[] = []
  let failing = false
  let failures = 0
  await page.route(path, (route) => {
    if (!failing) return void held.push(route)
    failures++
    return route.fulfill({ status: 503, body: 'Bad gateway' })
  })

  await ask()
  await expect.poll(() => held.length).toBeGreaterThan(0)
  await expect(waiting).toBeVisible()
  failing = true
  await page.clock.fastForward(DEADLINE_MS)
  await device.press(retry)
  await expect.poll(() => failures).toBeGreaterThan(0)
  await expect(retry).toBeVisible()

  failing = false
  held.length = 0
  await device.press(retry)
  await expect(waiting).toBeVisible()
  await expect(shows).toBeHidden()
  // Removing the route lets the requests that it holds go on.
  await page.unroute(path)
  await expect(shows).toBeVisible({ timeout: 45_000 })
}

/** The same for a request that is made again only by another tap on its button. */
async function tryBadSends(
  device: Device,
  path: RegExp,
  button: Locator,
  tap: () => Promise<void>,
) {
  const { page } = device
  const fault = page.getByRole('alert').filter({ hasText: /\S/ })
  const held: Route[] = []
  await page.route(path, (route) =>
    route.request().method() === 'GET' ? route.fallback() : void held.push(route),
  )
  const answers = [
    () => page.clock.fastForward(DEADLINE_MS),
    (route: Route) => route.fulfill({ status: 503, body: 'Bad gateway' }),
  ]
  for (const answer of answers) {
    await tap()
    await expect.poll(() => held.length).toBe(1)
    await expect(button).toHaveAttribute('aria-busy', 'true')
    for (const route of held.splice(0)) await answer(route)
    await expect(button).toHaveAttribute('aria-busy', 'false')
    await expect(fault).toBeVisible()
  }
  await tap()
  await expect(button).toHaveAttribute('aria-busy', 'true')
  await page.unroute(path)
}

test('each request of each screen can be never answered, fail, and be slow', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({
    dice: loadedDice([
      [1, 1, 1, 2, 3],
      [2, 3, 4, 6, 6],
      [1, 5, 2, 3, 3],
    ]),
  })
  const ana = await device()
  const { page } = ana
  await page.clock.install()
  await page.addInitScript(() => localStorage.setItem('tenk.rules', '{"target":2000}'))
  const check = (name: string, path: RegExp, ask: () => Promise<unknown>, shows: Locator) =>
    test.step(name, () => tryBadAnswers(ana, path, ask, shows))
  const home = () => page.goto(app.url)
  const reload = () => page.reload()

  await page.addInitScript(() => localStorage.setItem('tenk.name', '"Ana"'))
  await home()
  await check('a new table', /api\/rooms$/, () => ana.press(ana.friends), ana.heading('Invite'))
  const link = page.url()
  await check('own tables', /api\/me$/, home, page.getByRole('link', { name: /Lobby/ }))

  await page.goto(link)
  const jonas = await guest(link, 'Jonas')
  await ana.start()
  await ana.menu(/^Table settings/)
  await ana.press(ana.sheet.getByRole('switch', { name: 'Coach' }))
  await ana.choose('Close')
  for (const control of [ana.roll, 'Keep all that score', ana.bank]) await ana.press(control)
  const { game } = await jonas.until((state) => state.game?.turn === 1)
  await jonas.send({ type: 'roll', step: game?.step ?? NaN, hold: [] })
  await expect(ana.heading('Your turn')).toBeVisible()
  await ana.press(ana.roll)
  await check('the coach', /api\/advice/, () => ana.press('Coach'), ana.sheet.getByText('Best'))

  const record = /api\/games\/\w+$/
  const scoreSheet = () => reload().then(() => ana.menu('Score sheet'))
  await check('the score sheet', record, scoreSheet, ana.sheet.getByText('bust'))

  await jonas.send({ type: 'quit', seat: jonas.state.room?.seats[1]?.id ?? NaN })
  // These dice are loaded, so the sign of a record that has come is the alarm.
  const diceCheck = page.getByText('do not check out')
  await check('game over', record, reload, diceCheck)
  const review = () => page.goto(`${app.url}g/${game?.id}`)
  await check('a record', record, review, diceCheck)
  await check('a review', /\/review$/, review, page.getByText(/^Ana had .*dice/).first())
})

test.describe('so can the requests of', () => {
  test.use({ fetchesAhead: false })

  test('the daily game', async ({ serve, device, guest }) => {
    // A real midnight would change the day under the test.
    const clock = new TestClock()
    const { url } = await serve({ clock })
    const ana = await device({ timezoneId: 'Europe/Berlin' })
    const { page } = ana
    await page.clock.install({ time: clock.now() })
    const open = () => page.goto(`${url}daily`)
    await tryBadAnswers(ana, /api\/daily\/[\d-]+$/, open, ana.button('Play'))
    await tryBadAnswers(ana, /api\/daily$/, () => ana.press('Play'), ana.roll)

    const token = await ana.token()
    const tab = await guest(page.url(), undefined, token)
    await page.goto('about:blank')
    await send(tab, { type: 'quit', seat: tab.state.room?.seats[0]?.id ?? NaN })
    await tryBadAnswers(ana, /\/perfect$/, open, page.getByText(/^Perfect play took/))
    await clubOfTwo(url, token)
    await tryBadAnswers(ana, /\/clubs$/, open, ana.heading('The Family'))

    await page.goto(`${url}games`)
    await expect(page.getByRole('link', { name: /Daily game/ })).toContainText('Not finished')
  })

  test('puzzles and analysis', async ({ serve, device }) => {
    const { url } = await serve()
    const ana = await device()
    const { page } = ana
    await page.clock.install()
    await page.addInitScript(() => localStorage.setItem('tenk.rules', '{"target":2000}'))
    await tryBadAnswers(ana, /api\/puzzles$/, () => page.goto(`${url}puzzles`), ana.roll)

    const position = '#scores=0-0&hand=0&throw=1-1-1-2-3&target=2000&preset=classic'
    const best = page.getByText('Best', { exact: true })
    await tryBadAnswers(ana, /api\/advice/, () => page.goto(`${url}analysis${position}`), best)
    const answer = async () => {
      await page.goto(`${url}puzzles${position}`)
      await ana.hold(1)
      await ana.press(ana.roll)
    }
    await tryBadAnswers(
      ana,
      /api\/advice/,
      answer,
      page.getByRole('region', { name: /^(Well found|Not quite)/ }),
    )
  })

  test('the pad’s way into a club', async ({ serve, device }) => {
    const { url } = await serve()
    const pad = await device()
    await pad.page.clock.install()
    await winOnPad(pad, url)
    const add = pad.button('Add to the standings')
    const open = () => pad.press('Add to a club')
    await tryBadAnswers(pad, /api\/me$/, open, add)
    await pad.choose('Close')
    await tryBadAnswers(pad, /api\/clubs\/\w+$/, open, add)

    await tryBadSends(pad, /real-dice/, add, () => pad.press(add))
    await expect(pad.page.getByRole('main')).toContainText('This game counts in The Family')
    const takeOut = pad.page.locator('section').getByRole('button', { name: 'Take it out' })
    await tryBadSends(pad, /real-dice/, takeOut, async () => {
      await pad.press(takeOut)
      await pad.choose('Take it out')
    })
    await expect(pad.button('Add to a club')).toBeVisible()
  })
})

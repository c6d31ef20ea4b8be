import { fetchRoom } from '@tenk/client'
import type { Device } from './support/device.ts'
import { test } from './support/network.ts'
import { direct, expect, loadedDice, newTable } from './support/test.ts'

test.use({ fetchesAhead: true })

const UNREACHABLE = 'The server cannot be reached just now.'

/** Runs in the page. The files of the parts that load on demand which it has yet to fetch. */
async function unfetched(): Promise<string[]> {
  const script = document.querySelector('script')?.src
  const parts: string[][] = await (await fetch(`${script}on`)).json()
  return parts.flat().filter((file) => !performance.getEntriesByName(new URL(file, script).href)[0])
}

const expectPartsFetched = ({ page }: Device) =>
  expect.poll(() => page.evaluate(unfetched), { timeout: 60_000 }).toEqual([])

test('a link that dies silently is replaced, and a move or a pick made on it counts', async ({
  serve,
  line,
  device,
  guest,
}) => {
  const app = await serve({ dice: loadedDice([[1, 1, 1, 5, 3]]) })
  const way = await line(app.port)
  const ana = await device()
  const link = await ana.startTable(way.url, 'Ana')
  const jonas = await guest(link.replace(way.url, app.url), 'Jonas')
  await ana.start()
  await ana.press(ana.roll)
  await expect(ana.die(1)).toHaveAccessibleName(/Die 1: 1/)

  way.cut()
  await expect(ana.page.getByText('Reconnecting…')).toBeVisible()
  await ana.hold(4)
  way.mend()
  await jonas.until(({ selection }) => selection.includes(3))

  await ana.hold(1, 2, 3)
  await jonas.until(({ selection }) => selection.length === 4)
  way.die()
  await ana.press(ana.bank)
  await expect(ana.page.getByText(/Sending/).first()).toBeVisible()
  // This gives up before the missed pings would have ended the link.
  await expect.poll(() => jonas.state.game?.scores[0]).toBe(1050)
})

test('on a dead line, taking a seat back shows as sent, and a move outlasts its page', async ({
  serve,
  line,
  device,
  guest,
}) => {
  const app = await serve({ env: { BOT_PACE_MS: '60000' }, dice: loadedDice([[1, 1, 1, 5, 3]]) })
  const way = await line(app.port)
  const ana = await device()
  const link = await ana.startTable(way.url, 'Ana')
  const jonas = await guest(link.replace(way.url, app.url), 'Jonas')
  await ana.start()
  await ana.press(ana.roll)
  await ana.menu('Players', /^Ana/, 'Let a bot play for me')
  await expect(ana.heading('A bot plays for you')).toBeVisible()
  await ana.settled()
  way.cut()
  await ana.press(ana.die(1))
  await expect(ana.page.getByRole('main').getByText(/Sending/)).toBeVisible()
  way.mend()
  await expect(ana.heading('Your turn')).toBeVisible()

  await ana.hold(1, 2, 3)
  way.cut()
  await ana.press(ana.bank)
  await ana.press(ana.page.getByRole('link', { name: /home page/ }))
  await expect(ana.friends).toBeVisible()
  way.mend()
  await expect.poll(() => jonas.state.game?.scores[0]).toBe(1000)
  await jonas.until(({ room }) => !room?.seats[0]?.present)
})

test('a sheet that fails to load can be closed, by its button or by Back', async ({
  serve,
  device,
}) => {
  const ana = await device()
  await ana.page.route(/assets\/Sheets-/, (route) => route.abort())
  const link = await ana.startTable((await serve()).url, 'Ana')
  await ana.start()
  const failed = ana.page.getByRole('alert').filter({ hasText: 'could not be loaded' })
  for (const close of [() => ana.press('Close'), () => ana.page.evaluate('history.back()')]) {
    await ana.press('Menu')
    await expect(failed).toBeVisible()
    await close()
    await expect(failed).toBeHidden()
    await expect(ana.page).toHaveURL(link)
  }
})

test('a slow link is not replaced for ever, and its commands show as pending', async ({
  serve,
  line,
  guest,
}) => {
  const app = await serve()
  const way = await line(app.port)
  const ana = await guest((await newTable(app.url)).replace(app.url, way.url), 'Ana')
  await ana.send({ type: 'chat', text: 'Fast' })
  way.delay(1400)

  const first = ana.send({ type: 'chat', text: 'One' })
  expect(ana.state).toMatchObject({ pending: [{ text: 'One' }], slow: false })
  await ana.until(({ slow }) => slow)
  expect(await first).toEqual({ ok: true })
  const { made } = way
  expect(await ana.send({ type: 'chat', text: 'Two' })).toEqual({ ok: true })
  expect(way.made).toBe(made)
  expect(ana.state).toMatchObject({ pending: [], slow: false })
  expect(ana.state.chat.map(({ text }) => text)).toEqual(['Fast', 'One', 'Two'])
})

test('a WebSocket upgrade that is never answered gives way to polling', async ({
  serve,
  plainProxy,
  device,
}) => {
  const ana = await device()
  await ana.startTable(await plainProxy((await serve()).port, 'unanswered'), 'Ana')
  await expect(ana.rows('Players')).toHaveText([/Ana/])
})

test('parts and translations that fail to load are tried again, without a reload', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const ana = await device()
  let reachable = false
  await ana.page.route(/assets\/(?!index-)/, (route) =>
    reachable ? route.continue() : route.abort(),
  )
  const failed = ana.page.getByRole('alert').filter({ hasText: 'could not be loaded' })
  await ana.page.goto(app.url)
  await ana.page.evaluate('window.unreloaded = true')
  await ana.press('Have a code?')
  await expect(failed).toBeVisible()
  await ana.expectAccessible()
  reachable = true
  await ana.choose('Close')

  reachable = false
  await ana.page.getByLabel('Language').selectOption('Deutsch')
  await expect(failed).toBeVisible()
  reachable = true
  await expect(ana.button(/^Mit Freunden spielen/)).toBeVisible()
  expect(await ana.page.evaluate('window.unreloaded')).toBe(true)
})

test('parts are fetched ahead, so that sheets open and a rival plays while offline', async ({
  serve,
  line,
  device,
}) => {
  const way = await line((await serve()).port)
  const ana = await device({ locale: 'de' })
  await ana.page.addInitScript(() => localStorage.setItem('tenk.name', '"Ana"'))
  await ana.page.goto(way.url)
  await ana.press(/^Mit Freunden spielen/)
  await expect(ana.page).toHaveURL(/\/r\//)
  await expectPartsFetched(ana)

  way.cut()
  await ana.press('Menü')
  await expect(ana.sheet).toContainText('Sprache')

  // Plain HTTP has no service worker, so this page is all that there is.
  await ana.keys('Escape')
  await ana.press(ana.page.getByRole('banner').getByRole('link'))
  await ana.press(ana.page.locator('a[href=computer]'))
  await ana.press(/^Gegen .* spielen/)
  await expect(ana.page.getByRole('banner')).toContainText('Offline-Spiel')
})

test('the winner is named though the line is lost just after the last move', async ({
  serve,
  device,
}) => {
  const app = await serve({ dice: loadedDice([[1, 1, 1, 2, 3]]) })
  const ana = await device()
  await ana.join(await newTable(app.url, { preset: 'tenk', target: 1000, opening: 0 }), 'Ana')
  await ana.start()
  await ana.press(ana.roll)
  await ana.hold(1, 2, 3)
  await expectPartsFetched(ana)

  // From now on only the socket works, which brings the last move and nothing else.
  await ana.page.route('**/*', (route) => route.abort())
  await ana.press(ana.bank)
  await expect(ana.heading('Ana wins')).toBeVisible()
})

test('with the server down the home page keeps its tables, says so, and recovers', async ({
  serve,
  line,
  device,
}) => {
  const way = await line((await serve()).port)
  const ana = await device()
  const code = (await ana.startTable(way.url, 'Ana')).slice(-6)
  await expectPartsFetched(ana)
  way.cut()
  await ana.press(ana.page.getByRole('link', { name: /home page/ }))
  await expect(ana.page.getByRole('link', { name: code })).toBeVisible()
  await expect(ana.page.getByRole('alert')).toContainText(UNREACHABLE)
  await ana.expectAccessible()
  await ana.press(ana.page.getByRole('link', { name: code }))
  await expect(ana.page.getByRole('status')).toHaveText('Connecting…')
  await expect(ana.page.getByRole('alert')).toContainText(UNREACHABLE)
  await ana.expectAccessible()
  way.mend()
  await expect(ana.heading('Invite')).toBeVisible()
})

test('a new table and a game against the computer begin, though a first step is lost', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const ana = await device()
  const toLose = new Set(['sit', 'challenge'])
  await ana.page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer()
    socket.onMessage((message) => {
      const type = /"type":"(\w+)"/.exec(String(message))?.[1] ?? ''
      if (!toLose.delete(type)) server.send(message)
    })
  })
  const playersHere = () => fetchRoom(direct(app.url), ana.page.url().slice(-6))

  await ana.page.goto(app.url)
  await ana.playWithFriends('Ana')
  await expect.poll(() => toLose.has('sit')).toBe(false)
  await ana.page.reload()
  await expect(ana.button(/^Start the game/)).toBeVisible()
  expect(await playersHere()).toMatchObject({ value: { players: ['Ana'] } })

  await ana.page.goto(`${app.url}computer`)
  await ana.press('Play Squirrel')
  await expect.poll(() => toLose.size).toBe(0)
  await ana.playComputer(app.url)
  await expect(ana.heading('Your turn')).toBeVisible()
  expect(await playersHere()).toMatchObject({ value: { players: ['Ana', 'Squirrel (bot)'] } })
})

import { playToEnd } from './support/tables.ts'
import { expect, loadedDice, newTable, test, TestClock } from './support/test.ts'

const DAY_MS = 24 * 3_600_000
const SHORT = { preset: 'classic', target: 1000, opening: 0 } as const

test('the home page grows from a newcomer’s into a player’s, and keeps itself current', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({
    dice: loadedDice([
      [1, 2, 3, 4, 6],
      [1, 5, 3, 4, 4],
    ]),
  })
  const ana = await device()
  const link = (name: string | RegExp) => ana.page.getByRole('link', { name })
  const tables = ana.page.getByRole('list', { name: 'Your tables' }).getByRole('link')
  await ana.page.goto(app.url)
  await expect(ana.page.getByText(/Farkle or Zilch/)).toBeVisible()
  await expect(link('Your games')).toBeHidden()
  await ana.press(link('More'))
  await ana.press(link(/^Your games/))
  await expect(ana.page.getByText('No game has ended yet.')).toBeVisible()
  const token = await ana.token()

  // Her games are played through sockets, so the page knows of them only from the server.
  const family = await newTable(app.url, SHORT)
  const [jonas, seat] = [await guest(family, 'Jonas'), await guest(family, 'Ana', token)]
  for (let solo = 0; solo < 7; solo++) await guest(await newTable(app.url), 'Ana', token)
  await jonas.send({ type: 'configure', name: 'Sunday table' })
  await jonas.send({ type: 'start' })
  await ana.press(link(/home page/))
  await expect(tables).toHaveText([/Sunday table\s*Jonas’s turn/, /Table \w{6}\s*Lobby/])
  await jonas.send({ type: 'roll', hold: [], step: jonas.state.game?.step ?? NaN })
  await jonas.send({ type: 'bank', hold: [0], step: jonas.state.game?.step ?? NaN })
  await expect(tables.first()).toHaveText(/Jonas banked 100\s*Your turn at/)
  await ana.expectAccessible()

  await ana.press('All your tables (8)')
  await ana.choose('Put away: Sunday table')
  await expect(tables).toHaveCount(1)
  await ana.expectAccessible()
  await ana.choose('Bring back: Sunday table')
  await expect(tables).toHaveCount(2)
  await ana.choose('Close')

  await playToEnd(jonas, seat)
  await ana.press(link('Your games'))
  const game = link(/(You|Jonas) won .* Classic .* to 1,000 Jonas/)
  await expect(game).toHaveAttribute('href', `g/${jonas.state.game?.id ?? ''}`)
  await ana.expectAccessible()
  await ana.press(link('Your figures'))
  const wins = String(Number(jonas.state.game?.winner === 1))
  await expect(ana.figures).toContainText(['1', wins])
  await ana.expectAccessible()
})

test('a newcomer finds the daily game again from the home page, after midnight too', async ({
  serve,
  device,
}) => {
  const clock = new TestClock()
  const app = await serve({ clock })
  const ana = await device({ timezoneId: 'Europe/Berlin' })
  const { page } = ana
  const link = (name: RegExp) => page.getByRole('link', { name })
  await page.clock.setSystemTime(clock.now())
  await page.goto(`${app.url}daily`)
  await page.getByLabel('Your name').fill('Ana')
  await ana.press('Play')
  await expect(ana.roll).toBeVisible()
  const table = page.url()
  await ana.press(link(/home page/))
  await expect(link(/^Today’s game.*Resume/)).toBeVisible()

  await page.clock.setSystemTime(clock.now() + DAY_MS)
  await expect(link(/^Today’s game.*Play/)).toBeVisible()
  await ana.press(link(/^Daily game Tuesday,? 1 January Resume/))
  await expect(page).toHaveURL(table)
})

test('a name that is too long is mended before a table is made, and a game brings the offer of a recovery link', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const ana = await device()
  const { page } = ana
  let tablesMade = 0
  page.on('request', (request) => (tablesMade += Number(request.url().endsWith('/api/rooms'))))
  await page.goto(app.url)
  await page.getByLabel('Your name').fill('Anastasia Wilhelmina')
  await ana.press(/^Perfect bot ·/)
  await ana.choose('Play the computer')
  await expect(ana.sheet.getByRole('alert')).toHaveText('A name can have up to 15 characters.')
  expect(tablesMade).toBe(0)
  await ana.sheet.getByLabel('Your name').fill('Ana')
  await ana.choose('Play the computer')
  await expect(ana.roll).toBeVisible()

  const offer = page.getByRole('link', { name: 'Make a recovery link' })
  await page.goto(app.url)
  await expect(offer).toHaveAttribute('href', 'me/recovery')
  await ana.expectAccessible()
  await ana.press('No thanks')
  await Promise.all([page.waitForResponse(/api\/daily/), page.reload()])
  await expect(offer).toBeHidden()
})

test('a resting game says when it will end, and a stand-in’s win is not the player’s', async ({
  serve,
  device,
  guest,
}) => {
  const [clock, bust] = [new TestClock(), [2, 3, 4, 6, 6]]
  const app = await serve({ clock, dice: loadedDice([bust, bust, [1, 1, 1, 1, 1]]) })
  const ana = await device({ timezoneId: 'UTC' })
  const link = (name: RegExp) => ana.page.getByRole('link', { name })
  await ana.page.clock.setSystemTime(clock.now())
  await ana.page.goto(`${app.url}games`)
  await expect(ana.page.getByText('No game has ended yet.')).toBeVisible()
  const token = await ana.token()
  /** Each of them misses one turn. */
  async function neglectedGame(...names: string[]) {
    const table = await newTable(app.url)
    const seats = []
    for (const name of names)
      seats.push(await guest(table, name, name === 'Ana' ? token : undefined))
    await seats[0]?.send({ type: 'configure', pace: 'slow', turnHours: 24 })
    await seats[0]?.send({ type: 'start' })
    for (const seat of seats) seat.close()
    const watcher = await guest(table)
    for (const player of names.keys()) {
      clock.advance(DAY_MS)
      await watcher.until(({ game }) => game?.last?.player === player)
    }
  }
  await neglectedGame('Ana', 'Jonas')
  // The third throw of a game wins it.
  await neglectedGame('Jonas', 'Lena', 'Ana')

  await ana.page.goto(app.url)
  await expect(link(/Resting · ends 2 Feb/)).toBeVisible()
  await ana.press(link(/^Your games/))
  await expect(
    link(/Ana’s stand-in won.*A stand-in played most turns for Jonas, Lena,? and Ana/),
  ).toBeVisible()
})

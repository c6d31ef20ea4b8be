import { request } from '@tenk/client'
import { playToEnd } from './support/tables.ts'
import { direct, expect, loadedDice, newTable, test, TestClock } from './support/test.ts'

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
  await expect(ana.page.getByText(/also known as Farkle/)).toBeVisible()
  await expect(ana.page.getByRole('main').getByRole('link')).toHaveText([
    /Play the computer/,
    /Play someone online/,
    /Today’s game/,
    /Score pad/,
    'Rules',
  ])
  await expect(ana.page.getByRole('textbox')).toBeHidden()
  await ana.expectAccessible()
  await ana.page.goto(`${app.url}games`)
  await expect(ana.page.getByText('No game has ended yet.')).toBeVisible()
  const token = await ana.token()

  // Her games are played through sockets, so the page knows of them only from the server.
  const family = await newTable(app.url, SHORT)
  const [jonas, seat] = [await guest(family, 'Jonas'), await guest(family, 'Ana', token)]
  for (let solo = 0; solo < 7; solo++) await guest(await newTable(app.url), 'Ana', token)
  await jonas.send({ type: 'configure', name: 'Sunday table' })
  await jonas.send({ type: 'start' })
  await ana.press(link(/^Play$/))
  await expect(tables).toHaveText([/Sunday table\s*Jonas’s turn/, /Table \w{6}\s*Lobby/])
  await expect(link(/^Play someone online/)).toContainText('2 playing now')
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
  await ana.page.goto(`${app.url}games`)
  const game = link(/(You|Jonas) won .* Classic .* to 1,000 Jonas/)
  await expect(game).toHaveAttribute('href', `g/${jonas.state.game?.id ?? ''}`)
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
  await ana.press('Play')
  await expect(ana.roll).toBeVisible()
  const table = page.url()
  await ana.press(link(/home page/))
  await expect(link(/^Today’s game.*Resume/)).toBeVisible()

  await page.clock.setSystemTime(clock.now() + DAY_MS)
  await expect(link(/^Today’s game The same dice/)).toBeVisible()
  await ana.press(link(/^Daily game Tuesday,? 1 January Resume/))
  await expect(page).toHaveURL(table)
})

test('the computer is played with no name, in one command, and the same person is named later', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const ana = await device()
  const { page } = ana
  const commands: string[] = []
  let tablesMade = 0
  page.on('request', (sent) => (tablesMade += Number(sent.url().endsWith('/api/rooms'))))
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) =>
      commands.push(...(/"command".*"type":"(\w+)"/.exec(String(payload))?.slice(1) ?? [])),
    ),
  )
  await ana.playComputer(app.url)
  const table = page.url()
  await expect(ana.rows('Scores')).toHaveText([/You/, /Squirrel/])
  expect(commands[0]).toBe('challenge')
  expect(commands).not.toContain('start')
  await ana.press(ana.roll)
  const notebook = await page.evaluate(() => localStorage.getItem('tenk.notebook') ?? '')
  expect(JSON.parse(notebook)).toContainEqual(
    expect.objectContaining({ early: true, stirCounts: true, entropy: [expect.any(String)] }),
  )

  await page.goto(app.url)
  await expect(ana.button('Who is playing? You')).toBeVisible()
  await ana.playWithFriends('Anastasia Wilhelmina')
  await expect(ana.sheet.getByRole('alert')).toHaveText('A name can have up to 15 characters.')
  expect(tablesMade).toBe(1)
  await ana.sheet.getByLabel('Your name').fill('Ana')
  await ana.choose('Start a table')
  await expect(ana.rows('Players')).toHaveText([/Ana/])
  const profile = await request(direct(app.url), 'GET /api/me/profile', {
    token: await ana.token(),
  })
  expect(profile).toMatchObject({ value: { people: [{ name: 'Ana' }] } })
  await page.goto(table)
  await expect(ana.rows('Scores')).toHaveText([/Ana/, /Squirrel/])

  const offer = page.getByRole('link', { name: 'Make a recovery link' })
  await page.goto(app.url)
  await expect(offer).toHaveAttribute('href', 'me/recovery')
  await ana.expectAccessible()
  await ana.press('No thanks')
  await Promise.all([page.waitForResponse(/api\/daily/), page.reload()])
  await expect(offer).toBeHidden()
})

test('a server with a password pairs no strangers, and asks for it before a game', async ({
  serve,
  device,
}) => {
  const app = await serve({ env: { CREATE_PASSWORD: 'sesame' } })
  const ana = await device()
  const { page } = ana
  await Promise.all([page.waitForResponse(/api\/server/), page.goto(app.url)])
  await expect(page.getByText('Play someone online')).toHaveCount(0)
  await ana.press(page.getByRole('link', { name: /^Play the computer/ }))
  await ana.press(/^Play Squirrel/)
  await ana.sheet.getByLabel('Password').fill('sesame')
  await ana.choose('Play the computer')
  await expect(ana.roll).toBeVisible()
})

test('a game starts although the table that was made ahead has lost its server', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const ana = await device()
  const greeted = ana.page
    .waitForEvent('websocket')
    .then((socket) => socket.waitForEvent('framereceived', (it) => it.payload.includes('"room"')))
  await Promise.all([greeted, ana.page.goto(`${app.url}computer`)])
  await app.restart()
  await ana.doubleTap(/^Play Squirrel/)
  await expect(ana.roll).toBeVisible()
  const me = await request(direct(app.url), 'GET /api/me', { token: await ana.token() })
  expect(me).toMatchObject({ value: { tables: [{ phase: 'playing' }] } })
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
  await ana.page.goto(`${app.url}games`)
  await expect(
    link(/Ana’s stand-in won.*A stand-in played most turns for Jonas, Lena,? and Ana/),
  ).toBeVisible()
})

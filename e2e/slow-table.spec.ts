import type { Route } from '@playwright/test'
import { newToken } from '@tenk/client'
import { ask, playToEnd, playTurn, send } from './support/tables.ts'
import { expect, loadedDice, newTable, seededDice, test, TestClock } from './support/test.ts'

const HOUR_MS = 3_600_000

test('a slow table says how long it takes, what was missed, and where to go next', async ({
  serve,
  device,
  guest,
}) => {
  const clock = new TestClock()
  const bust = [2, 3, 4, 6, 2]
  const app = await serve({ clock, dice: loadedDice([bust, [1, 1, 1, 2, 3], bust, bust]) })
  const ana = await device()
  const link = await ana.startTable(app.url, 'Ana')
  const jonas = await guest(link, 'Jonas')
  const worker = new Promise<Route>(
    (resolve) => void ana.page.context().route(/game-length\.worker/, resolve, { times: 1 }),
  )
  await ana.press('Over days')
  await expect(ana.page.getByLabel('Time for a turn')).toHaveValue('24')
  // The estimate comes late, and moves nothing that lies below it.
  const late = await worker
  await expect(ana.button(/^Play to [\d,]+ instead/)).toBeVisible()
  const below = () => ana.button(/^Table settings/).boundingBox()
  const before = await below()
  await late.continue()
  await expect(ana.page.getByText(/About \d+ turns each: \d+ weeks/)).toBeVisible()
  expect(await below()).toEqual(before)
  await ana.press(/^Play to [\d,]+ instead/)
  await jonas.until(({ room }) => room && room.rules.target < 10_000)
  await ana.expectAccessible()
  await ana.start()
  await expect(ana.page.getByRole('main')).toContainText(/2[34] hrs? left/)

  const other = await guest(await newTable(app.url), 'Ana', await ana.token())
  await send(other, { type: 'configure', name: 'Cousins', pace: 'slow' }, { type: 'start' })
  await ana.press(ana.roll)
  await ana.press('Nudge Jonas')
  await expect(ana.sheet.getByLabel('Message')).toHaveValue(
    `Jonas, it is your turn in our game of 10,000! ${link}`,
  )
  await ana.choose('Close')
  await ana.press(ana.page.getByRole('link', { name: /^Next game/ }))
  await expect(ana.page.getByRole('banner')).toContainText('Cousins')
  await expect(ana.heading('Your turn')).toBeVisible()

  await playTurn(jonas)
  await send(jonas, { type: 'chat', text: 'Beat that' })
  clock.advance(24 * HOUR_MS)
  await playTurn(jonas)
  await ana.page.goto(link)
  const missed = ana.page.getByRole('region', { name: 'While you were away' })
  await expect(missed.getByRole('listitem')).toHaveText([
    /Jonas banked 1,000\s*1,000/,
    /Jonas\s+Beat that.*\d:\d\d/,
    /Ana went bust\s*played by a bot/,
    /Jonas went bust/,
  ])
  await expect(ana.rows('Scores').filter({ hasText: 'away' })).toHaveCount(0)
  await ana.expectAccessible()
  await ana.press(ana.roll)
  await expect(missed).toBeHidden()
})

test('someone who was away learns how a slow game ended, and what was said', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({ dice: seededDice(3) })
  const link = await newTable(app.url)
  const jonas = await guest(link, 'Jonas')
  const mei = await device()
  await mei.join(link, 'Mei')
  await send(jonas, { type: 'configure', pace: 'slow' }, { type: 'start' })
  await expect(mei.button('Nudge Jonas')).toBeVisible()
  await mei.page.goto(app.url)
  await send(jonas, { type: 'roll', step: jonas.state.game?.step ?? NaN, hold: [] })
  for (let line = 1; line <= 10; line++) await send(jonas, { type: 'chat', text: `Line ${line}` })
  await send(jonas, { type: 'quit', seat: 1 })

  await mei.page.goto(link)
  const missed = mei.page.getByRole('region', { name: 'While you were away' })
  const lines = missed.getByRole('listitem')
  await expect(lines.nth(1)).toBeInViewport()
  await expect(mei.button(/^Chat, [1-9] /)).toBeVisible()
  await expect(async () => {
    for (const line of await lines.all()) await line.scrollIntoViewIfNeeded()
    expect(await mei.button(/^Chat, \d/).count()).toBe(0)
  }).toPass()

  // She has not closed the list, so the end is still news after the rematch has begun.
  await mei.page.goto(app.url)
  await send(await guest(link, undefined, await mei.token()), { type: 'start' })
  await mei.page.goto(link)
  await expect(lines.first()).toHaveText('Last game: Mei wins')
  await mei.expectAccessible()
  await mei.press(lines.first().getByRole('link'))
  await expect(mei.page).toHaveURL(/\/g\/\w+$/)
})

test('a slow table is not in view while a page about a game lies over it', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({ dice: loadedDice([[2, 3, 4, 6, 2]]) })
  const ana = await device()
  const views: boolean[] = []
  ana.page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      if (payload.includes('"view"')) views.push(payload.includes('true'))
    }),
  )
  const link = await ana.startTable(app.url, 'Ana')
  const jonas = await guest(link, 'Jonas')
  await ana.press('Over days')
  await ana.start()
  const host = await guest(link, undefined, await ana.token())
  await host.until(({ game }) => game)
  await send(host, { type: 'end', gameId: host.state.game?.id ?? '' })
  await ana.press(ana.page.getByRole('link', { name: /^Review the game/ }))
  await expect.poll(() => views.at(-1)).toBe(false)

  await jonas.until(({ game }) => game?.over)
  await send(host, { type: 'start' })
  await jonas.until(({ game }) => game && !game.over)
  await playTurn(jonas)
  await ana.press(ana.page.getByRole('link', { name: /Your turn/ }))
  const missed = ana.page.getByRole('region', { name: 'While you were away' })
  await expect(missed.getByRole('listitem')).toHaveText([/Jonas went bust/])
  await expect.poll(() => views.at(-1)).toBe(true)
})

test('two linked browsers share a seat at once, and neither doubts dice that it missed', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({ dice: seededDice(3) })
  const link = await newTable(app.url, { preset: 'classic', target: 1000, opening: 0 })
  const [phone, laptop] = [await device(), await device()]
  await phone.join(link, 'Ana')
  const jonas = await guest(link, 'Jonas')
  await laptop.page.goto(link)
  await expect(laptop.button('Join')).toBeVisible()
  const { key } = await ask<{ key: string }>(app.url, await phone.token(), 'me/links', {})
  await ask(app.url, await laptop.token(), 'me/links/claim', { key })

  await laptop.start()
  await phone.press(phone.roll)
  await jonas.until(({ game }) => game?.last?.type === 'roll')
  await expect(laptop.said.filter({ hasText: 'Ana throws' })).toHaveCount(1)
  expect(jonas.state.room?.fairness?.entropy).toHaveLength(2)

  await phone.page.goto(app.url)
  await playToEnd(await guest(link, undefined, await laptop.token()), jonas)
  await phone.page.goto(link)
  for (const { page } of [phone, laptop]) {
    await expect(page.getByText(/throws checked|Dice checked/)).toBeVisible()
  }
})

test('a daily table shows only the game, and a night’s table only the way on', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve()
  const ana = await device()
  await ana.startTable(app.url, 'Ana')
  const token = await ana.token()
  const date = new Date().toISOString().slice(0, 10)
  const daily = await ask<{ code: string }>(app.url, token, 'daily', { date })
  await ana.page.goto(`${app.url}r/${daily.code}`)
  await expect(ana.page.getByText('Turn 1')).toBeVisible()
  await expect(ana.button(/^(Chat|Coach)/)).toHaveCount(0)
  await ana.menu()
  await expect(ana.sheet.getByRole('button', { name: /Invite|Players|seat/ })).toHaveCount(0)
  await ana.choose('Quit')
  await ana.choose('Give up')
  await expect(ana.page).toHaveURL(`${app.url}daily/${date}`)

  const rival = newToken()
  const club = await ask<{ code: string; invite: string }>(app.url, token, 'clubs', { name: 'Us' })
  const path = `clubs/${club.code}`
  const rules = { preset: 'classic', target: 1000, opening: 0 }
  await ask(app.url, token, `${path}/night`, { rounds: 2, tableSize: 2, rules })
  for (const [name, member] of Object.entries({ Ana: token, Jonas: rival })) {
    await ask(app.url, member, `${path}/members`, { name, invite: club.invite })
    await ask(app.url, member, `${path}/night/checkin`, {})
  }
  await ask(app.url, token, `${path}/night/next`, {})
  const { night } = await ask<{ night: { tables: { code: string }[] } }>(app.url, token, path)
  const link = `${app.url}r/${night.tables[0]?.code}`
  await ana.page.goto(link)
  await expect(ana.heading('Round 1 · Table 1')).toBeVisible()
  await expect(ana.button(/^Start/)).toHaveCount(0)
  await playToEnd(await guest(link, undefined, token), await guest(link, undefined, rival))
  await expect(ana.button(/^Rematch/)).toHaveCount(0)
  await expect(ana.page).toHaveURL(`${app.url}night/${club.code}`, { timeout: 30_000 })
})

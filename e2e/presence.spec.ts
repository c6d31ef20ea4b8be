import { test } from './support/network.ts'
import { expect, loadedDice, newTable, TestClock } from './support/test.ts'

const MINUTE_MS = 60_000
/** A thousand points for whoever throws, in each of the first turns. */
const generous = () => loadedDice(Array.from({ length: 6 }, () => [1, 1, 1, 2, 3]))

test('a host is away only when the last tab goes, and is still the host on return', async ({
  duel,
}) => {
  const { link, ana, jonas } = await duel({ dice: generous() })
  const tab = await ana.page.context().newPage()
  await tab.goto(link)
  await expect(tab.getByRole('heading', { name: 'Your turn' })).toBeVisible()
  await ana.page.goto('about:blank')
  await ana.press(tab.getByRole('button', { name: /^Roll/ }))
  await expect(jonas.die(1)).toHaveAccessibleName('Die 1: 1')
  await expect(jonas.rows('Scores').first()).not.toContainText('away')
  await tab.close()
  await expect(jonas.rows('Scores').first()).toContainText('away')

  await ana.page.goto(link)
  await expect(jonas.rows('Scores').first()).not.toContainText('away')
  await ana.menu('Players')
  await expect(ana.rows('Players').first()).toContainText('host, you')
})

test('after a minute a bot may stand in, and gives the seat back', async ({ duel }) => {
  const clock = new TestClock()
  const { ana, jonas } = await duel({ clock, dice: generous() })
  await expect(jonas.button('Let a bot stand in')).toBeHidden()
  clock.advance(MINUTE_MS)
  await expect(jonas.page.getByRole('alert')).toContainText('Ana has not moved for a while.')
  await jonas.press('Let a bot stand in')
  await expect(jonas.rows('Scores').first()).toHaveText(/Ana\s*stand-in\s*1,000/)
  await ana.press('Take the seat back')
  await expect(ana.page.getByRole('alert')).toHaveText(
    /^A bot played for Ana and banked 1,000.\s*OK/,
  )
  await expect(jonas.rows('Scores').first()).toHaveText(/Ana\s*1,000/)

  await jonas.menu('Players', /^Jonas/, 'Let a bot play for me')
  await expect(ana.rows('Scores').last()).toHaveText(/Jonas\s*stand-in\s*1,000/)
})

test('the move clock is right on a phone five minutes out, and a bot ends the turn', async ({
  duel,
}) => {
  const clock = new TestClock()
  const { ana, jonas } = await duel({ clock, dice: generous() })
  await jonas.page.clock.setSystemTime(Date.now() + 5 * MINUTE_MS)
  await ana.menu('Table settings')
  await ana.sheet.getByLabel('Move clock').selectOption('120 s')
  await ana.choose('Close')
  await expect(jonas.page.getByRole('timer')).toHaveText(/^\s*1[012]\d$/)
  await jonas.expectAccessible()

  clock.advance(MINUTE_MS + 30_000)
  await jonas.page.reload()
  await expect(jonas.page.getByRole('timer')).toHaveText(/^\s*[123]\d$/)
  clock.advance(30_000)
  await expect(jonas.heading('Your turn')).toBeVisible()
  await expect(jonas.rows('Scores').first()).toHaveText(/Ana\s*1,000/)
})

test('the host’s role is lent after two minutes away, and returns', async ({ duel }) => {
  const clock = new TestClock()
  const { link, ana, jonas } = await duel({ clock })
  await ana.page.goto('about:blank')
  await expect(jonas.rows('Scores').first()).toContainText('away')
  clock.advance(2 * MINUTE_MS)
  await expect(jonas.said.last()).toHaveText('You are acting host, to keep play going.')
  await expect(jonas.page.getByRole('alert').getByRole('button')).toHaveText('Let a bot stand in')
  await jonas.menu('Players')
  await expect(jonas.rows('Players').last()).toContainText('acting host')
  await ana.page.goto(link)
  await expect(jonas.rows('Players')).toHaveText([/Ana\s*host/, /Jonas\s*you/])
})

test('no notice hides another, with a sheet open or not', async ({ serve, device, guest }) => {
  const clock = new TestClock()
  const link = await newTable((await serve({ clock, dice: generous() })).url)
  const ana = await device()
  await ana.join(link, 'Ana')
  await guest(link, 'Jonas')
  await ana.addHere('Sam')
  await ana.start()
  await ana.menu('Players', /^Ana/, 'Let a bot play for me')
  await expect(ana.heading('Jonas’s turn')).toBeVisible()
  await (await guest(link)).send({ type: 'reserve', name: 'Mei' })
  clock.advance(MINUTE_MS)
  await expect(ana.button('+2 more')).toBeInViewport({ ratio: 1 })
  await ana.press('+2 more')
  for (const answer of ['Let a bot stand in', 'Take the seat back', 'Deal in']) {
    await expect(ana.button(answer)).toBeInViewport({ ratio: 1 })
  }
  await ana.choose('Close')

  await ana.menu('+2 more')
  await ana.expectAccessible()
  for (const answer of ['Deal in', 'Take the seat back', 'Let a bot stand in', 'OK']) {
    await ana.choose(answer)
  }
  await ana.choose('Close')
  await expect(ana.heading('Your turn, Sam')).toBeVisible()
  await expect(ana.rows('Scores')).toHaveCount(4)
  await expect(ana.page.getByRole('alert')).toBeHidden()
})

test('a player hears that a move came too late, and what the bot made of the turn', async ({
  serve,
  device,
  guest,
  line,
}) => {
  const clock = new TestClock()
  const app = await serve({ clock, dice: generous() })
  const way = await line(app.port)
  const ana = await device()
  const link = await ana.startTable(way.url, 'Ana')
  const jonas = await guest(link.replace(way.url, app.url), 'Jonas')
  await ana.menu('Table settings')
  await ana.sheet.getByLabel('Move clock').selectOption('15 s')
  await ana.choose('Close')
  await ana.start()
  await ana.press(ana.roll)
  await ana.hold(1, 2, 3)
  way.cut()
  await ana.press(ana.bank)
  clock.advance(15_000)
  // The game goes on, so that the bot's move is not the one that Ana comes back to.
  const { game } = await jonas.until((state) => state.game?.turn === 1)
  await jonas.send({ type: 'roll', step: game?.step ?? NaN, hold: [] })

  way.mend()
  const notice = ana.page.getByRole('alert')
  await expect(notice).toContainText(
    'Your bank came too late, and did not count. A bot played for Ana and banked 1,000.',
  )
  await ana.page.reload()
  await expect(notice).toContainText('A bot played for Ana and banked 1,000.')
  await ana.press('OK')
  await expect(notice).toBeHidden()
})

test('a tap just as the clock runs out makes one move', async ({ duel, guest }) => {
  const clock = new TestClock()
  const { link, ana, jonas } = await duel({ clock, dice: generous() })
  const watcher = await guest(link)
  await ana.menu('Table settings')
  await ana.sheet.getByLabel('Move clock').selectOption('15 s')
  await ana.choose('Close')
  await ana.press(ana.roll)
  await ana.hold(1, 2, 3)
  const step = (await watcher.until(({ game }) => game?.dice.length)).game?.step ?? NaN

  await Promise.all([ana.bank.dispatchEvent('click'), clock.advance(15_000)])
  await expect(jonas.roll).toBeEnabled()
  await expect(ana.heading('Jonas’s turn')).toBeVisible()
  const { game } = await watcher.until((state) => state.game?.turn === 1)
  expect(game).toMatchObject({ step: step + 1, scores: [1000, 0] })
})

import { DESKTOP, expect, loadedDice, test, TestClock } from './support/test.ts'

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
  await tab.getByRole('button', { name: /^Roll/ }).tap()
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
  await ana.menu()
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
  await expect(jonas.said.last()).toHaveText('You are the host now.')
  await expect(jonas.page.getByRole('alert').getByRole('button', { name: 'Remove' })).toBeVisible()
  await jonas.menu('Players')
  await expect(jonas.rows('Players').last()).toContainText('acting host')
  await ana.page.goto(link)
  await expect(jonas.rows('Players')).toHaveText([/Ana\s*host/, /Jonas\s*you/])
})

test('a seat moves to another device by a link that works once', async ({ duel, device }) => {
  const { ana } = await duel({ dice: generous() })
  await ana.press(ana.roll)
  await ana.menu('Players', /^Ana/, 'Move to another device', 'Copy link')
  await expect(ana.sheet.getByRole('img', { name: 'QR code of the link' })).toBeVisible()
  await ana.expectAccessible()
  const offer = await ana.sheet.getByRole('textbox', { name: 'Link' }).inputValue()

  const [laptop, stranger] = [await device(DESKTOP), await device()]
  await laptop.page.goto(offer)
  await laptop.choose('Play here')
  await laptop.hold(1)
  await expect(laptop.page).not.toHaveURL(/#/)
  await expect(ana.page.getByText('You are watching.')).toBeVisible()
  await expect(ana.held).toHaveCount(1)

  await stranger.page.goto(offer)
  await stranger.choose('Play here')
  await expect(stranger.said.last()).toHaveText('This link has been used already, or has expired.')
})

test('a player in another browser asks for the seat, and has it only after a yes', async ({
  duel,
  device,
}) => {
  const { link, ana, jonas } = await duel()
  await ana.page.close()
  const browser = await device()
  await browser.page.goto(link)
  const ask = async () => {
    await browser.press('Take a seat')
    await browser.choose('I already have a seat')
    await browser.choose('I am Ana')
    await expect(jonas.page.getByRole('alert')).toContainText('Another device asks for Ana’s seat.')
  }
  await ask()
  await browser.press('Withdraw')
  await expect(jonas.page.getByRole('alert')).toBeHidden()
  await ask()
  await jonas.press('Refuse')
  await expect(browser.page.getByRole('alert')).toBeHidden()
  await expect(browser.roll).toBeHidden()
  await ask()
  await jonas.press('Allow')
  await expect(browser.heading('Your turn')).toBeVisible()
})

test('a tap just as the clock runs out makes one move', async ({ duel, guest }) => {
  const clock = new TestClock()
  const { link, ana, jonas } = await duel({ clock, dice: generous() })
  const watcher = await guest(link)
  await ana.menu()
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

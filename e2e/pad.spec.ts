import type { Club, CreatedClub, PadList } from '@tenk/protocol'
import { Device } from './support/device.ts'
import { winOnPad } from './support/pad.ts'
import { ask } from './support/tables.ts'
import { DESKTOP, expect, test, TestClock, TV } from './support/test.ts'

test.use({ fetchesAhead: true })

async function setUp(pad: Device, names: string[], rules: RegExp) {
  for (const [at, name] of names.entries()) {
    if (at > 1) await pad.press('Add a player')
    await pad.page.getByRole('textbox', { name: `Player ${at + 1}` }).fill(name)
  }
  await pad.press(/^Rule set/)
  await pad.press(pad.sheet.getByRole('button', { name: rules }).first())
  await pad.expectAccessible()
  await pad.press('Start the game')
  await expect(pad.heading(`${names[0]}’s turn`)).toBeVisible()
}

async function tap(pad: Device, ...keys: (string | RegExp)[]) {
  for (const key of keys) await pad.press(key)
}

test('a whole game is kept on the pad while offline, and goes into a club afterwards', async ({
  serve,
  device,
}) => {
  const app = await serve()
  // Only a secure origin has a service worker, and localhost counts as one.
  const url = `http://localhost:${app.port}/`
  const pad = await device()
  const { page } = pad
  await page.goto(`${url}pad`)
  await setUp(pad, ['Mum', 'Grandpa', 'Tom'], /^Farkle/)
  await pad.press('Menu')
  await expect(pad.sheet).toContainText('The pad now works without a connection')
  await pad.choose('Close')
  await page.context().setOffline(true)

  await tap(pad, '4', '4', '4')
  await expect(pad.bank).toContainText('100 more to get on the board')
  await tap(pad, /^Roll on/, '1', '2')
  await expect(pad.bank).toHaveAttribute('aria-disabled', 'true')
  await pad.press('Undo')
  await page.reload()
  await expect(pad.rows('Scores').first()).toContainText('+500')
  await pad.expectAccessible()
  await pad.press('Bank 500 takes the lead')
  await pad.doubleTap('Bust')
  await expect(pad.heading('Tom’s turn')).toBeVisible()

  await tap(pad, '1', '2', '3', '4', '5', '6', 'Advice')
  await expect(pad.sheet).toContainText('Advice needs the server')
  await pad.choose('Close')
  await tap(pad, /^Bank 1,500/, 'Points', '3', '5', 'Undo')
  await expect(pad.heading('Mum’s turn')).toBeVisible()
  await tap(pad, '2', '00', /^Bank 200/, 'Bust')
  await tap(pad, '9', '0', '00', /^Bank 9,000/)
  await expect(page.getByRole('main')).toContainText('Final round · 10,500 to beat')

  await pad.press('Fix a turn')
  await pad.choose(/^Mum, turn 1/)
  await pad.choose('Bust')
  await expect(pad.sheet.getByRole('listitem')).toHaveText([
    'Mum, turn 1: was 500, now bust.',
    'Mum, turn 2: was 200, now too little to get on the board.',
    'Mum has 0 instead of 700.',
  ])
  await pad.choose('Undo')
  await pad.expectAccessible()
  await pad.choose('Close')
  await tap(pad, 'Bust', 'Bust')
  await expect(pad.heading('Tom wins')).toBeVisible()
  await expect(pad.rows('Scores')).toHaveText([/Tom\s*10,500/, /Mum\s*700/, /Grandpa\s*0/])

  await pad.press('Add to a club')
  await expect(pad.sheet).toContainText('you can add it later')
  const token = await pad.token()
  const { code, invite } = await ask<CreatedClub>(url, token, 'clubs', { name: 'The Family' })
  await ask(url, token, `clubs/${code}/members`, { name: 'mum', invite })
  await ask(url, 'another-token-of-some-length', `clubs/${code}/members`, {
    name: 'Thomas',
    invite,
  })
  await page.context().setOffline(false)
  await pad.choose('Add to the standings')
  await expect(pad.sheet).toContainText('at least two members')
  await pad.sheet.getByRole('combobox', { name: /^Tom/ }).selectOption('Thomas')
  await pad.expectAccessible()

  // The club gets the game, but its answer is lost.
  await page
    .context()
    .route('**/real-dice/*', (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await pad.choose('Add to the standings')
  await expect(pad.sheet).toContainText('cannot be reached')
  await pad.choose('Add to the standings')
  await expect(page.getByRole('main')).toContainText('This game counts in The Family')
  const club = () => ask<Club>(url, token, `clubs/${code}`)
  expect(await club()).toMatchObject({
    games: [{ realDice: true, counted: true, scores: [700, 0, 10_500], winner: 2 }],
    standings: [
      { games: 1, wins: 1 },
      { games: 1, wins: 0 },
    ],
  })

  await pad.press('Undo')
  await expect(pad.said.last()).toContainText('take it out of The Family first')
  await pad.press('Take it out')
  await pad.choose('Take it out')
  await expect(pad.button('Add to a club')).toBeVisible()
  expect((await club()).games).toEqual([])
})

test.describe(() => {
  test.use({ fetchesAhead: false })

  test('a club does not go on counting the version of a game that was not chosen', async ({
    serve,
    device,
  }) => {
    const { url } = await serve()
    const [phone, laptop] = [await device(), await device(DESKTOP)]
    const code = await winOnPad(phone, url)
    const token = await phone.token()
    const { key } = await ask<{ key: string }>(url, token, 'me/links', {})
    await laptop.page.goto(`${url}games`)
    await expect(laptop.page.getByText('No game has ended yet.')).toBeVisible()
    await ask(url, await laptop.token(), 'me/links/claim', { key })
    await laptop.page.goto(`${url}pad`)
    await laptop.press(/^Ana and Ben/)
    await expect(laptop.heading('Ana wins')).toBeVisible()

    await phone.page.context().setOffline(true)
    await phone.press('Undo')
    await laptop.press('Add to a club')
    await laptop.choose('Add to the standings')
    const saved = async () => {
      const { games } = await ask<PadList>(url, token, 'me/pads')
      return ask(url, token, `me/pads/${games[0]?.id}`)
    }
    await expect.poll(saved).toMatchObject({ game: { club: { sure: true } } })
    await phone.page.context().setOffline(false)
    await expect(phone.sheet).toContainText('The Family counts one of them')
    await phone.choose(/^Keep this one/)
    await phone.press('Bust')
    await expect(laptop.heading('Ben’s turn')).toBeVisible()
    expect(await ask(url, token, `clubs/${code}/games`)).toMatchObject({ games: [] })
  })

  test('the pad learns that its game was taken out on the club’s page', async ({
    serve,
    device,
  }) => {
    const { url } = await serve()
    const pad = await device()
    const main = pad.page.getByRole('main')
    const code = await winOnPad(pad, url)
    await pad.press('Add to a club')
    await pad.choose('Add to the standings')
    await expect(main).toContainText('This game counts in The Family')

    await pad.page.goto(`${url}c/${code}`)
    await pad.press(/^All games/)
    await pad.choose('Take out')
    const takenOut = pad.page.waitForResponse('**/real-dice/*')
    await pad.press(
      pad.page
        .getByRole('dialog', { name: 'Take this game out?' })
        .getByRole('button', { name: 'Take out' }),
    )
    await takenOut

    await pad.page.goto(`${url}pad`)
    await expect(pad.button('Add to a club')).toBeVisible()
    await expect(main).not.toContainText('This game counts')
  })
})

test('the pad works by keys in two tabs, keeps the screen on, and gives advice', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const pad = await device(DESKTOP)
  await pad.page.addInitScript(() => {
    const request = async () => {
      document.documentElement.dataset.awake = 'true'
      return { released: false, release: () => delete document.documentElement.dataset.awake }
    }
    Object.defineProperty(navigator, 'wakeLock', { value: { request } })
  })
  await pad.page.goto(`${app.url}pad`)
  await setUp(pad, ['Ana', 'Ben'], /^Greed/)
  await expect(pad.page.locator('html')).toHaveAttribute('data-awake')
  const tab = new Device(await pad.page.context().newPage(), false)
  await tab.page.goto(`${app.url}pad`)

  await pad.keys('5', '5', '5', 'b', '6', '6', '6', 'r', '1', 'b')
  await expect(pad.said.last()).toHaveText('Ana’s turn')
  await tab.press('Take over 700')
  await expect(pad.rows('Scores').first()).toContainText('+700')
  await pad.keys('1', '1', '1')
  await expect(pad.said.last()).toContainText('This throw has only 2 dice')
  await pad.keys('Backspace', 'Control+z', 'Control+z')

  await tab.press('Menu')
  await tab.press(tab.page.getByRole('link', { name: 'Another game' }))
  await tab.press('Back to the game')

  await pad.press('Advice')
  await pad.keys('3')
  await pad.choose(/then bank/)
  await pad.press(/^Bank 800/)
  await expect(tab.rows('Scores')).toHaveText([/1,300/, /700/])

  await pad.menu('End this game', /^End it/)
  await expect(tab.heading('No winner')).toBeVisible()
  await expect(pad.page.locator('html')).not.toHaveAttribute('data-awake')
  await pad.press(pad.page.getByRole('link', { name: 'Another game' }))
  await pad.press(/^Ana and Ben/)
  await expect(pad.heading('No winner')).toBeVisible()
  await pad.expectAccessible()
})

test('the pad asks before a penalty, and says when a correction clears the turn in play', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const pad = await device()
  await pad.page.goto(`${app.url}pad`)
  await setUp(pad, ['Ana', 'Ben'], /^Dix mille/)
  await tap(pad, 'Points', '1', '0', '00', /^Bank 1,000/, 'Dice', 'Bust')
  await expect(pad.heading('Ana’s turn')).toBeVisible()
  await pad.press('Bust')
  await pad.choose('Yes, none scored')
  await expect(pad.rows('Scores').first()).toContainText('500')

  await tap(pad, '1', 'Fix a turn')
  await pad.choose(/^Ana, turn 1/)
  for (const key of ['1', '00', '00'])
    await pad.press(pad.sheet.getByRole('button', { name: key, exact: true }))
  await pad.choose(/^Bank 10,000/)
  await expect(pad.sheet).toContainText('The turn in play has to be entered again.')
})

test.describe(() => {
  test.use({ fetchesAhead: false })

  test('a game and a rule set go to a linked device, neither overwrites the other, and a TV follows', async ({
    serve,
    device,
  }) => {
    const clock = new TestClock()
    const { url } = await serve({ clock })
    const [phone, laptop, tv] = [await device(), await device(DESKTOP), await device(TV)]
    const ours = JSON.stringify([{ target: 5000, preset: 'classic', name: 'Ours' }])
    await phone.page.goto(`${url}pad`)
    await phone.page.evaluate((sets) => localStorage.setItem('tenk.houseRules', sets), ours)
    await phone.page.reload()
    await setUp(phone, ['Ana', 'Ben'], /^Ours/)
    await tap(phone, 'Points', '1', '0', '00', /^Bank 1,000/)
    await phone.menu('Show it on a TV or a phone')
    const view = phone.sheet.getByRole('link', { name: 'Open the view' })
    await tv.page.goto(url + (await view.getAttribute('href')))
    await expect(tv.rows('Scores')).toHaveText([/Ana\s*1,000/, /Ben\s*0/])
    await phone.expectAccessible()
    await phone.choose('Close')

    const { key } = await ask<{ key: string }>(url, await phone.token(), 'me/links', {})
    await laptop.page.goto(`${url}games`)
    await expect(laptop.page.getByText('No game has ended yet.')).toBeVisible()
    await ask(url, await laptop.token(), 'me/links/claim', { key })
    await laptop.page.goto(`${url}pad#new`)
    await laptop.press(/^Rule set/)
    await laptop.choose(/^Ours/)
    await laptop.press(/^Ana and Ben/)

    await phone.page.context().setOffline(true)
    await tap(phone, '9', '00', /^Bank 900/)
    await laptop.press('Bust')
    await expect(tv.heading('Ana’s turn')).toBeVisible()
    await phone.page.context().setOffline(false)
    for (const each of [phone, laptop]) await expect(each.sheet).toContainText('two versions')
    await phone.expectAccessible()
    await phone.choose(/^Keep this one.*Ben 900/)
    await expect(laptop.sheet).toBeHidden()
    for (const each of [laptop, tv]) await expect(each.rows('Scores')).toHaveText([/1,000/, /900/])

    await phone.page.context().setOffline(true)
    await laptop.page.goto(`${url}pad#new`)
    // A sign of life may still have been on its way.
    await expect(async () => {
      clock.advance(60_000)
      await expect(tv.page.getByRole('alert')).toContainText('has been silent', { timeout: 4000 })
    }).toPass()
    await tv.expectAccessible()
    await laptop.press(/^Delete Ana and Ben/)
    await laptop.choose(/^Delete/)
    await expect(tv.page.getByText('This link shows no game')).toBeVisible()
    await phone.page.context().setOffline(false)
    await expect(phone.heading('Play with real dice')).toBeVisible()
    expect(await ask(url, await phone.token(), 'me/pads')).toMatchObject({ games: [] })
  })
})

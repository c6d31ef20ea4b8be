import type { Device } from './support/device.ts'
import { DESKTOP, expect, loadedDice, test } from './support/test.ts'

/** The table must still be listed once the server has said who is there. */
async function returnFromHome(device: Device, link: string): Promise<void> {
  await device.page.goto(new URL('..', link).href)
  await device.press(device.page.getByRole('link', { name: /Ana.*Jonas/ }))
}

test('a seat moves to another device by a link that works once', async ({ duel, device }) => {
  const { ana } = await duel({ dice: loadedDice([[1, 1, 5, 2, 3]]) })
  await ana.press(ana.roll)
  await ana.menu('Players', /^Ana/, 'Continue on another device', /^Only Ana’s seat/, 'Copy link')
  await expect(ana.sheet.getByRole('img', { name: 'QR code of the link' })).toBeVisible()
  await ana.expectAccessible()
  const offer = await ana.sheet.getByRole('textbox', { name: 'Link' }).inputValue()
  await ana.choose('Close')
  await ana.menu('Continue on another device', /^Only Ana’s seat/)
  await expect(ana.button('Copy link')).toBeVisible()

  const [laptop, stranger] = [await device(DESKTOP), await device()]
  await laptop.page.goto(offer.replace('#', '%23'))
  await laptop.choose('Play here')
  await laptop.hold(1)
  await expect(laptop.page).not.toHaveURL(/#/)
  await expect(ana.page.getByText('You are watching.')).toBeVisible()
  await expect(ana.held).toHaveCount(1)
  await expect(ana.page.getByRole('alert')).toContainText('Ana’s seat has moved to another device.')

  await stranger.page.goto(offer)
  await stranger.choose('Play here')
  await expect(stranger.said.last()).toHaveText('This link has been used already, or has expired.')
})

test('the home page leads back to a private table where a seat was asked for', async ({
  duel,
  device,
  guest,
}) => {
  const { link, ana } = await duel()
  const host = await guest(link, undefined, await ana.token())
  await host.send({ type: 'configure', private: true })
  const key = (await host.until(({ room }) => room?.key)).room?.key
  const browser = await device()
  await browser.page.goto(`${link}#key=${key}`)
  await browser.press('Take a seat')
  await browser.choose('I already have a seat')
  await browser.choose(/^I am Jonas/)
  await browser.ready(browser.button('Withdraw'))
  await browser.page.goto('about:blank')
  await browser.page.goto(link)
  await expect(browser.heading('This table is private')).toBeVisible()
  await returnFromHome(browser, link)
  await expect(browser.button('Withdraw')).toBeVisible()
})

test('a player in another browser asks for the seat, and has it only after a yes', async ({
  duel,
  device,
}) => {
  const { link, ana, jonas } = await duel()
  await jonas.page.goto('about:blank')
  const browser = await device()
  await browser.page.goto(link)
  const ask = async () => {
    await browser.press('Take a seat')
    await browser.choose('I already have a seat')
    await browser.choose(/^I am Jonas/)
    await expect(ana.page.getByRole('alert')).toContainText('Another device asks for Jonas’s seat.')
    await expect(browser.button('Withdraw')).toBeVisible()
  }
  await ask()
  await expect(ana.page.getByRole('alert')).toContainText('only if you know that it is Jonas.')
  await browser.press('Withdraw')
  for (const { page } of [ana, browser]) await expect(page.getByRole('alert')).toBeHidden()
  const refused = browser.page.getByRole('alert').getByText('request for Jonas’s seat was refused')
  await ask()
  await ana.press('Refuse')
  await expect(refused).toBeVisible()
  await ask()
  await browser.page.goto('about:blank')
  await ana.press('Refuse')
  await returnFromHome(browser, link)
  await expect(refused).toBeVisible()
  await expect(browser.roll).toBeHidden()
  await ask()
  await ana.press('Allow')
  await expect(browser.rows('Scores').last()).toContainText('you')

  await jonas.page.goto(link)
  await expect(jonas.page.getByRole('alert')).toContainText(
    'Jonas’s seat was given to another device.',
  )
  await returnFromHome(jonas, link)
  await jonas.press('Take the seat back')
  await expect(jonas.rows('Scores').last()).toContainText('you')
  await expect(browser.page.getByRole('alert')).toContainText('has moved to another device')
})

test('a connected holder alone is asked, and an asker hears when nobody can answer', async ({
  duel,
  device,
}) => {
  const { link, ana, jonas } = await duel()
  const asker = await device()
  await asker.page.goto(link)
  await asker.menu('Continue on another device', /^I am Jonas/)
  await expect(jonas.page.getByRole('alert')).toContainText('you lose this seat and its score')
  await expect(asker.page.getByRole('alert')).toContainText('only that device can allow it')
  await expect(ana.button('Allow')).toBeHidden()
  await jonas.page.close()
  await expect(ana.button('Allow')).toBeVisible()
  await ana.page.close()
  await expect(asker.page.getByRole('alert')).toContainText('nobody who can allow it is connected')

  // Nobody else can give the owner's seat away, whoever is there.
  const back = await jonas.page.context().newPage()
  await back.goto(link)
  await asker.menu('Continue on another device', /^I am Ana/)
  await expect(asker.page.getByRole('alert')).toContainText('Only the browser that has Ana’s seat')
  await expect(back.getByRole('heading', { name: 'Ana’s turn' })).toBeVisible()
  await expect(back.getByRole('button', { name: 'Allow' })).toBeHidden()
})

test('someone who was alone, and has lost all that the browser kept, hears the ways back', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
  const [before, ana] = [await device(), await device()]
  const link = await before.startTable(url, 'Ana')
  await before.start()
  await before.page.close()
  for (const [way, path] of [
    ['New game', ''],
    ['Enter a key', 'me/link'],
  ] as const) {
    await ana.page.goto(link)
    await ana.menu('Continue on another device', /^I am Ana/)
    await expect(ana.page.getByRole('alert')).toContainText(
      /Only the browser that has Ana’s seat.*a key.*recovery link.*new game/s,
    )
    await expect(ana.button('Withdraw')).toBeInViewport({ ratio: 1 })
    await ana.press(way)
    await expect(ana.page).toHaveURL(url + path)
  }
})

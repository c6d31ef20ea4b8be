import { appendFileSync, cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { newToken } from '@tenk/client'
import { DIST, tempFolder } from '../apps/server/test/support/app.ts'
import type { Machine } from '../apps/server/src/lib/addresses.ts'
import { DESKTOP, expect, newTable, test } from './support/test.ts'

test('a code leads to its table however it is typed or pasted', async ({ serve, device }) => {
  const app = await serve()
  const link = await newTable(app.url)
  const code = link.slice(-6)
  const ana = await device()
  const enter = async (typed: string) => {
    await ana.page.goto(app.url)
    await ana.press('Have a code?')
    await ana.page.getByLabel('Table code or link').fill(typed)
    await ana.choose('Go to the table')
  }
  const halves = [code.slice(0, 3), code.slice(3)]
  for (const typed of [
    code.toLowerCase(),
    ` ${halves.join(' ')} `,
    halves.join('-'),
    `Come! ${link}.`,
  ]) {
    await enter(typed)
    await expect(ana.button('Join')).toBeVisible()
    await expect(ana.page).toHaveURL(link)
  }
  await enter('abc')
  await expect(ana.sheet.getByRole('alert')).toHaveText('A code has six letters and digits.')
  await ana.page.goto(link.toLowerCase())
  await expect(ana.button('Join')).toBeVisible()
})

test('links survive capitals and punctuation, and a pasted seat link keeps its key', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve()
  const link = await newTable(app.url)
  const code = link.slice(-6)
  const jonas = await guest(link, 'Jonas')
  const ana = await device()
  for (const [path, heading] of [
    [`R/${code}).`, /Jonas/],
    ['Fair,', 'Are the dice fair?'],
    [`G/${'A'.repeat(24)}.`, 'No such game'],
  ] as const) {
    await ana.page.goto(app.url + path)
    await expect(ana.heading(heading)).toBeVisible()
  }
  await ana.page.goto(`${link}/TV.`)
  await expect(ana.page.getByText('Scan to join')).toBeVisible()

  const key = newToken()
  const seat = jonas.state.room?.seats[0]?.id ?? NaN
  expect(await jonas.send({ type: 'offerSeat', seat, key })).toEqual({ ok: true })
  await ana.page.goto(app.url)
  await ana.press('Have a code?')
  await ana.page.getByLabel('Table code or link').fill(`Here (${link}#seat=${key}).`)
  await ana.choose('Go to the table')
  await ana.choose('Play here')
  await expect(ana.rows('Players')).toHaveText([/Jonas.*you/])
  await expect(ana.page).toHaveURL(link)
})

test('a link to no table says so, and offers a new one', async ({ serve, device }) => {
  const app = await serve()
  const ana = await device()
  for (const path of ['r/oops', 'r/AAAAAA']) {
    await ana.page.goto(app.url + path)
    await expect(ana.heading('No such table')).toBeVisible()
  }
  await ana.press('Start a new table')
  await ana.sheet.getByLabel('Your name').fill('Ana')
  await ana.choose('Start a table')
  await expect(ana.rows('Players')).toHaveText([/Ana\s*host, you/])
})

test('names are shown as typed, as text, and told apart', async ({ serve, device }) => {
  const app = await serve()
  const [ana, other] = [await device(DESKTOP), await device()]
  const link = await ana.startTable(app.url, '🎲 Ana')
  const atTheLimit = `${'x'.repeat(14)}👨‍👩‍👧‍👦`
  for (const name of [atTheLimit, 'שרה', '<b>', '=1+1', '   ', 'Sam']) await ana.addHere(name)

  await other.page.goto(link)
  await other.page.getByLabel('Your name').fill(`x${atTheLimit}`)
  await other.press('Join')
  await expect(other.page.getByRole('alert')).toHaveText('A name can have up to 15 characters.')
  await other.join(link, 'Sam')

  const shown = ['🎲 Ana', atTheLimit, 'שרה', '<b>', '=1+1', 'Player 6', 'Sam (1)', 'Sam (2)']
  await expect(other.rows('Players')).toContainText(shown)
  await ana.start()
  await expect(other.rows('Scores')).toContainText(shown)
  await expect(other.heading('🎲 Ana’s turn')).toBeVisible()
  await expect(other.page.locator('b')).toHaveCount(0)
})

test('over plain HTTP the link is copied or offered, and a failed copy is not claimed', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const ana = await device(DESKTOP)
  const link = await ana.startTable(app.url, 'Ana')
  await ana.press('Copy link')
  await expect(ana.said.last()).toHaveText('Link copied.')
  await ana.press('Chat')
  await ana.page.getByLabel('Message').press('ControlOrMeta+v')
  await expect(ana.page.getByLabel('Message')).toHaveValue(link)

  await ana.page.reload()
  await ana.page.evaluate(() => void (document.execCommand = () => false))
  await ana.press('Copy link')
  await expect(ana.said).toHaveText(['The link is selected: copy it from there.'])
  await expect(ana.page.getByRole('textbox', { name: 'Link' })).toHaveValue(link)
})

test('a host on localhost shares the public address, or is told why there is none', async ({
  serve,
  device,
}) => {
  const machine: Machine = { inContainer: true, interfaces: () => ({}) }
  const ana = await device()
  const named = await serve({ machine, env: { PUBLIC_URL: 'https://dice.example' } })
  const link = await ana.startTable(`http://localhost:${named.port}/`, 'Ana')
  await expect(ana.page.getByText(`https://dice.example/r/${link.slice(-6)}`)).toBeVisible()
  await expect(ana.page.getByText('works only on this computer')).toBeHidden()

  const nameless = await serve({ machine })
  await ana.startTable(`http://localhost:${nameless.port}/`, 'Ana')
  await expect(ana.page.getByText('works only on this computer')).toBeVisible()
})

test('a password guards starting a table, and never joining one', async ({ serve, device }) => {
  const app = await serve({ env: { CREATE_PASSWORD: 'sesame' } })
  const [ana, jonas] = [await device(), await device()]
  await ana.page.goto(app.url)
  await ana.playWithFriends('Ana')
  await ana.sheet.getByLabel('Password').fill('barley')
  await ana.choose('Start a table')
  await expect(ana.sheet.getByRole('alert')).toHaveText('That is not the password.')
  await ana.expectAccessible()
  await ana.sheet.getByLabel('Password').fill('sesame')
  await ana.choose('Start a table')
  await expect(ana.heading('Invite')).toBeVisible()
  await jonas.join(ana.page.url(), 'Jonas')
  await expect(ana.rows('Players')).toHaveCount(2)
})

test('the home page lists this device’s tables, and whose turn it is', async ({ duel }) => {
  const { link, ana, jonas } = await duel()
  for (const each of [ana, jonas])
    await each.press(each.page.getByRole('link', { name: /home page/ }))
  await expect(jonas.page.getByRole('link', { name: /Against Ana Ana’s turn/ })).toBeVisible()
  await ana.expectAccessible()
  await ana.press(ana.page.getByRole('link', { name: `Your turn at ${link.slice(-6)}` }))
  await expect(ana.heading('Your turn')).toBeVisible()
})

test('ten phones behind one address are all let in, and an eleventh is told why not', async ({
  serve,
  device,
}) => {
  const app = await serve({ env: { RATE_LIMITS: 'on' } })
  const ana = await device()
  const link = await ana.startTable(app.url, 'Ana')
  for (let place = 2; place <= 10; place++) await (await device()).join(link, '')
  await expect(ana.rows('Players')).toHaveCount(10)
  const late = await device()
  await late.page.goto(link)
  await expect(late.page.getByText('The table is full.')).toBeVisible()
})

test('each device has its own language, from its browser or by choice', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const ana = await device({ locale: 'de-AT' })
  await ana.page.goto(app.url)
  await ana.press(/^Mit Freunden spielen/)
  await ana.choose('Tisch eröffnen')
  await expect(ana.page.getByText('bis 10.000')).toBeVisible()
  await expect(ana.page.locator('html')).toHaveAttribute('lang', 'de')

  await ana.press('Menü')
  await ana.page.getByLabel('Sprache').selectOption('Français')
  await expect(ana.sheet).toContainText('Réglages de la table')
  await ana.page.getByLabel('Langue').selectOption('Español')
  await expect(ana.sheet).toContainText('Ajustes de la mesa')
  await ana.page.reload()
  await expect(ana.button(/^Empezar la partida/)).toBeVisible()
})

test('a browser that keeps nothing is warned beforehand, and can still play', async ({
  serve,
  device,
  guest,
}) => {
  const ana = await device()
  await ana.page.addInitScript(() => {
    const { getItem, setItem } = Storage.prototype
    const allowed = (key: string) => {
      if (key.startsWith('tenk.')) throw new DOMException('Denied', 'SecurityError')
      return key
    }
    Storage.prototype.getItem = function (key) {
      return getItem.call(this, allowed(key))
    }
    Storage.prototype.setItem = function (key, value) {
      setItem.call(this, allowed(key), value)
    }
  })
  const warning = 'you will lose your seat if the page is reloaded'
  const dist = tempFolder()
  cpSync(DIST, dist, { recursive: true })
  try {
    const app = await serve({ dist })
    const theirs = await newTable(app.url)
    await guest(theirs, 'Jonas')
    for (const beforeASeat of [app.url, theirs]) {
      await ana.page.goto(beforeASeat)
      await expect(ana.page.getByText(warning)).toBeVisible()
    }
    await ana.press('I already have a seat')
    await expect(ana.sheet).toContainText(warning)
    await ana.choose('Close')
    await ana.page.goto(`${await newTable(app.url)}#seat=${newToken()}`)
    await expect(ana.sheet).toContainText(warning)

    const link = await ana.startTable(app.url, 'Ana')
    await ana.start()
    // The page does not reload itself for a new build.
    await app.restart(() => appendFileSync(join(dist, 'web/index.html'), '<!-- newer -->'))
    await (await guest(link)).until(({ room }) => room?.seats[0]?.present)
    await ana.press(ana.roll)
    await expect(ana.said.last()).toContainText('Ana throws')
    expect(await ana.page.evaluate('history.state')).toBeNull()
  } finally {
    rmSync(dist, { recursive: true })
  }
})

test('the page has a manifest, its icons and a picture for previews', async ({ serve, device }) => {
  const { page } = await device()
  await page.goto(await newTable((await serve()).url))
  const sizes = await page.evaluate(async () => {
    const address = (selector: string, name: string) =>
      new URL(document.querySelector(selector)?.getAttribute(name) ?? '', document.baseURI)
    const manifest = address('link[rel=manifest]', 'href')
    const { icons }: { icons: { src: string }[] } = await (await fetch(manifest)).json()
    const pictures = icons.slice(1).map(({ src }) => new URL(src, manifest))
    return Promise.all(
      [...pictures, address('meta[property="og:image"]', 'content')].map(async (url) => {
        const { width, height } = await createImageBitmap(await (await fetch(url)).blob())
        return `${width}×${height}`
      }),
    )
  })
  expect(sizes).toEqual(['192×192', '512×512', '1200×630'])
})

test("a table's link opens its socket before the script has come, and the table uses it", async ({
  serve,
  device,
}) => {
  const link = await newTable((await serve()).url)
  const ana = await device({ locale: 'de' })
  let sockets = 0
  ana.page.on('websocket', () => sockets++)
  const greeted = ana.page
    .waitForEvent('websocket')
    .then((socket) => socket.waitForEvent('framereceived'))
  const translation = ana.page.waitForRequest(/assets\/de-/)
  await ana.page.route(/assets\/index-.*\.js$/, async (route) => {
    await Promise.all([greeted, translation])
    await route.continue()
  })
  await ana.page.goto(link)
  await expect(ana.button('Mitspielen')).toBeVisible()
  expect(sockets).toBe(1)
})

import type { Device } from './support/device.ts'
import { DESKTOP, expect, loadedDice, newTable, test, TV } from './support/test.ts'

const SIZES = [
  [320, 454],
  [320, 568],
  [360, 640],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [1920, 1080],
] as const
/** Other tests have axe see the light theme. */
const DARK = { colorScheme: 'dark' } as const
const LONG_NAMES = Array.from({ length: 9 }, (_, place) => `Wolfram-Maximo${place}`)

/** Opens each sheet by the buttons that lead to it. */
async function checkSheets(device: Device, paths: (string | RegExp)[][]) {
  for (const [first = '', ...rest] of paths) {
    await device.press(first)
    for (const name of rest) await device.choose(name)
    await expect(device.sheet).toBeVisible()
    await device.expectAccessible()
    await device.choose('Close')
  }
}

test('axe finds nothing on the way to a table', async ({ serve, device }) => {
  const app = await serve()
  const [ana, jonas] = [await device(DARK), await device(DESKTOP)]
  await ana.page.goto(`${app.url}r/AAAAAA`)
  await expect(ana.heading('No such table')).toBeVisible()
  await ana.expectAccessible()
  await ana.page.goto(app.url)
  await checkSheets(ana, [['Have a code?'], [/^Play with friends/]])
  await ana.expectAccessible()

  const link = await ana.startTable(app.url, 'Ana')
  await jonas.page.goto(link)
  await checkSheets(jonas, [['I already have a seat']])
  await jonas.expectAccessible()
  await jonas.join(link, 'Jonas')
  for (const each of [ana, jonas]) await each.expectAccessible()
  await checkSheets(ana, [
    ['Change the rules'],
    ['+ Bot'],
    ['+ On this device'],
    [/^Ana/],
    [/^Jonas/],
    ['Rules'],
    [/^Table settings/],
    ['Chat'],
  ])
})

test('every page of the map is two taps from home, and axe finds nothing in the dark', async ({
  serve,
  device,
}) => {
  const ana = await device(DARK)
  const { page } = ana
  await page.goto((await serve()).url)
  for (const [place, pages] of Object.entries({
    Play: ['computer', 'daily', 'pad'],
    Learn: ['learn/rules', 'learn/chart', 'fair', 'analysis'],
    Clubs: ['c/new'],
    You: ['me/settings', 'me/privacy', 'me/link'],
  })) {
    for (const path of pages) {
      await ana.press(page.getByRole('navigation').getByRole('link', { name: place }))
      const way = page.locator(`main a[href="${path}"]`)
      await expect(way).toBeVisible()
      if (path === pages[0]) await ana.expectAccessible()
      await ana.press(way)
      await expect(way).toBeHidden()
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
      await ana.expectAccessible()
    }
  }
})

test('axe finds nothing during and after a game, on a phone, a desktop or a TV', async ({
  duel,
  device,
}) => {
  const dice = loadedDice([[1, 2, 2, 4, 6], [6, 6, 6, 3], [2], [3, 3, 3, 3, 3]])
  const { link, ana, jonas } = await duel({
    dice,
    rules: { target: 2000 },
    screen: { ...DESKTOP, ...DARK },
  })
  const tv = await device(TV)
  const checkAll = async () => {
    for (const each of [ana, jonas, tv]) await each.expectAccessible()
  }
  await tv.page.goto(`${await newTable(link.slice(0, -'r/XXXXXX'.length))}/tv`)
  await expect(tv.page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()
  await tv.expectAccessible()
  await tv.page.goto(`${link}/tv`)
  await ana.menu('Table settings')
  await ana.press(ana.sheet.getByRole('switch', { name: 'Coach' }))
  await ana.choose('Close')
  await checkAll()

  await ana.press(ana.roll)
  await ana.keepAll()
  await ana.press(ana.roll)
  await ana.hold(2, 5)
  await checkAll()
  await jonas.press('Coach')
  await expect(jonas.sheet).toContainText('Best', { timeout: 90_000 })
  await jonas.expectAccessible()
  await jonas.choose('Close')
  await ana.press(ana.roll)
  await checkSheets(jonas, [
    ['Menu'],
    ...['Rules', 'Players', 'Invite', 'Score sheet', 'Keys', 'Quit'].map((name) => ['Menu', name]),
  ])
  await jonas.choose('Close')

  await jonas.press(jonas.roll)
  for (const each of [ana, jonas, tv]) await expect(each.rows('Standings')).toHaveCount(2)
  await expect(jonas.page.getByRole('link', { name: 'Review the game' })).toBeVisible()
  await checkAll()
})

/** Runs in the page. Names each control that is cut off, covered, too small or overfull. */
function misfits(): string[] {
  const wrong = [...document.querySelectorAll<HTMLElement>('[data-control], header button')].filter(
    (control) => {
      const { left, top, right, bottom, width, height } = control.getBoundingClientRect()
      const reached = [top + 6, bottom - 6].every((y) =>
        control.contains(document.elementFromPoint(left + width / 2, y)),
      )
      const inside = left >= 0 && right <= innerWidth && top >= 0 && bottom <= innerHeight
      const overfull = control.matches('.big') && control.scrollHeight > control.clientHeight
      return !reached || !inside || overfull || Math.min(width, height) < 34
    },
  )
  const { scrollWidth, scrollHeight } = document.querySelector('.screen') ?? document.body
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight
  return [...wrong.map((it) => it.ariaLabel ?? it.innerText), ...(scrolls ? ['the page'] : [])]
}

for (const [locale, rules] of [
  ['de', 'farkle'],
  ['fr', 'classic'],
] as const) {
  test(`ten long names never push the dice or buttons off screen: ${rules}, ${locale}`, async ({
    serve,
    device,
    guest,
  }) => {
    const thrown = [5, 2, 2, 3, 4, 4].slice(0, rules === 'farkle' ? 6 : 5)
    const link = await newTable((await serve({ dice: loadedDice([thrown]) })).url, rules)
    const phone = await device({ locale, isMobile: false })
    await phone.page.goto(link)
    await phone.page.getByRole('textbox').fill('WWWWWWWWWWWWWWW')
    await phone.keys('Enter')
    await expect(phone.page.getByRole('textbox')).toBeHidden()
    for (const name of LONG_NAMES) await guest(link, name)
    await phone.press(/^(Spiel starten|Lancer la partie)$/)
    await phone.press(/^(Wirf 6 Würfel|Lancer 5 dés)/)
    await expect(
      phone.page.getByRole('button', { name: /^(Würfel|Dé) 1\s?: 5/, pressed: true }),
    ).toBeVisible()

    for (const [width, height] of SIZES) {
      await phone.page.setViewportSize({ width, height })
      await expect.poll(() => phone.page.evaluate(misfits), `${width}×${height}`).toEqual([])
    }
  })
}

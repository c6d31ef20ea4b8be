import type { Device } from './support/device.ts'
import { expect, newTable, test, TV } from './support/test.ts'

const SETUPS = [
  { width: 360, height: 640, text: 100 },
  { width: 360, height: 640, text: 200 },
  { width: 844, height: 390, text: 100 },
  { width: 640, height: 360, text: 100 },
  { width: 1280, height: 800, text: 100 },
]

/** Runs in the page. Names what sticks out sideways, or cannot be scrolled to and tapped. */
function misfits(): string[] {
  const top = [...document.querySelectorAll('dialog')].at(-1) ?? document.body
  const isUnreachable = (control: Element) => {
    control.scrollIntoView({ block: 'center' })
    const { x, y, width, height } = control.getBoundingClientRect()
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  }
  const sticksOut = (part: Element) => {
    const { left, right } = part.getBoundingClientRect()
    const spills =
      part.matches('.button, .panel, .scrolls') && part.scrollWidth > part.clientWidth + 8
    return left < 0 || right > innerWidth + 1 || spills
  }
  const parts = [...top.querySelectorAll('button, a, input, select, p, h1, h2, .panel, .scrolls')]
  return parts
    .filter((part) => !part.closest('.unseen'))
    .filter(
      (part) =>
        sticksOut(part) || (part.matches('button, a, input, select') && isUnreachable(part)),
    )
    .map((part) => part.ariaLabel ?? part.textContent.slice(0, 60))
}

async function expectFit(device: Device, what: string, next?: string | RegExp): Promise<void> {
  const { page } = device
  for (const { text, ...size } of SETUPS) {
    await page.setViewportSize(size)
    await device.enlargeText(text)
    await page.evaluate(() => {
      for (const part of document.querySelectorAll('*')) part.scrollTop = 0
    })
    const where = `${what} at ${size.width}×${size.height}, text at ${text}%`
    if (next) await expect.soft(device.button(next), where).toBeInViewport({ ratio: 0.95 })
    expect.soft(await page.evaluate(misfits), where).toEqual([])
  }
}

test('the lobby, its sheets and the TV hold ten long names in German, large or sideways', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve()
  const link = await newTable(app.url, { preset: 'farkle', target: 5000 })
  const [ana, tv] = [await device({ locale: 'de', isMobile: false }), await device(TV)]
  await ana.page.goto(`${app.url}#rules?target=5000&preset=zehntausend`)
  await expect(ana.sheet).toContainText('Ein Spiel dauert etwa')
  await expectFit(ana, 'a link to rules')
  await ana.choose('Schließen')
  await ana.page.goto(`${app.url}computer`)
  await expect(ana.button('Andere Regeln')).toBeVisible()
  await expectFit(ana, 'a game against the computer')
  await ana.page.goto(link)
  await ana.page.getByRole('textbox').fill('WWWWWWWWWWWWWWW')
  await expectFit(ana, 'joining')
  await ana.press('Mitspielen')
  await expect(ana.button(/^Spiel starten/)).toBeVisible()
  for (let place = 1; place < 10; place++) await guest(link, `Wolfram-Maximo${place}`)
  await expectFit(ana, 'the lobby', 'Spiel starten')

  const sheets = [
    { path: ['Menü'] },
    { path: ['Menü', 'Tisch-Einstellungen'] },
    { path: ['Regeln'] },
    { path: ['Chat'], next: 'Senden' },
    { path: ['Regeln ändern'], next: 'Eigene Regeln festlegen' },
    { path: ['Regeln ändern', 'Ändern'], next: 'Mit diesen Regeln spielen' },
    { path: [/^WWW/] },
    { path: ['Menü', 'Auf anderem Gerät weiterspielen'] },
  ]
  for (const { path, next } of sheets) {
    for (const name of path) await ana.press(name)
    await expect(ana.sheet).toBeVisible()
    const editing = path.at(-1) === 'Ändern'
    if (editing) await ana.press(ana.sheet.getByText('Weitere Regeln'))
    await ana.settled()
    await expectFit(ana, path.join(' → '), next)
    await ana.choose('Schließen')
    // The editor closes to the list of rule sets.
    if (editing) {
      await expect(ana.heading('Regeln wählen')).toBeVisible()
      await ana.choose('Schließen')
    }
  }

  for (let seat = 0; seat < 3; seat++) {
    const asker = await guest(link)
    await asker.send({ type: 'askSeat', seat: asker.state.room?.seats[0]?.id ?? NaN })
  }
  await expect(ana.button('+2 weitere')).toBeVisible()
  await expectFit(ana, 'notices', 'Spiel starten')
  await ana.press('Chat')
  await ana.choose('+2 weitere')
  await expect(ana.sheet.getByRole('alert')).toHaveCount(3)
  await expectFit(ana, 'notices in a sheet')

  await tv.page.goto(`${link}/tv`)
  await expect(tv.rows('Players')).toHaveCount(10)
  for (const size of [TV.viewport, { width: 844, height: 390 }, { width: 360, height: 640 }]) {
    await tv.page.setViewportSize(size)
    for (const part of [tv.rows('Players').last(), tv.page.getByText('Scan to join')]) {
      await expect(part).toBeInViewport({ ratio: 0.95 })
    }
  }
})

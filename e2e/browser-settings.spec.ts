import { plainMove } from './support/play.ts'
import { send } from './support/tables.ts'
import { expect, newTable, seededDice, test, TV } from './support/test.ts'
import { tour, tourServer } from './support/tour.ts'

/** Runs in the page. Names each control that is too wide, overfull, or covered wherever it is scrolled. */
function outOfReach(): string[] {
  const top = [...document.querySelectorAll('dialog')].at(-1) ?? document.body
  const wrong = [...top.querySelectorAll<HTMLElement>('button, a, input, select')].filter(
    (control) => {
      if (!control.checkVisibility({ visibilityProperty: true }) || control.closest('.unseen'))
        return false
      const reached = (['center', 'start', 'end'] as const).some((block) => {
        control.scrollIntoView({ block, inline: 'nearest' })
        const box = control.getClientRects()[0] ?? new DOMRect()
        const there = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2)
        return box.left >= -1 && box.right <= innerWidth + 1 && control.contains(there)
      })
      const overfull = control.matches('.button') && control.scrollWidth > control.clientWidth + 12
      return !reached || overfull
    },
  )
  const sideways = [
    document.documentElement,
    ...document.querySelectorAll('.screen, dialog, .body'),
  ]
    .filter((it) => it.scrollWidth > it.clientWidth + 1)
    .map((it) => `${it.tagName} scrolls sideways`)
  return [...wrong.map((it) => it.ariaLabel ?? it.innerText), ...sideways]
}

test('with text or zoom at 150% and 200%, all of every screen and sheet is in reach', async ({
  serve,
  device,
  guest,
}) => {
  const ana = await device({ isMobile: false })
  await tour(ana, (await serve(tourServer())).url, guest, async (control, shows) => {
    await ana.press(control)
    await expect(shows).toBeVisible()
    for (const [zoom, text] of [
      [1.5, 100],
      [2, 100],
      [1, 150],
      [1, 200],
    ] as const) {
      // Zooming in leaves the page fewer pixels.
      await ana.page.setViewportSize({ width: 360 / zoom, height: Math.round(640 / zoom) })
      await ana.enlargeText(text)
      await expect(ana.page.locator('html')).toHaveCSS('font-size', `${(16 * text) / 100}px`)
      const where = `At zoom ${zoom} and text ${text}%, after ${control}`
      await expect.poll(() => ana.page.evaluate(outOfReach), where).toEqual([])
    }
  })
})

test('with text at 200%, the TV view still fits its screen', async ({ serve, device, guest }) => {
  const link = await newTable((await serve()).url)
  const tv = await device(TV)
  const ana = await guest(link, 'Ana')
  await guest(link, 'Jonas')
  await tv.page.goto(`${link}/tv`)
  await tv.enlargeText()
  const expectFit = async (list: 'Players' | 'Scores' | 'Standings') => {
    await expect(tv.rows(list)).toHaveCount(2)
    const code = tv.page.getByRole('img', { name: 'QR code of the link' })
    // Nobody scrolls a TV.
    for (const part of [code, ...(await tv.rows(list).all())]) {
      await expect(part).toBeInViewport({ ratio: 0.99 })
    }
    await expect.poll(() => tv.page.evaluate(outOfReach), list).toEqual([])
  }

  await expectFit('Players')
  await send(ana, { type: 'start' })
  await expectFit('Scores')
  await send(ana, { type: 'quit', seat: ana.state.room?.seats[0]?.id ?? NaN })
  await expectFit('Standings')
})

test('the header keeps its words at 360 px, and a toast stays clear of it', async ({
  serve,
  device,
  guest,
}) => {
  const link = await newTable((await serve()).url)
  const ana = await device()
  await ana.join(link, 'Ana')
  const jonas = await guest(link, 'Jonas')
  await ana.start()
  const owner = await guest(link, undefined, await ana.token())
  await owner.send({ type: 'configure', name: 'Cousins' })
  const place = ana.page.getByRole('banner').getByText('Cousins')
  expect(await place.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0)

  await ana.paused(async () => {
    await jonas.send({ type: 'chat', text: 'Well played. '.repeat(9) })
    const gap = async () => {
      const [header, toast] = await Promise.all(
        ['header', '.toast'].map((it) => ana.page.locator(it).boundingBox()),
      )
      return header && toast && toast.y - (header.y + header.height)
    }
    for (const percent of [100, 200]) {
      await ana.enlargeText(percent)
      await expect.poll(gap).toBeGreaterThanOrEqual(0)
    }
  })
})

/** Runs in the page. Swaps each text node for <font> elements, now and as text changes, as Chrome does. */
function translate(): void {
  const swap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    const texts: Node[] = []
    while (walker.nextNode()) texts.push(walker.currentNode)
    for (const text of texts) {
      const parent = text.parentElement
      if (!text.nodeValue?.trim() || !parent || parent.closest('font, svg, [translate=no]'))
        continue
      const font = document.createElement('font')
      font.append(document.createElement('font'))
      font.firstElementChild?.append(text.nodeValue.toUpperCase())
      parent.insertBefore(font, text)
      parent.removeChild(text)
    }
  }
  setInterval(swap, 30)
}

test('a page that the browser translates stays as current as one that it does not', async ({
  serve,
  device,
  guest,
}) => {
  const link = await newTable((await serve({ dice: seededDice('translated') })).url, {
    target: 1000,
    opening: 0,
  })
  const pages = [(await device()).page, (await device()).page]
  for (const page of pages) await page.goto(link)
  await pages[0]?.evaluate(translate)
  const expectAlike = async () => {
    await expect(async () => {
      const [translated, plain] = await Promise.all(
        pages.map((page) => page.locator('.screen').innerText()),
      )
      expect(translated).not.toBe(plain)
      expect(translated?.toUpperCase()).toBe(plain?.toUpperCase())
    }).toPass({ intervals: [50], timeout: 15_000 })
  }

  const ana = await guest(link, 'Ana')
  await ana.send({ type: 'sit', name: 'Jonas' })
  await expectAlike()
  await ana.send({ type: 'start' })
  for (let played = -1; ;) {
    const { game, room } = await ana.until((state) => state.game && state.game.step > played)
    if (!game || !room || game.over) break
    await expectAlike()
    const { type, hold } = plainMove(room.rules, game)
    await ana.send({ type, hold, step: (played = game.step) })
  }
  for (const page of pages) await expect(page.getByRole('heading', { name: /wins/i })).toBeVisible()
  await expectAlike()
})

/** Runs in the page. As Safari does, it grants the first wake lock only within a tap. */
function actAsSafari(): void {
  const seen: { locks: number; audio?: AudioContext } = { locks: 0 }
  Object.assign(window, { seen })
  let granted = false
  async function request() {
    granted ||= window.event?.type === 'click'
    if (!granted) throw new DOMException('No tap.', 'NotAllowedError')
    seen.locks++
    return { release: () => seen.locks-- }
  }
  Object.defineProperty(navigator, 'wakeLock', { value: { request } })
  window.AudioContext = class extends AudioContext {
    constructor() {
      super()
      seen.audio = this
    }
  }
}

test('the screen stays on when someone else starts, and sound resumes with the page', async ({
  serve,
  device,
  guest,
}) => {
  const link = await newTable((await serve()).url)
  const host = await guest(link, 'Jonas')
  const ana = await device()
  const { page } = ana
  await page.addInitScript(actAsSafari)
  await ana.join(link, 'Ana')
  expect(await page.evaluate('seen.locks')).toBe(0)
  await host.send({ type: 'start' })
  await expect.poll(() => page.evaluate('seen.locks')).toBe(1)

  await page.evaluate('seen.audio.suspend()')
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect.poll(() => page.evaluate('seen.audio.state')).toBe('running')
})

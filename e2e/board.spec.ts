import type { Route } from '@playwright/test'
import type { Connection } from '@tenk/client'
import type { Device } from './support/device.ts'
import { test } from './support/network.ts'
import { expect, loadedDice, newTable, TestClock } from './support/test.ts'

const main = ({ page }: Device) => page.getByRole('main')
const boxesOf = ({ dice }: Device) =>
  dice.evaluateAll((all) => all.map((die) => die.getBoundingClientRect().toJSON() as DOMRect))

/** A guest's whole turn: it throws, holds these positions and banks. */
async function throwAndBank(guest: Connection, player: number, hold: number[]) {
  const { game } = await guest.until((state) => state.game?.turn === player)
  const step = game?.step ?? NaN
  await guest.send({ type: 'roll', step, hold: [] })
  await guest.until((state) => state.game?.step === step + 1)
  expect(await guest.send({ type: 'bank', step: step + 1, hold })).toEqual({ ok: true })
}

test('the table speaks plainly, and kept dice lie in a tray', async ({ duel }) => {
  const { ana, jonas } = await duel({ dice: loadedDice([[3, 3, 3, 5, 2], [1]]) })
  await expect(ana.page.getByRole('term')).toHaveText(['This turn'])
  await expect(main(jonas)).toContainText('First to 10,000')

  await ana.press(ana.roll)
  await expect(ana.die(5)).toHaveAccessibleName('Die 5: 2, does not score')
  const thrown = await boxesOf(ana)
  await ana.doubleTap('Keep all that score')
  await expect(jonas.held).toHaveCount(4)
  expect(await boxesOf(ana)).toEqual(thrown)

  await ana.press(ana.roll)
  await expect(jonas.waiting).toHaveCount(4)
  const [kept, , , , inPlay] = await boxesOf(jonas)
  expect(kept?.top).toBeGreaterThan(inPlay?.bottom ?? Infinity)
  await expect(ana.figures).toHaveText(['450'])
  await ana.expectAccessible()
})

test('a hold stays, and the dice lie still, while others join and quit', async ({
  duel,
  guest,
}) => {
  const { link, ana, jonas } = await duel({ dice: loadedDice([[1, 1, 1, 5, 2]]) })
  await ana.press(ana.roll)
  await ana.hold(1, 2, 3, 4)
  const before = await boxesOf(ana)
  const expectHoldAt = async (rows: RegExp[]) => {
    for (const each of [ana, jonas]) {
      await expect(each.rows('Scores')).toHaveText(rows)
      await expect(each.held).toHaveCount(4)
    }
    expect(await boxesOf(ana)).toEqual(before)
  }

  const mei = await guest(link)
  await mei.send({ type: 'reserve', name: 'Mei' })
  await expect(ana.button('Deal in')).toBeInViewport()
  await expectHoldAt([/Ana/, /Jonas/])
  await ana.press('Deal in')
  await expectHoldAt([/Ana/, /Jonas/, /Mei/])
  await mei.send({ type: 'quit', seat: mei.state.room?.seats.at(-1)?.id ?? NaN })
  await expectHoldAt([/Ana/, /Jonas/, /Mei\s*left/])
  await ana.press(ana.bank)
  await expect(jonas.heading('Your turn')).toBeVisible()
})

test('a notice moves no dice on an upright phone, whatever the size of its text', async ({
  serve,
  device,
  guest,
}) => {
  const link = await newTable((await serve({ dice: loadedDice([[1, 1, 1, 5, 2]]) })).url)
  const ana = await device()
  await ana.join(link, 'Ana')
  await ana.start()
  await ana.press(ana.roll)
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1')
  for (const [height, text] of [
    [640, 100],
    [640, 200],
    [1200, 200],
  ] as const) {
    await ana.page.setViewportSize({ width: 360, height })
    await ana.enlargeText(text)
    await expect(main(ana)).toHaveClass(text === 100 ? /upright/ : /scrolling/)
    await ana.press(ana.die(4))
    const before = await boxesOf(ana)
    const mei = await guest(link)
    await mei.send({ type: 'reserve', name: 'Mei' })
    await expect(ana.button('Deal in')).toBeVisible()
    await ana.settled()
    expect(await boxesOf(ana), `360×${height} at ${text}%`).toEqual(before)
    await mei.send({ type: 'quit', seat: mei.state.room?.seats.at(-1)?.id ?? NaN })
    await expect(ana.button('Deal in')).toBeHidden()
  }
})

test('a move that gets no answer shows as sending, and is made once', async ({
  serve,
  device,
  line,
}) => {
  const app = await serve({ dice: loadedDice([[1, 1, 1, 2, 3]]) })
  const way = await line(app.port)
  const ana = await device()
  await ana.startTable(way.url, 'Ana')
  await ana.start()
  await ana.press(ana.roll)
  await ana.press('Keep all that score')
  way.cut()
  await ana.press(ana.bank)
  await expect(ana.bank).toHaveText(/Bank 1,000\s*Sending…/)
  await expect(ana.roll).toBeDisabled()
  way.mend()
  await expect(ana.rows('Scores')).toContainText(['1,000'])
})

test('after the leader quits, the figure to beat and Bank tell the truth', async ({
  serve,
  device,
  guest,
}) => {
  const dice = loadedDice([
    [1, 1, 1, 1, 2],
    [1, 1, 1, 2, 3],
    [1, 1, 1, 5, 2],
  ])
  const rules = { target: 2000, opening: 0, finalRound: true }
  const link = await newTable((await serve({ dice })).url, rules)
  const [leader, second] = [await guest(link, 'Mei'), await guest(link, 'Jonas')]
  const ana = await device()
  await ana.join(link, 'Ana')
  await leader.send({ type: 'start' })
  await throwAndBank(leader, 0, [0, 1, 2, 3])
  await throwAndBank(second, 1, [0, 1, 2])
  await ana.press(ana.roll)
  await ana.press('Keep all that score')
  await expect(main(ana)).toContainText('Final round · 2,000 to beat')
  await expect(ana.bank).toContainText('to 1,050 and lose')

  await leader.send({ type: 'quit', seat: leader.state.room?.seats[0]?.id ?? NaN })
  await expect(main(ana)).toContainText('Final round · 1,000 to beat')
  await ana.press(ana.die(4))
  await expect(ana.bank).toContainText('to 1,000 and lose')
  await ana.hold(4)
  await expect(ana.bank).toContainText('to 1,050 and win')
  await ana.press(ana.bank)
  await expect(ana.rows('Standings').first()).toContainText('Ana')
})

test('the heading says when a bot plays your seat, and a touch takes it back', async ({ duel }) => {
  // The server's clock stands still, so the bot never gets to its move.
  const { ana } = await duel({
    clock: new TestClock(),
    env: { BOT_PACE_MS: '1000' },
    dice: loadedDice([[1, 5, 2, 2, 4]]),
  })
  await ana.press(ana.roll)
  await ana.menu('Players', /^Ana/, 'Let a bot play for me')
  while (await ana.sheet.isVisible()) await ana.keys('Escape')
  await expect(ana.heading('A bot plays for you')).toBeVisible()
  await expect(main(ana)).toContainText('Touch the dice to take over')
  await ana.hold(1)
  await expect(ana.heading('Your turn')).toBeVisible()
  await ana.hold(2)
  await expect(ana.figures).toHaveText(['50'])
})

test('the coach says that it waits or has failed, and asks again', async ({ serve, device }) => {
  const app = await serve({ dice: loadedDice([[1, 5, 2, 2, 4, 6]]) })
  const ana = await device()
  await ana.page.goto(app.url)
  await ana.playComputer()
  await ana.press(ana.roll)
  const unanswered: Route[] = []
  await ana.page.route('**/api/advice', (route) => unanswered.push(route))
  await ana.press('Coach')
  await expect(ana.sheet.locator('.spinner')).toBeVisible()
  await expect.poll(() => unanswered.length).toBe(1)
  await ana.paused(async () => {
    await unanswered[0]?.fulfill({ status: 503 })
    await expect(ana.sheet.getByRole('alert')).toBeVisible()
    await ana.page.unroute('**/api/advice')
    await ana.choose('Try again')
    await expect(ana.sheet.getByRole('listitem').first()).toContainText('Best')
  })
})

test('the buttons stay in view and the dice in reach, sideways and with text at 200%', async ({
  serve,
  device,
}) => {
  const app = await serve({ dice: loadedDice([[1, 1, 1, 5, 2, 3]]) })
  const ana = await device({ isMobile: false })
  await ana.join(await newTable(app.url, 'farkle'), 'Ana')
  await ana.addHere('Wolfram-Maximo')
  await ana.start()
  await ana.press(ana.roll)

  for (const [width, height, text] of [
    [844, 390, 100],
    [844, 390, 200],
    [360, 640, 200],
    [1280, 800, 200],
    [180, 320, 100],
  ] as const) {
    await ana.page.setViewportSize({ width, height })
    await ana.enlargeText(text)
    await ana.press('Keep all that score')
    await expect(ana.held).toHaveCount(4)
    for (const button of [ana.roll, ana.bank]) {
      await expect(button).toBeInViewport({ ratio: 1 })
      const fits = (it: Element) =>
        it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth
      expect(await button.evaluate(fits), `${width}×${height} at ${text}%`).toBe(true)
    }
    await ana.press(ana.die(4))
    await expect(ana.held).toHaveCount(3)
  }
})

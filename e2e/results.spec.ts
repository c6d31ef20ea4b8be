import { EventEmitter, once } from 'node:events'
import type { Locator } from '@playwright/test'
import type { Connection } from '@tenk/client'
import type { Intent } from '@tenk/protocol'
import type { Device } from './support/device.ts'
import { test } from './support/network.ts'
import { expect, loadedDice, newTable } from './support/test.ts'

const BUST = [2, 3, 4, 6, 6]
const SHORT = { preset: 'tenk', target: 1000, opening: 0 } as const
const RECORD = /\/api\/games\/\w+$/

/** Makes a move for whichever of the guest's seats has the turn. */
async function move(guest: Connection, type: 'roll' | 'bank', hold: number[] = []): Promise<void> {
  const step = guest.state.game?.step ?? 0
  expect(await guest.send({ type, step, hold })).toEqual({ ok: true })
  await guest.until(({ game }) => game && game.step > step)
}

async function sendAll(guest: Connection, intents: Intent[]): Promise<void> {
  for (const intent of intents) expect(await guest.send(intent)).toEqual({ ok: true })
}

/** Nothing lies over its lower edge, as the button that stays at the bottom could. */
const isUncovered = (part: Locator) =>
  part.evaluate((element) => {
    const { left, width, bottom } = element.getBoundingClientRect()
    const top = document.elementFromPoint(left + width / 2, bottom - 2)
    return element.contains(top) || top?.contains(element)
  })

function recordFetches({ page }: Device): string[] {
  const urls: string[] = []
  page.on('request', (request) => RECORD.test(request.url()) && urls.push(request.url()))
  return urls
}

test('the score sheet reads like a paper one, and fetches only what it missed', async ({
  serve,
  device,
  guest,
  line,
}) => {
  const names = ['Großmutter Anna', 'Bartholomew', 'Mei', 'Sam', 'Jonas', 'Lena']
  const busts = 62 * names.length
  const app = await serve({
    dice: loadedDice([...Array<number[]>(busts).fill(BUST), [6, 6, 6, 2, 3], BUST, BUST, BUST]),
  })
  const table = await newTable(app.url, SHORT)
  const host = await guest(table)
  await sendAll(host, [...names.map((name) => ({ type: 'sit' as const, name })), { type: 'start' }])
  await host.until(({ game }) => game)
  for (let turn = 0; turn < busts; turn++) await move(host, 'roll')

  const [phone, way] = [await device(), await line(app.port)]
  const { page, sheet } = phone
  const fetches = recordFetches(phone)
  await page.route(RECORD, (route) => route.fulfill({ status: 503 }))
  await page.goto(table.replace(app.url, way.url))
  await phone.menu('Score sheet')
  await expect(sheet.getByRole('alert')).toContainText('cannot be reached')
  await expect(sheet.getByRole('button', { name: 'Try again' })).toBeVisible()
  await page.unroute(RECORD)

  const round = (name: string) => sheet.getByRole('rowheader', { name, exact: true })
  await expect(round('62')).toBeInViewport()
  await expect(round('Total')).toBeInViewport()
  await expect(round('2')).toHaveCount(0)
  const heads = sheet.getByRole('columnheader')
  await expect(heads).toHaveText(['Turn', ...names])
  const cut = heads
    .locator('span')
    .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length)
  expect(await cut).toBe(0)
  await expect(heads.last()).not.toBeInViewport()
  await phone.choose('Players to the right')
  await expect(heads.last()).toBeInViewport()
  await phone.expectAccessible()

  fetches.length = 0
  await move(host, 'roll')
  await move(host, 'bank', [0, 1, 2])
  await sendAll(host, [{ type: 'quit', seat: host.state.game?.seats[2] ?? -1 }])
  await expect(heads.nth(3)).toHaveText(/Mei\s*left/)
  await expect(round('63')).toBeInViewport()
  await expect(sheet.getByRole('row').last()).toHaveText(/Total\s*600\s*0/)
  await phone.choose('Close')
  await move(host, 'roll')
  await phone.menu('Score sheet')
  await expect(sheet.getByRole('row').nth(-2)).toHaveText(/^63\s*\+600 600\s*bust\s*$/)
  expect(fetches).toEqual([])

  way.cut()
  await move(host, 'roll')
  await move(host, 'roll')
  way.mend()
  await expect(sheet.getByRole('row').nth(-2)).toHaveText(/^63\s*\+600 600(\s*bust){3}\s*$/)
  expect(fetches).toHaveLength(1)
  await phone.choose('Close')
  await phone.enlargeText()
  await phone.menu('Score sheet')
  await expect(round('63')).toBeInViewport()
  await phone.enlargeText(100)
  await sheet.getByRole('group').press('Home')
  await phone.choose('Show earlier turns')
  await expect(round('1')).toHaveCount(1)
})

test('game over names the winner unaided, tells the story, and keeps the next step in view', async ({
  serve,
  device,
  guest,
}) => {
  const { url } = await serve({
    dice: loadedDice([BUST, [5, 5, 5, 2, 3], [2, 3, 4], [1, 1, 1, 2, 3]]),
  })
  const [table, ana] = [await newTable(url, SHORT), await device()]
  const { page } = ana
  await ana.join(table, 'Ana')
  const others = await guest(table)
  const names = ['Mei', 'Tom', ...Array.from({ length: 7 }, (_, at) => `Grandparent ${at + 1}`)]
  await sendAll(
    others,
    names.map((name) => ({ type: 'sit', name })),
  )
  await ana.start()
  await ana.press(ana.roll)
  await others.until(({ game }) => game?.turn === 1)

  const fetches = recordFetches(ana)
  const gate = new EventEmitter()
  const released = once(gate, 'open')
  await page.route('**/api/games/**', (route) => released.then(() => route.continue()))
  await move(others, 'roll')
  await move(others, 'roll', [0, 1])
  await move(others, 'roll')
  await move(others, 'bank', [0, 1, 2])
  await expect(ana.heading('Tom wins')).toBeVisible()
  await expect(page.getByText('1,000 points')).toBeVisible()
  await expect(ana.rows('Standings')).toHaveCount(10)
  await expect(page.getByText('Checking the dice…')).toBeVisible()

  gate.emit('open')
  await expect(page.getByText('1,000 in 1 turn')).toBeVisible()
  await expect(page.getByRole('list', { name: 'Highlights' }).getByRole('listitem')).toHaveText([
    /1,000\s*Biggest turn\s*Tom/,
    /100\s*Worst bust\s*Mei/,
    /100%\s*Accuracy\s*Tom/,
  ])
  const review = page.getByRole('link', { name: /^Review the game/ })
  await expect(review).toContainText('Tom chose best, and had the dice too.')
  const [rematch, toLobby] = [ana.button(/^Rematch/), ana.button('Back to the lobby')]
  // Loaded dice raise the alarm, which scrolls into view once.
  await expect(page.getByText('do not check out')).toBeVisible()
  const result = [ana.heading('Tom wins'), ...(await ana.rows('Standings').all())]
  const tiles = page.getByRole('list', { name: 'Highlights' })
  for (const [width, height, more] of [
    [844, 390, [review, ana.button('Change the rules'), toLobby]],
    [320, 568, []],
    [360, 640, [tiles]],
  ] as const) {
    await page.setViewportSize({ width, height })
    for (const part of [...result, ...more, rematch]) {
      await expect(part).toBeInViewport({ ratio: 0.99 })
      expect(await isUncovered(part), `${part} at ${width}`).toBe(true)
    }
    await ana.expectAccessible()
  }

  await ana.press('Score sheet')
  await expect(ana.sheet.getByRole('row').last()).toHaveText(/1,000\s*1 win/)
  await ana.choose('Close')
  await ana.press(review)
  await expect(page.getByText('Grandparent 1 did not get to throw.')).toBeVisible()
  await page.goBack()
  await expect(rematch).toBeVisible()
  expect(fetches).toHaveLength(1)

  await ana.enlargeText()
  await expect(rematch).toBeInViewport({ ratio: 0.99 })
  await ana.press(toLobby)
  await expect(ana.button(/^Start the game/)).toBeVisible()
})

test('the sheet shows a penalty and a take-over, and the review judges the offer', async ({
  serve,
  device,
  guest,
}) => {
  const dice = loadedDice([[1, 2, 3, 4, 6], [1, 1, 1, 5, 5], BUST, [5, 2, 3, 4, 4], [2, 3, 4, 6]])
  const { url } = await serve({ dice })
  const table = await newTable(url, { ...SHORT, target: 5000, takeOver: true, blankPenalty: 50 })
  const host = await guest(table, 'Ana')
  await sendAll(host, [{ type: 'sit', name: 'Tom' }, { type: 'start' }])
  const gameId = (await host.until(({ game }) => game)).game?.id ?? ''
  // Ana turns down Tom's 1,100 with all five dice, and throws a blank. She then takes his 50.
  for (const hold of [[0], [0, 1, 2, 3, 4], [], [0]]) {
    await move(host, 'roll')
    if (hold.length > 0) await move(host, 'bank', hold)
  }
  const step = host.state.game?.step ?? 0
  await sendAll(host, [
    { type: 'roll', step, hold: [], takeOver: true },
    { type: 'end', gameId },
  ])

  const phone = await device()
  const { page } = phone
  await page.goto(table)
  await phone.press('Score sheet')
  await expect(phone.sheet.getByRole('row')).toContainText([
    /^2\s*bust\s*penalty −50\s*50\s*\+50 1,150/,
    /^3\s*took over\s*bust/,
    /^Total\s*50\s*1,150/,
  ])
  await phone.choose('Close')
  await phone.press(page.getByRole('link', { name: /^Review/ }))
  const worst = page
    .getByRole('region', { name: 'Costliest choices' })
    .getByRole('listitem')
    .first()
  await expect(worst).toContainText(
    /Ana.*Offer\s*1,100, with 5 dice.*Played\s*start afresh.*Better\s*take the offer and roll 5/s,
    { timeout: 120_000 },
  )
  await phone.press(/^Statistics/)
  await expect(page.getByText('as they always are when a hand can be taken over')).toBeVisible()
})

test('someone who leaves after a game keeps their place on the TV', async ({
  serve,
  device,
  guest,
}) => {
  const { url } = await serve({ dice: loadedDice([[1, 2, 3, 4, 6], BUST, [1, 1, 1, 2, 3]]) })
  const link = await newTable(url, SHORT)
  const [seats, tv] = [await guest(link), await device()]
  for (const name of ['Ana', 'Jonas', 'Mei']) await sendAll(seats, [{ type: 'sit', name }])
  await sendAll(seats, [{ type: 'start' }])
  await move(seats, 'roll')
  await move(seats, 'bank', [0])
  await move(seats, 'roll')
  await move(seats, 'roll')
  await move(seats, 'bank', [0, 1, 2])
  await sendAll(seats, [{ type: 'quit', seat: 1 }])
  await tv.page.goto(`${link}/tv`)
  await expect(tv.rows('Standings')).toHaveText([/Mei/, /Ana\s*100/, /Jonas/])
})

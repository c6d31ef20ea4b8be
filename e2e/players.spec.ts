import { readFile } from 'node:fs/promises'
import type { Route } from '@playwright/test'
import { newToken, request } from '@tenk/client'
import { freePort } from '../apps/server/test/support/process.ts'
import type { Device } from './support/device.ts'
import { byPointer } from './support/play.ts'
import { send } from './support/tables.ts'
import { addressOf, DESKTOP, direct, expect, loadedDice, newTable, test } from './support/test.ts'

const hasCookie = async ({ page }: Device) => (await page.context().cookies()).length > 0

/** As Safari does after a week. The seed stays, or the page would draw the same token again. */
async function loseStorage({ page }: Device, url: string) {
  // No script of the game runs here, to save anything again.
  await page.goto(`${url}api/server`)
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key !== 'seed') localStorage.removeItem(key)
  })
}

test('one person plays one game from two devices in turn, and unlinks one', async ({
  serve,
  device,
  guest,
}) => {
  const good = [1, 1, 1, 2, 3]
  const app = await serve({ dice: loadedDice([good, [2, 2, 3, 4, 6], good]) })
  const link = await newTable(app.url, {
    preset: 'tenk',
    target: 2000,
    tripleOnes: 1000,
    finalRound: false,
  })
  const [phone, laptop] = [await device(), await device(DESKTOP)]
  await phone.page.goto(`${app.url}me/settings`)
  await phone.press(/Name and picture$/)
  await phone.sheet.getByLabel('Name', { exact: true }).fill('Ana')
  await phone.press(phone.sheet.getByRole('radio', { name: '🦊' }))
  await phone.expectAccessible()
  await phone.choose('Save')
  await expect(phone.button(/^Ana Name and picture/)).toBeVisible()
  await phone.expectAccessible()

  await phone.press('Continue on another device')
  await phone.choose(/^Play on both/)
  await expect(phone.sheet).toContainText('For your own devices only')
  const key = await phone.sheet.getByRole('definition').innerText()
  await phone.expectAccessible()
  await laptop.page.goto(`${app.url}me/link`)
  await laptop.page.getByLabel('Key').fill('ABCDE 12345')
  await laptop.press('Next')
  await expect(laptop.page.getByRole('alert')).toContainText('This key is wrong')
  await laptop.expectAccessible()
  // The claim arrives, and uses up the key, but its answer is lost.
  const loseAnswer = (route: Route) =>
    route.fetch({ url: direct(route.request().url()) }).then(() => route.abort())
  await laptop.page.route('**/claim', loseAnswer, { times: 1 })
  await laptop.page.getByLabel('Key').fill(key.toLowerCase())
  await laptop.press('Next')
  await expect(laptop.page.getByText('For your own devices only')).toBeVisible()
  await laptop.press('Continue here')
  await laptop.press('Try again')
  await expect(laptop.heading('All set')).toBeVisible()
  await expect(phone.sheet).toBeHidden()

  await laptop.page.goto(link)
  await expect(laptop.page.getByLabel('Your name')).toHaveValue('Ana')
  await laptop.press('Join')
  await expect(laptop.rows('Players')).toHaveText([/🦊\s*Ana/])
  const jonas = await guest(link, 'Jonas')
  await phone.page.goto(link)
  await phone.start()
  for (const ana of [phone, laptop]) {
    await ana.press(ana.roll)
    await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1')
    await byPointer(ana, { type: 'bank', hold: [0, 1, 2], mayBank: true }, 0)
    const { game } = await jonas.until((now) => now.game?.over || now.game?.turn === 1)
    if (!game?.over) await jonas.send({ type: 'roll', step: game?.step ?? 0, hold: [] })
  }
  await expect.poll(() => jonas.state.game).toMatchObject({ over: true, scores: [2000, 0] })

  await phone.page.goto(`${app.url}me/settings`)
  await expect(phone.page.getByRole('listitem').locator('strong')).toHaveText([/\(1\)$/, /\(2\)$/])
  await phone.press(/^Unlink /)
  await phone.choose('Unlink')
  await expect(phone.button(/^Unlink /)).toBeHidden()
  await laptop.page.goto(`${app.url}me/settings`)
  await expect(laptop.button(/^No name yet/)).toBeVisible()
})

test('under a sub-path, everything comes back after local storage is cleared, even if asking fails or hangs', async ({
  serve,
  device,
}) => {
  const port = await freePort()
  const app = { url: `${addressOf(port)}dice/` }
  await serve({ env: { PORT: String(port), PUBLIC_URL: app.url } })
  const ana = await device()
  const { page } = ana
  await Promise.all([page.waitForResponse('**/restore'), page.goto(app.url)])
  expect(await hasCookie(ana)).toBe(false)
  const link = await ana.startTable(app.url, 'Ana')
  const table = page.locator(`a[href$="${link.slice(app.url.length)}"]`)
  await expect.poll(() => hasCookie(ana)).toBe(true)

  await loseStorage(ana, app.url)
  await page.route('**/restore', (route) => route.abort(), { times: 1 })
  await page.goto(app.url)
  await expect(table).toBeVisible()

  await loseStorage(ana, app.url)
  await page.goto(link)
  await expect(ana.button(/^Start the game/)).toBeVisible()
  await expect(ana.rows('Players')).toHaveText([/Ana/])

  // While the server does not answer, a new table is as quick as ever, and is not lost either.
  await loseStorage(ana, app.url)
  await page.route(/\/(restore|cookie)$/, () => undefined)
  const second = await ana.startTable(app.url, 'Ana')
  await page.unrouteAll()
  for (const each of [link, second]) {
    await page.goto(each)
    await expect(ana.button(/^Start the game/)).toBeVisible()
  }
})

test('pages that were answered before the cookie follow it, and a slow answer undoes no typing', async ({
  serve,
  device,
  guest,
}) => {
  const { url } = await serve()
  const ana = await device()
  const { page } = ana
  const holdNext = (path: string | RegExp) =>
    new Promise<Route>((resolve) => void page.route(path, resolve, { times: 1 }))
  const link = await ana.startTable(url, 'Ana')
  const socket = await guest(link, undefined, await ana.token())
  await send(socket, { type: 'configure', private: true }, { type: 'start' })
  const { game } = await socket.until((now) => now.game)
  await send(socket, { type: 'end', gameId: game?.id ?? '' })
  await expect.poll(() => hasCookie(ana)).toBe(true)

  for (const [address, before, after] of [
    [`${url}games`, page.getByText('No game has ended yet.'), page.getByRole('listitem')],
    [link, ana.heading(/private/), ana.button('Menu')],
  ] as const) {
    await loseStorage(ana, url)
    const asked = holdNext(/\/(restore|cookie)$/)
    await page.goto(address)
    await expect(before).toBeVisible()
    await (await asked).continue()
    await expect(after).toBeVisible()
  }

  await loseStorage(ana, url)
  const asked = holdNext('**/restore')
  await page.goto(url)
  await ana.press(ana.friends)
  const name = page.getByLabel('Your name')
  await name.fill('Anab')
  await (await asked).continue()
  await expect.poll(() => page.evaluate(() => localStorage.getItem('tenk.name'))).toBe('"Ana"')
  await expect(name).toHaveValue('Anab')
})

test('a recovery link brings back a forgotten device, which exports and erases its player', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve()
  const ana = await device()
  const { page } = ana
  const link = await ana.startTable(app.url, 'Ana')
  const jonas = await guest(link, 'Jonas')
  await page.goto(`${app.url}me/settings`)
  await ana.press('Continue on another device')
  await ana.choose(/^Make a recovery link ./)
  await ana.choose('Make a recovery link')
  const recovery = await ana.sheet.getByRole('code').innerText()
  await ana.choose('Close')
  await ana.press('Forget this device')
  await ana.choose('Forget this device')
  await expect(ana.friends).toBeVisible()
  await expect(ana.button(/^Who is playing/)).toBeHidden()
  expect(await hasCookie(ana)).toBe(false)

  await page.goto(recovery)
  await expect(page.getByText('For your own devices only')).toBeVisible()
  await ana.press('Continue here')
  await expect(page.getByRole('main')).toContainText('Ana')
  await expect(page).toHaveURL(`${app.url}me/recover`)

  await page.goto(`${app.url}me/privacy`)
  await expect(page.getByText('anyone with the game’s link')).toBeVisible()
  await ana.expectAccessible()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    ana.press('Download my data'),
  ])
  const data: unknown = JSON.parse(await readFile(await download.path(), 'utf8'))
  expect(data).toMatchObject({ name: 'Ana', tables: [{ code: jonas.state.room?.code }] })
  await ana.press('Erase me')
  await ana.choose('Erase me')
  await expect(ana.heading('You are erased')).toBeVisible()
  await jonas.until(({ room }) => !JSON.stringify(room).includes('"Ana"'))
  expect(await hasCookie(ana)).toBe(false)
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Ana')
})

test('a seat is renamed only with its person, and a late answer closes no other sheet', async ({
  serve,
  device,
}) => {
  const ana = await device()
  const { page } = ana
  await ana.startTable((await serve()).url, 'Ana')
  await ana.addHere('Mia')
  const seats = ana.rows('Players')
  await ana.press(seats.first().getByRole('button'))
  await ana.sheet.getByLabel('Name').fill('Anna')

  await page.route('**/me/people/*', (route) => route.abort(), { times: 1 })
  await ana.choose('Rename')
  await ana.choose('A new name for Ana')
  await expect(ana.sheet.getByText('The server cannot be reached just now.').first()).toBeVisible()
  await expect(seats).toHaveText([/Ana/, /Mia/])

  const held = new Promise<Route>((resolve) => void page.route('**/me/people/*', resolve))
  await ana.choose('Rename')
  await ana.choose('A new name for Ana')
  await expect(ana.sheet.getByLabel('Name')).toBeVisible()
  await ana.keys('Escape')
  await ana.press(seats.last().getByRole('button'))
  await expect(ana.sheet.getByLabel('Name')).toHaveValue('Mia')
  await (await held).continue()
  await expect(seats).toHaveText([/Anna/, /Mia/])
  // Mia's sheet is still open.
  await ana.choose('Sit the next game out')
  await expect(seats.last()).toContainText(/sitting out/i)
})

test('a link whose answer was lost is found to have worked after a reload', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
  const [token, laptop] = [newToken(), await device()]
  await request(direct(url), 'PATCH /api/me/profile', { token, body: { name: 'Ana' } })
  const made = await request(direct(url), 'POST /api/me/links', { token })
  await laptop.page.route('**/claim', async (route) => {
    await route.fetch({ url: direct(route.request().url()) })
    await route.abort()
  })
  await laptop.page.goto(`${url}me/link#key=${made.ok && made.value.key}`)
  await laptop.press('Continue here')
  await expect(laptop.button('Try again')).toBeVisible()
  await laptop.page.reload()
  await expect(laptop.heading('All set')).toBeVisible()
  await expect(laptop.page.getByRole('main')).toContainText('Ana')
})

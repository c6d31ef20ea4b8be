import { request } from '@tenk/client'
import type { Device } from './support/device.ts'
import { playToEnd, send } from './support/tables.ts'
import { DESKTOP, direct, expect, loadedDice, newTable, test, TestClock } from './support/test.ts'

const link = ({ page }: Device, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true })

test('three games give a grade, and its first habit leads to puzzles from those games', async ({
  serve,
  device,
  guest,
}) => {
  const clock = new TestClock()
  // Both players bank these 300, where keeping the 1 and rolling five dice is better.
  const { url } = await serve({ clock, dice: loadedDice(Array(10).fill([2, 2, 2, 1, 3, 4])) })
  const ana = await device()
  const { page } = ana
  await page.goto(`${url}me`)
  await expect(page.getByText('Your story starts with a game')).toBeVisible()
  await ana.expectAccessible()

  const table = await newTable(url, { preset: 'tavern', target: 1500 })
  await ana.join(table, 'Ana')
  const [tab, tom] = [await guest(table, undefined, await ana.token()), await guest(table, 'Tom')]
  await page.goto(`${url}me`)
  async function play() {
    const before = tab.state.game?.id
    await send(tab, { type: 'start' })
    for (const each of [tab, tom]) await each.until(({ game }) => game && game.id !== before)
    await playToEnd(tab, tom)
  }
  for (let game = 0; game < 3; game++) await play()
  await expect(async () => {
    clock.advance(3000)
    await page.reload()
    await expect(ana.heading('Skill · last 3 games')).toBeVisible({ timeout: 1500 })
  }).toPass()
  await expect(page.getByText(/give away \d+%\s±\s\d+ of a win.*make this surer/s)).toBeVisible()
  await expect(ana.figures).toHaveText(['3', /^\d$/, /0$/])
  await ana.expectAccessible()

  const habits = page.getByRole('list', { name: 'What costs you most' }).getByRole('link')
  await expect(habits.first()).toContainText('Banking too early')
  await ana.press(habits.first())
  await expect(ana.heading('Banking too early')).toBeVisible()
  const [own, fresh] = [page.getByText(/^From a game of yours/), page.getByText(/^A new position/)]
  async function bankAgain() {
    await ana.hold(1, 2, 3, 4)
    await ana.press(ana.bank)
    await expect(ana.heading(/^Not quite\. Better: .*roll \d/i)).toBeVisible()
  }
  await expect(own).toBeVisible()
  await ana.expectAccessible()
  while (await own.isVisible()) {
    await bankAgain()
    await ana.press('Next puzzle')
    await expect(own.or(fresh)).toBeVisible()
  }
  await expect(ana.roll).toBeVisible()

  await play()
  await page.goto(table)
  await expect(page.getByText(/^You gave away \d+% of a win\. Usually it is \d+%\.$/)).toBeVisible()

  // Ana is taken off the list, and Bo is the only one left on this device.
  const token = await ana.token()
  const added = await request(direct(url), 'POST /api/me/people', { token, body: { name: 'Bo' } })
  const id = (added.ok && added.value.main) || ''
  await request(direct(url), 'DELETE /api/me/people/:id', { token, id })
  await page.goto(`${url}me`)
  await expect(ana.heading('Bo')).toBeVisible()
  await expect(page.getByText('Your story starts with a game')).toBeVisible()
})

test('someone with no name is "You" at game over and in the review, and keeps the game once named', async ({
  serve,
  device,
}) => {
  const { url } = await serve({ dice: loadedDice([Array(6).fill(1)]) })
  const ana = await device()
  const { page } = ana
  await ana.join(await newTable(url, 'tavern'), '')
  await ana.press('+ Bot')
  await ana.choose(/^Mouse/)
  await ana.start()
  await ana.press(ana.roll)
  await ana.hold(1, 2, 3, 4, 5, 6)
  await ana.press(ana.bank)
  await expect(ana.rows('Standings')).toHaveText([/You/, /Mouse/])
  await ana.press(link(ana, /^Review/))
  await expect(page.getByText(/^You had [a-z ]+ dice\. You /)).toBeVisible()
  await expect(ana.heading('You win')).toBeVisible()
  await ana.press(/^Statistics/)
  await expect(page.getByRole('region', { name: 'How it adds up for you' })).toBeVisible()
  await expect(page.getByText('Player 1')).toHaveCount(0)

  await ana.press(link(ana, 'Play'))
  await ana.playWithFriends('Ana')
  await expect(ana.rows('Players')).toHaveText([/Ana/])
  const profile = await request(direct(url), 'GET /api/me/profile', { token: await ana.token() })
  expect(profile).toMatchObject({ value: { people: [{ name: 'Ana' }] } })
})

test('the chart follows the chosen rules, and prints on one sheet', async ({ serve, device }) => {
  const { url } = await serve()
  const ana = await device(DESKTOP)
  const { page } = ana
  await page.goto(`${url}learn`)
  await ana.press(link(ana, /^Roll or bank\?/))
  const rows = page.getByRole('table').locator('tbody tr')
  await expect(page.getByText(/^Quick · 6 dice/)).toBeVisible()
  await expect(rows).toHaveCount(6)
  await ana.press('Other rules')
  await ana.choose(/^Classic/)
  await expect(rows).toHaveCount(5)
  await page.reload()
  await expect(rows.nth(2)).toHaveText(/^3 dice\s+28% risk\s*400/)
  await ana.expectAccessible()
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format, margin: { top: '2cm', bottom: '2cm' } })
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1)
  }
})

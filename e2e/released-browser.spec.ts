import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { BrowserContext } from '@playwright/test'
import { tempFolder } from '../apps/server/test/support/app.ts'
import { removeFolder } from '../apps/server/test/support/folders.ts'
import { expect, test, TestClock } from './support/test.ts'

type Stored = Awaited<ReturnType<BrowserContext['storageState']>>

const FORMAT_2 = join(import.meta.dirname, '../apps/server/test/fixtures/format-2')
const read = (name: string): unknown => JSON.parse(readFileSync(join(FORMAT_2, name), 'utf8'))

let DATA_DIR = ''
test.beforeAll(() => void (DATA_DIR = tempFolder()))
test.afterAll(() => removeFolder(DATA_DIR))

test('a browser that used version 1.1 has all that it stored', async ({ serve, device }) => {
  copyFileSync(join(FORMAT_2, 'tenk.sqlite'), join(DATA_DIR, 'tenk.sqlite'))
  const { url } = await serve({ env: { DATA_DIR }, clock: new TestClock() })
  const { tables } = read('known.json') as { tables: { live: string; lobby: string } }
  const stored = read('browser.json') as Stored
  const cookies = stored.cookies.map((cookie) => ({ ...cookie, expires: -1 }))
  const origins = stored.origins.map((each) => ({ ...each, origin: new URL(url).origin }))
  const ana = await device({ storageState: { cookies, origins } })
  const { page } = ana

  await page.goto(url)
  await expect(ana.button('Who is playing? Ana')).toBeVisible()
  await expect(page.getByRole('button', { pressed: true })).toHaveText(/🦊\s*Ana/)
  await expect(page.locator(`a[href*="r/${tables.live}"]`).first()).toBeVisible()

  await page.goto(`${url}r/${tables.lobby}`)
  await expect(ana.rows('Players')).toHaveText([/🦊\s*Ana/, /Mia/])
  await ana.press('Change the rules')
  await expect(ana.sheet).toContainText(/Quick one.*Oma & Opa/s)
  await ana.choose('Close')
  await ana.menu()
  await expect(ana.sheet.getByRole('switch', { name: 'Sound' })).not.toBeChecked()

  await page.goto(`${url}puzzles`)
  await expect(page.getByText('Level 2 of 4')).toBeVisible()

  await page.goto(`${url}pad`)
  await expect(ana.rows('Scores')).toHaveText([/Grandpa.*1,050/s, /Mia/])
  await ana.press('Menu')
  await ana.press(page.getByRole('link', { name: 'Another game' }))
  await ana.press(/^Ana and Ben/)
  await expect(page.getByRole('main')).toContainText('This game counts in The Family')

  const withCookieOnly = await device({ storageState: { cookies, origins: [] } })
  await withCookieOnly.page.goto(`${url}me`)
  await expect(withCookieOnly.heading('Ana')).toBeVisible()
  await expect(withCookieOnly.page.getByRole('main')).toContainText('Mia')
})

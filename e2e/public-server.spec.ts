import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { removeFolder } from '../apps/server/test/support/folders.ts'
import { tempFolder } from '../apps/server/test/support/app.ts'
import { secure } from './support/alerts.ts'
import type { Device } from './support/device.ts'
import { expectCopy, test } from './support/network.ts'
import { expect, newTable } from './support/test.ts'

const folder = tempFolder()
const ABOUT_FILE = join(folder, 'about.md')
writeFileSync(ABOUT_FILE, '# The dice club\n\n### Write to us\n\n- dice@example.com')
test.afterAll(() => removeFolder(folder))

const link = ({ page }: Device, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true })

test('the rules are read with no script, and lead into that game in their language', async ({
  serve,
  device,
}) => {
  const { url } = await serve({ env: { ABOUT_FILE } })
  const reader = await device({ javaScriptEnabled: false })
  await reader.page.goto(url)
  await link(reader, /^Zilch rules/).click()
  await expect(reader.page.getByText('Your third bust in a row takes 500 off')).toBeVisible()

  const phone = await device()
  const { page } = phone
  await page.goto(`${url}de`)
  await phone.press(link(phone, 'Impressum'))
  await expect(phone.heading('The dice club')).toBeVisible()
  await phone.expectAccessible()

  await page.goto(`${url}fr/rules/zilch`)
  await phone.expectAccessible()
  await link(phone, 'Jouer entre amis').click()
  await expect(phone.sheet.getByRole('heading', { name: 'Zilch' })).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr')

  await page.goto(`${url}rules/zilch`)
  await link(phone, 'Play the computer').click()
  await expect(phone.button(/^Zilch/)).toHaveAttribute('aria-pressed', 'true')
  await phone.press('Play Squirrel')
  await expect(phone.dice).toHaveCount(6)

  for (const address of [await newTable(url), `${url}me/privacy`, `${url}online`]) {
    await page.goto(`${address}?lang=en`)
    await expect(link(phone, 'About')).toBeVisible()
  }
})

test('a link to rules starts one table, and leaves a player their language', async ({
  serve,
  device,
}) => {
  const { url } = await serve({ env: { CREATE_PASSWORD: 'dice' } })
  const phone = await device()
  const { page } = phone
  await page.goto(`${url}#rules?preset=greed`)
  await phone.sheet.getByRole('textbox').fill('Ana')
  await phone.choose('Start a table with these rules')
  await page.getByLabel('Password').fill('dice')
  await phone.choose('Start a table')
  await expect(phone.heading('Lobby')).toBeVisible()
  await expect(page.getByText('Greed', { exact: true })).toBeVisible()
  await page.goBack()
  await expect(page).toHaveURL(url)

  await page.goto(`${url}de/rules/greed`)
  await link(phone, 'Gegen den Computer').click()
  await expect(phone.heading('Gegen den Computer')).toBeVisible()
  await page.goto(`${url}computer/zilch`)
  await phone.press(/^Several rivals/)
  await page.getByLabel('Password').fill('dice')
  await phone.choose('Start a table')
  await expect(phone.heading('Lobby')).toBeVisible()
  await expect(page.getByText('Zilch', { exact: true })).toBeVisible()
})

test('the kept copy of the game shows no old About page, and has rules without the server', async ({
  serve,
  device,
  plainProxy,
}) => {
  const env: Record<string, string> = {}
  const app = await serve({ env })
  const root = secure(await plainProxy(app.port))
  const phone = await device()
  await phone.page.goto(root)
  await expectCopy(phone, root)
  await expect(link(phone, 'About')).toBeHidden()

  env.ABOUT_FILE = join(folder, 'changing.md')
  for (const text of ['First address', 'Second address']) {
    await app.restart(() => writeFileSync(join(folder, 'changing.md'), text))
    await phone.page.goto(root)
    await phone.press(link(phone, 'About'))
    await expect(phone.page.getByText(text)).toBeVisible()
  }

  await phone.page.goto(root)
  await app.close()
  await phone.press(link(phone, 'Rules'))
  await expect(phone.heading('How to play')).toBeVisible()
})

import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DIST, tempFolder } from '../apps/server/test/support/app.ts'
import { secure, test } from './support/alerts.ts'
import { expect } from './support/test.ts'

test.use({ fetchesAhead: true })

/** Changes what a new build changes: the page, and the worker's name for it. */
function makeNewer(web: string): void {
  appendFileSync(join(web, 'index.html'), '<!-- newer -->')
  const script = readFileSync(join(web, 'sw.js'), 'utf8')
  writeFileSync(join(web, 'sw.js'), script.replace(/entry:.assets[^,]+/, 'entry:"newer"'))
  for (const ending of ['gz', 'br']) rmSync(join(web, `sw.js.${ending}`))
}

test('the worker opens the pad with no server, in any language, and holds no update back', async ({
  serve,
  device,
  plainProxy,
}) => {
  const dist = tempFolder()
  cpSync(DIST, dist, { recursive: true })
  try {
    const app = await serve({ dist })
    const root = secure(await plainProxy(app.port))
    const { page } = await device()
    const build = () => page.locator('meta[name=build]').getAttribute('content')
    /** The names of the copies that have the page, and so are whole. */
    const copies = () =>
      page.evaluate(async (root) => {
        const names = await caches.keys()
        const pages = await Promise.all(names.map((cacheName) => caches.match(root, { cacheName })))
        return names.filter((_, at) => pages[at])
      }, root)

    await page.goto(`${root}pad`)
    await expect.poll(copies, { timeout: 60_000 }).toHaveLength(1)
    const old = await build()
    await app.restart(() => makeNewer(join(dist, 'web')))
    await page.reload()
    const newer = await build()
    expect(newer).not.toBe(old)
    await expect.poll(copies, { timeout: 60_000 }).toEqual([`${root} offline newer`])

    await app.restart(async () => {
      const browser = await page.context().newCDPSession(page)
      await browser.send('Network.clearBrowserCache')
      await page.evaluate(() => localStorage.setItem('tenk.language', '"fr"'))
      await page.reload()
      await expect(page.getByRole('banner')).toContainText('Bloc de score')
      expect(await build()).toBe(newer)
      const asked = page.evaluate(() => fetch('api/server').then(String, () => 'failed'))
      expect(await asked).toBe('failed')
      await page.goto(root)
      await expect(page.getByLabel('Votre nom')).toBeVisible()
    })
  } finally {
    rmSync(dist, { recursive: true })
  }
})

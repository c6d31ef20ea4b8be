import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DIST, tempFolder } from '../apps/server/test/support/app.ts'
import { secure, test } from './support/alerts.ts'
import { expect } from './support/test.ts'

/** Changes what a new build changes: the name of the first script, in the page and in the worker. */
function rebuild(web: string, mark: string): void {
  for (const name of ['index.html', 'sw.js']) {
    const text = readFileSync(join(web, name), 'utf8')
    const marked =
      name === 'sw.js'
        ? text.replace(/entry:.[^,]+/, `entry:"build ${mark}"`)
        : text.replace(/<!-- build \w+ -->|$/, `<!-- build ${mark} -->`)
    writeFileSync(join(web, name), marked)
  }
  for (const ending of ['gz', 'br']) rmSync(join(web, `sw.js.${ending}`), { force: true })
}

test('one visit keeps the game for any language, and the copy holds no update back', async ({
  serve,
  device,
  plainProxy,
}) => {
  const dist = tempFolder()
  cpSync(DIST, dist, { recursive: true })
  const web = join(dist, 'web')
  try {
    rebuild(web, 'first')
    const app = await serve({ dist })
    const root = secure(await plainProxy(app.port))
    const phone = await device()
    const { page } = phone
    const build = () => page.locator('meta[name=build]').getAttribute('content')
    /** The builds whose copies have the page, and so are whole. */
    const copies = () =>
      page.evaluate(async (root) => {
        const names = await caches.keys()
        const pages = await Promise.all(names.map((cacheName) => caches.match(root, { cacheName })))
        return names.filter((_, at) => pages[at]).map((name) => name.replace(/.* /, ''))
      }, root)
    const expectCopies = (...builds: string[]) =>
      expect.poll(copies, { timeout: 60_000 }).toEqual(builds)
    async function visit(path = '') {
      await page.goto('about:blank')
      await page.goto(root + path)
      await expect(page.getByRole('main')).toBeVisible()
    }

    await visit()
    await expectCopies('first')
    const first = await build()

    // A visit opens the copy at once, and the next has the update.
    await app.restart(() => rebuild(web, 'second'))
    await visit()
    expect(await build()).toBe(first)
    await expectCopies('first', 'second')
    await visit()
    const second = await build()
    expect(second).not.toBe(first)

    // A reload has it at once.
    await app.restart(() => rebuild(web, 'third'))
    await page.reload()
    const third = await build()
    expect([first, second]).not.toContain(third)
    await expectCopies('second', 'third')

    // A copy that a lagging server has called outdated is taken up again.
    const mark = `${root}?outdated`
    await page.evaluate(async (mark) => {
      for (const name of await caches.keys())
        if (name.endsWith('third')) await (await caches.open(name)).put(mark, new Response())
    }, mark)
    const isMarked = () =>
      page.evaluate(async (mark) => {
        const cacheName = (await caches.keys()).find((name) => name.endsWith('third'))
        return Boolean(await caches.match(mark, { cacheName }))
      }, mark)
    await expect.poll(() => visit().then(isMarked)).toBe(false)

    await app.restart(async () => {
      const browser = await page.context().newCDPSession(page)
      await browser.send('Network.clearBrowserCache')
      await page.evaluate(() => localStorage.setItem('tenk.language', '"fr"'))
      // A browser may keep the old worker in charge until its pages have been left.
      await expect.poll(() => visit('pad').then(build)).toBe(third)
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Jouer avec de vrais dés')
      const asked = page.evaluate(() => fetch('api/server').then(String, () => 'failed'))
      expect(await asked).toBe('failed')

      // A table's address says that there is no server, and leads home.
      await page.goto(`${root}r/BCDFGH`)
      await expect(page.getByRole('alert')).toContainText('Le serveur est injoignable')
      await phone.press(page.getByRole('banner').getByRole('link'))
      await expect(page).toHaveURL(root)
      await expect(page.locator('a[href=computer]')).toBeVisible()
    })
  } finally {
    rmSync(dist, { recursive: true })
  }
})

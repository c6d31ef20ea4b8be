import { plainMove } from './support/play.ts'
import { direct, expect, loadedDice, newTable, test } from './support/test.ts'
import { withWebKit } from './webkit/driver.ts'

declare global {
  interface Window {
    faults: string[]
    wakeLocks: WakeLockSentinel[]
  }
}

/** Runs in the page. The wake lock is still the browser's own, to grant or refuse. */
function watchPage(): void {
  window.faults = []
  addEventListener('error', ({ message }) => window.faults.push(message))
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)))
  addEventListener('securitypolicyviolation', (it) => window.faults.push(it.violatedDirective))

  window.wakeLocks = []
  const request = navigator.wakeLock.request.bind(navigator.wakeLock)
  navigator.wakeLock.request = async (type) => {
    const lock = await request(type)
    window.wakeLocks.push(lock)
    return lock
  }
}

const enabled = (control: string | number) =>
  `[data-control="${control}"]:not([aria-disabled=true])`
const held = (at: number) => `${enabled(at)}[aria-pressed=true]`

test('a game plays in WebKit, whose screen stays on if the host is slow to start', async ({
  serve,
  guest,
}) => {
  const app = await serve({ dice: loadedDice([], 'webkit') })
  // There is a wake lock only in a secure context, such as 127.0.0.1.
  const link = direct(await newTable(app.url, { preset: 'tenk', target: 1000 }))
  const host = await guest(link, 'Jonas')

  await withWebKit(async (page) => {
    await page.goto(link)
    await page.waitFor('input')
    await page.evaluate(watchPage)
    await page.type('input', 'Ana')
    await page.click('//button[normalize-space()="Join"]')
    await host.until(({ room }) => room?.seats[1]?.name === 'Ana')

    // WebKit grants a first wake lock only while the last tap still counts.
    const tapCounts = () => page.evaluate(() => navigator.userActivation.isActive)
    await expect.poll(tapCounts, { timeout: 60_000 }).toBe(false)
    expect(await host.send({ type: 'start' })).toEqual({ ok: true })
    await page.waitFor('[data-control=roll]')
    const isAwake = () => page.evaluate(() => window.wakeLocks.some((lock) => !lock.released))
    await expect.poll(isAwake).toBe(true)

    for (let played = -1; ;) {
      const { game, room } = await host.until((now) => now.game && now.game.step > played)
      if (!game || !room || game.over) break
      played = game.step
      const { type, hold } = plainMove(room.rules, game)
      if (game.turn === 0) {
        expect(await host.send({ type, step: game.step, hold })).toEqual({ ok: true })
        continue
      }
      // The page may not show the new throw yet, and until it does it takes no taps.
      await expect(async () => {
        for (const at of hold) {
          // One tap may have taken a whole combination.
          if (!(await page.has(held(at)))) await page.click(enabled(at))
        }
        for (const wanted of [...hold.map(held), enabled(type)]) {
          expect(await page.has(wanted), wanted).toBe(true)
        }
      }).toPass({ timeout: 60_000, intervals: [50] })
      await page.click(enabled(type))
    }

    const { game, room } = host.state
    const winner = room?.seats[game?.winner ?? -1]?.name
    await page.waitFor(`//h1[contains(., "${winner} wins")]`)
    expect(await page.evaluate(() => window.faults)).toEqual([])
  })
})

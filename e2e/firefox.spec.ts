import { launch } from 'puppeteer-core'
import { findBrowser, HOST } from './support/browsers.ts'
import { plainMove } from './support/play.ts'
import { expect, loadedDice, newTable, test } from './support/test.ts'

test('a game plays in Firefox', async ({ serve, guest }) => {
  test.setTimeout(300_000)
  const app = await serve({ dice: loadedDice([], 'firefox') })
  const link = await newTable(app.url, { target: 3000 })
  const firefox = await launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX'),
    timeout: 120_000,
    extraPrefsFirefox: { 'network.dns.localDomains': HOST, 'network.proxy.type': 0 },
  })
  try {
    const page = await firefox.newPage()
    const faults: unknown[] = []
    page.on('pageerror', (fault) => faults.push(fault))
    const click = async (selector: string) => {
      await page.waitForSelector(selector)
      // The body settles too, and has no height, so it would pass for hidden.
      await page.waitForFunction(() => !document.querySelector('[data-settling]'))
      await page.locator(selector).click()
    }
    const press = (text: string) => click(`button:not([aria-disabled=true])::-p-text(${text})`)
    await page.goto(link)
    await page.locator('input').fill('Ana')
    await press('Join')
    await press('+ Bot')
    await click('::-p-text(Tortoise)')
    await page.waitForFunction(() => !document.querySelector('dialog'))
    await press('Start the game')

    const watcher = await guest(link)
    for (let played = -1; ;) {
      const { game, room } = await watcher.until(
        (state) =>
          state.game && state.game.step > played && (state.game.over || state.game.turn === 0),
      )
      if (!game || !room || game.over) break
      const { type, hold } = plainMove(room.rules, game)
      // The dice have landed once there is a keep to make, or the only one is made.
      const landed = '[aria-label^="Keep all"], [data-control=roll][aria-disabled=false]:not(.next)'
      if (hold.length > 0) await page.waitForSelector(landed)
      for (const at of hold) {
        const die = `[aria-label="Die ${at + 1}: ${game.dice[at]}"]`
        await page.waitForSelector(die)
        if (await page.$(`${die}[aria-pressed=false]`)) await click(die)
      }
      await click(`[data-control=${type}][aria-disabled=false]`)
      played = game.step
    }

    const { game, room } = watcher.state
    await page.waitForSelector('[aria-label=Standings]')
    const heading = await page.$eval('h1', (element) => element.textContent)
    expect(heading).toBe(`${room?.seats[game?.winner ?? -1]?.name.replace(' (bot)', '')} wins`)
    expect(faults).toEqual([])
  } finally {
    await firefox.close()
  }
})

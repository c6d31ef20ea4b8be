// A newcomer's first game against the computer, played through the page. No throw or turn is skipped.
import { join } from 'node:path'
import type { Browser } from '@playwright/test'
import { seededDice, startApp } from '../../apps/server/test/support/app.ts'
import { readConfig } from '../../apps/server/src/lib/config.ts'
import { HOST } from '../../e2e/support/browsers.ts'
import { seedRandomness } from '../../e2e/support/seed.ts'
import { figure, row } from '../server/report.ts'
import { launch, SCREEN } from './phone.ts'

const GAMES = Number(process.env.GAMES ?? 15)
const AT_ONCE = 2
const TARGET = 45
/** Taps on the way to the table. */
const WAY_IN = [/^Play the computer/, /^Play Squirrel/]

/** The newcomer thinks for no time at all, so all the time that the game takes is waiting. */
async function playGame(browser: Browser, seed: number) {
  const env = { BOT_PACE_MS: String(readConfig({}).BOT_PACE_MS) }
  const app = await startApp({ dice: seededDice(seed), env })
  const context = await browser.newContext({ ...SCREEN, locale: 'en' })
  await context.addInitScript(seedRandomness, seed)
  await context.addInitScript({ path: join(import.meta.dirname, 'newcomer.js') })
  const page = await context.newPage()
  await page.goto(`http://${HOST}:${app.port}/`)
  for (const name of WAY_IN) {
    const control = page.getByRole('link', { name }).or(page.getByRole('button', { name }))
    await control.waitFor()
    await page.locator('[data-settling]').last().waitFor({ state: 'detached' })
    await control.tap()
  }
  await page.locator('[data-dice-area]').waitFor()

  let [taps, waitedMs] = [WAY_IN.length, 0]
  for (; ; taps++) {
    const since = performance.now()
    const spot = await page.evaluate<[number, number] | null>('nextTap()')
    waitedMs += performance.now() - since
    if (!spot) break
    await page.touchscreen.tap(...spot)
  }
  await context.close()
  await app.close()
  return { taps, seconds: waitedMs / 1000 }
}

export async function firstGame(): Promise<void> {
  const browser = await launch()
  const seeds = Array.from({ length: GAMES }, (_, at) => at + 1)
  const games: { taps: number; seconds: number }[] = []
  async function playOn(): Promise<void> {
    for (let seed; (seed = seeds.shift());) games.push(await playGame(browser, seed))
  }
  await Promise.all(Array.from({ length: AT_ONCE }, playOn))
  await browser.close()

  for (const [measure, what] of [
    ['taps', 'Taps in a first game against the computer'],
    ['seconds', 'Seconds of waiting in it'],
  ] as const) {
    const values = games.map((game) => game[measure]).sort((a, b) => a - b)
    const [least = NaN, median = NaN, most = NaN] = [0, GAMES >> 1, -1].map((at) => values.at(at))
    const result = `${figure(median)} (${figure(least)} to ${figure(most)})`
    row(`${what}, median of ${GAMES}`, result, `< ${TARGET}`, median < TARGET)
  }
}

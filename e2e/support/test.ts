import { test as base, expect, type BrowserContextOptions } from '@playwright/test'
import { connect, createRoom, parseRoomLink, type Connection } from '@tenk/client'
import type { RulesChoice } from '@tenk/rules'
import { startApp, type TestApp, type TestOptions } from '../../apps/server/test/support/app.ts'
import { HOST } from './browsers.ts'
import { Device } from './device.ts'
import { seedRandomness } from './seed.ts'

export { loadedDice, seededDice, TestClock } from '../../apps/server/test/support/app.ts'
export { expect }

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }
export const DESKTOP = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false }
export const TV = { ...DESKTOP, viewport: { width: 1920, height: 1080 } }

export const addressOf = (port: number) => `http://${HOST}:${port}/`
/** Only the browser knows the name that pages are opened under. */
export const direct = (url: string) => url.replace(HOST, '127.0.0.1')

/** Makes a room, and gives its link. */
export async function newTable(url: string, rules?: RulesChoice): Promise<string> {
  const made = await createRoom(direct(url), { rules })
  if (!made.ok) throw new Error(made.message)
  return `${url}r/${made.value.code}`
}

/**
 * Runs in the page. Other parts then load when they are first needed. The question is still fetched
 * ahead, since its button often has the same name as the one that asks it.
 */
function fetchLittleAhead(): void {
  const { fetch } = window
  window.fetch = async (url, init) => {
    const response = await fetch(url, init)
    if (!/\/assets\/[^/]+\.json$/.test(String(url))) return response
    const parts: string[][] = await response.json()
    return new Response(JSON.stringify(parts.filter(([file]) => file?.startsWith('Confirm-'))))
  }
}

interface Fixtures {
  /** Costs each page over a hundred requests, so it is on only for the tests that need it. */
  fetchesAhead: boolean
  /** The real app. Its `url` is a plain-HTTP origin that is not localhost. */
  serve: (options?: TestOptions) => Promise<TestApp>
  /** A browser of its own: a phone, unless `options` say otherwise. */
  device: (options?: BrowserContextOptions) => Promise<Device>
  /** A device without a browser. Given a name, it sits down. Given a token, it is that player. */
  guest: (link: string, name?: string, token?: string) => Promise<Connection>
  /** A game under way between Ana, who is host and moves first, and Jonas. */
  duel: (
    options?: TestOptions & { rules?: RulesChoice; screen?: BrowserContextOptions },
  ) => Promise<{ app: TestApp; link: string; ana: Device; jonas: Device }>
}

export const test = base.extend<Fixtures>({
  fetchesAhead: [false, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  serve: async ({}, use) => {
    const apps: TestApp[] = []
    await use(async (options) => {
      const app = await startApp(options)
      apps.push(app)
      return { ...app, url: addressOf(app.port) }
    })
    for (const app of apps) await app.close()
  },

  // Every test also fails on a script error, a breach of the CSP, or a request to another host.
  device: async ({ browser, fetchesAhead }, use) => {
    const faults: string[] = []
    let count = 0
    await use(async (options) => {
      const settings = { ...PHONE, locale: 'en-GB', reducedMotion: 'reduce' as const, ...options }
      const context = await browser.newContext(settings)
      await context.addInitScript(seedRandomness, ++count)
      // Tests read which parts were fetched from a list that by default ends at 250.
      if (fetchesAhead) await context.addInitScript('performance.setResourceTimingBufferSize(5000)')
      else await context.addInitScript(fetchLittleAhead)
      context.on('weberror', (fault) => faults.push(fault.error().stack ?? 'A script failed.'))
      context.on('console', (line) => {
        if (line.text().includes('Content Security Policy')) faults.push(line.text())
      })
      context.on('request', (request) => {
        if (![HOST, 'localhost'].includes(new URL(request.url()).hostname)) {
          faults.push(`Asked for ${request.url()}`)
        }
      })
      return new Device(await context.newPage(), settings.hasTouch)
    })
    for (const context of browser.contexts()) await context.close()
    expect(faults).toEqual([])
  },

  // eslint-disable-next-line no-empty-pattern -- as above
  guest: async ({}, use) => {
    const guests: Connection[] = []
    await use(async (link, name, token) => {
      const place = parseRoomLink(direct(link))
      if (!place) throw new Error(`${link} is no room's link.`)
      const guest = connect({ ...place, token })
      guests.push(guest)
      await guest.until(({ status }) => status === 'online')
      if (name !== undefined) expect(await guest.send({ type: 'sit', name })).toEqual({ ok: true })
      return guest
    })
    for (const guest of guests) guest.close()
  },

  duel: async ({ serve, device }, use) => {
    await use(async ({ rules, screen, ...options } = {}) => {
      const app = await serve(options)
      const link = await newTable(app.url, rules)
      const [ana, jonas] = [await device(screen), await device()]
      await ana.join(link, 'Ana')
      await jonas.join(link, 'Jonas')
      await ana.start()
      await expect(jonas.heading('Ana’s turn')).toBeVisible()
      return { app, link, ana, jonas }
    })
  },
})

import { join } from 'node:path'
import { chromium, type Browser, type BrowserContext, type Page } from '@playwright/test'
import { findBrowser, HOST } from '../../e2e/support/browsers.ts'
import { slowLine, type Line } from './slow-line.ts'

export const SCREEN = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }
const CPU_SLOWDOWN = 4

export const launch = () =>
  chromium.launch({
    executablePath: findBrowser('CHROMIUM'),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'],
  })

/** An open page. Its times are in milliseconds since it was opened. */
export class OpenPage {
  constructor(readonly page: Page) {}

  whenShown(label: string): Promise<number> {
    return this.page.evaluate(`whenShown(${JSON.stringify(label)})`)
  }

  async press(label: string): Promise<number> {
    await this.whenShown(label)
    return this.page.evaluate(`press(${JSON.stringify(label)})`)
  }
}

/** A slow phone on a slow line, which has never seen the game. */
export class Phone {
  private constructor(
    private readonly context: BrowserContext,
    private readonly line: Line,
    private readonly host: string,
  ) {}

  /** On `localhost` a page may have a service worker, as it may over HTTPS. */
  static async near(url: string, browser: Browser, locale: string, host = HOST): Promise<Phone> {
    const context = await browser.newContext({ ...SCREEN, locale })
    await context.addInitScript({ path: join(import.meta.dirname, 'in-page.js') })
    return new Phone(context, await slowLine(Number(new URL(url).port)), host)
  }

  /** Of an earlier visit, only the browser's cache and storage are left. */
  async open(path: string): Promise<OpenPage> {
    for (const page of this.context.pages()) await page.close()
    this.line.hangUp()
    const page = await this.context.newPage()
    const tools = await this.context.newCDPSession(page)
    await tools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN })
    await page.goto(`http://${this.host}:${this.line.port}/${path}`, { waitUntil: 'commit' })
    return new OpenPage(page)
  }

  async close(): Promise<void> {
    await this.context.close()
    this.line.hangUp()
    this.line.close()
  }
}

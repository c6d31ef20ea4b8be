// Playwright drives only its own build of WebKit. The system's WebKitGTK speaks W3C WebDriver.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { expect } from '@playwright/test'
import { tempFolder } from '../../apps/server/test/support/app.ts'
import { freePort } from '../../apps/server/test/support/process.ts'
import { accepts, program, Service } from '../../apps/server/test/support/services.ts'

/** The key under which WebDriver gives an element's id. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf'
const PATIENCE = { timeout: 60_000, intervals: [50] }

async function call<T>(method: string, url: string, body?: object): Promise<T> {
  const signal = AbortSignal.timeout(PATIENCE.timeout)
  const response = await fetch(url, { method, body: body && JSON.stringify(body), signal })
  const { value } = (await response.json()) as { value: T }
  if (!response.ok) throw new Error(`WebDriver refused ${url}: ${JSON.stringify(value)}`)
  return value
}

/** A WebKit window. A selector is CSS, or XPath if it starts with a slash. */
export class WebKitPage {
  constructor(private readonly session: string) {}

  private post<T>(path: string, body: object = {}): Promise<T> {
    return call<T>('POST', `${this.session}/${path}`, body)
  }

  private async findAll(value: string): Promise<string[]> {
    const using = value.startsWith('/') ? 'xpath' : 'css selector'
    const found = await this.post<Record<typeof ELEMENT, string>[]>('elements', { using, value })
    return found.map((element) => element[ELEMENT])
  }

  /** Tries until it works, as the element may be missing, covered or replaced meanwhile. */
  private async withElement(selector: string, act: (id: string) => unknown): Promise<void> {
    await expect(async () => {
      const [id] = await this.findAll(selector)
      if (!id) throw new Error(`Nothing matches ${selector}`)
      await act(id)
    }).toPass(PATIENCE)
  }

  goto(url: string): Promise<void> {
    return this.post('url', { url })
  }

  evaluate<T>(script: () => T): Promise<T> {
    return this.post('execute/sync', { script: `return (${String(script)})()`, args: [] })
  }

  async has(selector: string): Promise<boolean> {
    return (await this.findAll(selector)).length > 0
  }

  waitFor(selector: string): Promise<void> {
    return this.withElement(selector, () => undefined)
  }

  click(selector: string): Promise<void> {
    return this.withElement(selector, async (id) => {
      // A control that has only just appeared ignores taps.
      if (await this.has('[data-settling]')) throw new Error('The screen is still settling.')
      await this.post(`element/${id}/click`)
    })
  }

  type(selector: string, text: string): Promise<void> {
    return this.withElement(selector, (id) => this.post(`element/${id}/value`, { text }))
  }
}

/** Runs `use` with a new browser, on a display and with a home folder of its own. */
export async function withWebKit(use: (page: WebKitPage) => Promise<void>): Promise<void> {
  const [xvfb, webDriver] = [program('Xvfb'), program('WebKitWebDriver')]
  const [port, home] = [await freePort(), tempFolder()]
  const screen = ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp']
  const display = spawn(xvfb, screen, { stdio: ['ignore', 'pipe', 'ignore'] })
  let driver: Service | undefined
  try {
    const [number] = (await once(display.stdout, 'data')) as [Buffer]
    const DISPLAY = `:${parseInt(number.toString())}`
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      LANG: 'C.UTF-8',
      DISPLAY,
      LIBGL_ALWAYS_SOFTWARE: '1',
    }
    const command = [webDriver, '--host=127.0.0.1', `--port=${port}`]
    driver = await new Service(command, () => accepts(port), { env }).start()
    const sessions = `http://127.0.0.1:${port}/session`
    const { sessionId } = await call<{ sessionId: string }>('POST', sessions, { capabilities: {} })
    const session = `${sessions}/${sessionId}`
    try {
      await call('POST', `${session}/window/rect`, { width: 450, height: 850 })
      await use(new WebKitPage(session))
    } finally {
      await call('DELETE', session)
    }
  } finally {
    await driver?.stop('SIGTERM')
    display.kill()
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }
}

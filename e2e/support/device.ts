import { setTimeout as delay } from 'node:timers/promises'
import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Locator, type Page } from '@playwright/test'

/** A page's clock can only be stopped at a time that is still to come. */
const PAUSE_AHEAD_MS = 10_000

/** One person's browser, with the parts of the game as they would name them. */
export class Device {
  constructor(
    readonly page: Page,
    private readonly touch: boolean,
  ) {}

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true })
  }

  heading(name: string | RegExp): Locator {
    return this.page.getByRole('heading', { name, exact: true })
  }

  get sheet(): Locator {
    return this.page.getByRole('dialog').last()
  }

  get dice(): Locator {
    return this.page.getByRole('group', { name: 'Dice', exact: true }).getByRole('button')
  }

  /** `place` counts from 1, as the keys do. */
  die(place: number): Locator {
    return this.dice.nth(place - 1)
  }

  get held(): Locator {
    return this.dice.and(this.page.getByRole('button', { pressed: true }))
  }

  /** The dice in the tray. */
  get waiting(): Locator {
    return this.dice.and(this.button(/, (kept|waiting)$/))
  }

  get roll(): Locator {
    return this.button(/^Roll/)
  }

  get bank(): Locator {
    return this.button(/^Bank/)
  }

  /** The points of this turn. A TenK table has three figures. */
  get figures(): Locator {
    return this.page.getByRole('main').getByRole('definition')
  }

  /** What a screen reader has been told, oldest first. */
  get said(): Locator {
    return this.page.getByRole('log', { name: 'Announcements' }).getByRole('paragraph')
  }

  rows(list: 'Players' | 'Scores' | 'Standings'): Locator {
    return this.page.getByRole('list', { name: list, exact: true }).getByRole('listitem')
  }

  async token(): Promise<string> {
    return JSON.parse((await this.page.evaluate(() => localStorage.getItem('tenk.token'))) ?? '')
  }

  async press(target: Locator | string | RegExp, options = {}): Promise<void> {
    const named = typeof target === 'string' || target instanceof RegExp
    const control = named ? this.button(target) : target
    await this.ready(control)
    await control[this.touch ? 'tap' : 'click'](options)
  }

  /** Waits until a control takes taps: no sheet covers it, and it has not only just appeared. */
  async ready(control: Locator): Promise<void> {
    const takesTaps = () =>
      control.evaluate((element) => {
        const covered = !element.closest('dialog') && document.querySelector('dialog[open]')
        return element.isConnected && !covered && !element.closest('[data-settling]')
      })
    await expect.poll(takesTaps, { intervals: [25], message: `${control} takes taps` }).toBe(true)
  }

  /** Waits until nothing on the page has only just appeared. */
  async settled(): Promise<void> {
    const settling = this.page.locator('[data-settling]')
    await expect.poll(() => settling.count(), { intervals: [25] }).toBe(0)
  }

  /** Two taps or clicks on one spot, whatever is there by the time of the second. */
  async doubleTap(target: Locator | string | RegExp, gapMs = 200): Promise<void> {
    const named = typeof target === 'string' || target instanceof RegExp
    const control = named ? this.button(target) : target
    await this.ready(control)
    await control.scrollIntoViewIfNeeded()
    const box = await control.boundingBox()
    if (!box) throw new Error(`${control} is not on screen.`)
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2]
    const { touchscreen, mouse } = this.page
    const tap = async (clickCount: number) => {
      if (this.touch) await touchscreen.tap(x, y)
      else await Promise.all([mouse.down({ clickCount }), mouse.up({ clickCount })])
    }
    if (!this.touch) await mouse.move(x, y)
    // The second does not wait for the first to be handled, or a busy machine would stretch the gap.
    await Promise.all([tap(1), delay(gapMs).then(() => tap(2))])
    await this.settled()
  }

  /** Presses a button of the sheet that is open. */
  choose(name: string | RegExp): Promise<void> {
    return this.press(this.sheet.getByRole('button', { name, exact: true }))
  }

  async menu(...path: (string | RegExp)[]): Promise<void> {
    await this.press('Menu')
    for (const name of path) await this.choose(name)
  }

  /** Keeps these dice. One tap takes a whole set, and a throw's only keep is already made. */
  async hold(...places: number[]): Promise<void> {
    for (const place of places) {
      const die = this.die(place)
      await expect(die).toBeEnabled()
      if ((await die.getAttribute('aria-pressed')) === 'false') await this.press(die)
    }
  }

  /** Keeps all that score, unless that is the only keep and so is already made. */
  async keepAll(): Promise<void> {
    const button = this.button('Keep all that score')
    const isMade = this.held.and(this.page.locator('[aria-disabled=false]'))
    await expect(button.or(isMade).first()).toBeVisible()
    if (await button.isVisible()) await this.press(button)
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) {
      if (key === 'Enter' || key === 'Space') await this.settled()
      await this.page.keyboard.press(key)
    }
  }

  /** Runs `look` with the page's timers stopped, so that what shows for a moment cannot be missed. */
  async paused(look: () => Promise<void>): Promise<void> {
    const { clock } = this.page
    await clock.install()
    await clock.pauseAt(Date.now() + PAUSE_AHEAD_MS)
    await look()
    await clock.resume()
  }

  /** Sets the browser's text size, as its settings do. It lasts through reloads. */
  async enlargeText(percent = 200): Promise<void> {
    const browser = await this.page.context().newCDPSession(this.page)
    await browser.send('Page.setFontSizes', { fontSizes: { standard: (16 * percent) / 100 } })
  }

  /** Starts a table from the home page, and gives its link. */
  async startTable(url: string, name: string): Promise<string> {
    await this.page.goto(url)
    await this.playWithFriends(name)
    await expect(this.button(/^Start the game/)).toBeVisible()
    return this.page.url()
  }

  /** The home page's first button. */
  get friends(): Locator {
    return this.button(/^Play with friends/)
  }

  /** Presses that button, and gives `name` if the device has none yet. */
  async playWithFriends(name = ''): Promise<void> {
    await this.ready(this.friends)
    const hasName = await this.button(/^Who is playing\? (?!You$)/).isVisible()
    await this.press(this.friends)
    if (hasName) return
    await this.sheet.getByLabel('Your name').fill(name)
    await this.choose('Start a table')
  }

  /** Types another name on the home page of a device that has one. */
  async sayWho(name: string): Promise<void> {
    await this.press(/^Who is playing\?/)
    await this.sheet.getByLabel('Your name').fill(name)
    await this.choose('Done')
  }

  /** Starts a game from the home page, against the rival that the ladder suggests. */
  async playComputer(url?: string): Promise<void> {
    if (url) await this.page.goto(url)
    await this.press(this.page.getByRole('link', { name: /^Play the computer/ }))
    await this.press(/^Play (Mouse|Bull|Squirrel|Fox|Tortoise|Owl)/)
    await expect(this.dice.first()).toBeVisible()
  }

  async join(link: string, name: string): Promise<void> {
    await this.page.goto(link)
    await this.page.getByLabel('Your name').fill(name)
    await this.press('Join')
    await expect(this.heading(/^(Invite|You’re in)$/)).toBeVisible()
  }

  async addHere(name: string): Promise<void> {
    await this.press('+ On this device')
    await this.sheet.getByLabel('Name').fill(name)
    await this.choose('Add')
    await expect(this.sheet).toBeHidden()
  }

  async start(): Promise<void> {
    await this.press(/^Start the game/)
    await expect(this.dice.first()).toBeVisible()
  }

  /** Axe finds nothing against WCAG 2.2 AA or its own best practices. */
  async expectAccessible(): Promise<void> {
    // Until a page is scrolled to its end, the map and its main button may lie over half of a row.
    await this.page.evaluate(() => scrollTo(0, document.body.scrollHeight))
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice']
    const axe = new AxeBuilder({ page: this.page }).setLegacyMode().withTags(tags)
    const { violations } = await axe.analyze()
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    expect(found).toEqual([])
  }
}

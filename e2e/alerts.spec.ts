import { secure, pushKeyOf, test } from './support/alerts.ts'
import { findBrowser } from './support/browsers.ts'
import type { Device } from './support/device.ts'
import { expect, loadedDice, newTable } from './support/test.ts'

const BUST = [2, 3, 4, 6, 6]
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1'
const IN_APP =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 Instagram 334.0'

test.use({
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, executablePath: findBrowser('FULL_CHROMIUM') }),
})

const leave = (device: Device) => device.page.goto('about:blank')

test('two players who are never connected together are each brought back by an alert', async ({
  serve,
  device,
  guest,
  pushService,
  phone,
}) => {
  const dice = loadedDice([BUST, BUST, [1, 1, 1, 1, 1]])
  const app = await serve({ dice, env: { PUSH_HOSTS: pushService.host } })
  const root = secure(app.url)
  const [ana, jonas] = [await device(), await device()]
  const [anas, jonass] = [await phone(ana, root), await phone(jonas, root)]
  const link = await ana.startTable(root, 'Ana')
  const watcher = await guest(link.replace('localhost', '127.0.0.1'))
  let mostAtOnce = 0
  const present = () => watcher.state.room?.seats.filter((seat) => seat.present).length ?? 0
  watcher.subscribe(() => (mostAtOnce = Math.max(mostAtOnce, present())))
  async function close(player: Device) {
    await leave(player)
    await expect.poll(present).toBe(0)
  }
  async function acceptAlerts(player: Device) {
    await player.press('Alert me')
    await expect(player.said.last()).toContainText('Alerts are on')
    await close(player)
  }

  await ana.press('Over days')
  await expect(ana.button('Alert me')).toBeVisible()
  await acceptAlerts(ana)
  await jonas.join(link, 'Jonas')
  await acceptAlerts(jonas)
  await anas.receive()
  expect(await anas.shown()).toEqual(['Jonas has joined: Against Jonas · You can start the game'])
  await ana.page.goto(root)
  await ana.press(ana.page.getByRole('link', { name: /Jonas has joined Ready to start/ }))
  await ana.start()
  await ana.press(ana.roll)
  await jonass.receive()
  await close(ana)

  expect(await jonass.shown()).toEqual(['Your turn: Against Ana · Ana went bust'])
  await jonass.tap()
  await jonas.press(jonas.roll)
  await anas.receive()
  await close(jonas)

  await anas.tap()
  await ana.press(ana.roll)
  await jonass.receive()
  await close(ana)

  expect(await jonass.shown()).toEqual(['Ana wins: Against Ana'])
  await jonass.tap()
  await expect(jonas.heading(/Ana wins/)).toBeVisible()
  expect(mostAtOnce).toBe(1)
})

test('a tapped alert opens its table in the tab that has moved on, or in an app that opens without it', async ({
  serve,
  device,
  pushService,
  phone,
}) => {
  const app = await serve({ env: { PUSH_HOSTS: pushService.host } })
  const root = secure(app.url)
  const ana = await device()
  const anas = await phone(ana, root)
  const { page } = ana
  const first = await ana.startTable(root, 'Ana')
  await ana.press('Over days')
  await ana.press('Alert me')
  await expect(ana.said.last()).toContainText('Alerts are on')
  async function tapAlertOf(link: string) {
    await anas.push({ title: 'Your turn', path: link.slice(root.length) })
    return anas.tapInPlace()
  }

  // The page tells the server of its alerts as it begins to listen to the worker.
  await Promise.all([page.waitForResponse(`${root}api/me/alerts`), page.goto(first)])
  await ana.press(page.getByRole('link', { name: /home page/ }))
  await ana.playWithFriends()
  await expect(ana.button(/^Start the game/)).toBeVisible()
  const second = page.url()
  expect(await tapAlertOf(first)).toBe('tab')
  await expect(page).toHaveURL(first)

  await leave(ana)
  expect(await tapAlertOf(second)).toBe('window')
  await page.goto(root)
  await expect(page).toHaveURL(second)
  await Promise.all([page.waitForResponse(`${root}api/me/alerts`), page.goto(root)])
  await expect(ana.friends).toBeVisible()
})

test('under a sub-path, alerts follow the switches, the language and a changed subscription', async ({
  serve,
  device,
  plainProxy,
  pushService,
  phone,
}) => {
  const app = await serve({ env: { PUSH_HOSTS: pushService.host } })
  const root = secure(await plainProxy(app.port))
  const ana = await device()
  const anas = await phone(ana, root)
  const { page } = ana
  await ana.startTable(root, 'Ana')
  await page.goto(`${root}me/settings`)
  await ana.press('Turn alerts on')
  const club = page.getByRole('switch', { name: 'A table or night in my club' })
  await ana.press(club)
  await ana.press('Send a test')
  await expect(page.getByRole('status').filter({ hasText: 'Sent.' })).toBeVisible()
  await anas.receive()
  await ana.expectAccessible()

  await page.evaluate(() => localStorage.setItem('tenk.language', '"de"'))
  const synced = page.waitForResponse(`${root}api/me/alerts`)
  await page.reload()
  await synced
  await expect(page.getByRole('switch', { name: 'Im Club wird gespielt' })).not.toBeChecked()
  await ana.press('Test senden')
  await anas.receive()
  expect(await anas.shown()).toEqual([expect.stringContaining('Benachrichtigungen kommen an')])

  const renewed = pushService.subscribe(await pushKeyOf(root))
  await anas.change(renewed)
  renewed.replies.push(410)
  await ana.press('Test senden')
  await expect(page.getByText(/auf diesem Gerät abgelaufen/)).toBeVisible()
  expect(renewed.attempts).toHaveLength(1)
  await ana.press('Einschalten')
  await ana.press('Ausschalten')
  await expect(ana.button('Einschalten')).toBeVisible()
})

test('where alerts cannot work, the offer says what to do', async ({ serve, device }) => {
  const app = await serve()
  const cases = [
    { url: app.url, says: 'the address begins with https' },
    { url: secure(app.url), says: 'Add to Home Screen', options: { userAgent: IPHONE } },
    { url: secure(app.url), says: 'inside another app', options: { userAgent: IN_APP } },
    // With no permission listed, the browser refuses when it is asked.
    { url: secure(app.url), says: 'Alerts are blocked', options: { permissions: [] } },
  ]
  for (const { url, says, options } of cases) {
    const ana = await device(options)
    await ana.join((await newTable(app.url)).replace(app.url, url), 'Ana')
    await ana.press('Over days')
    await ana.press(/^(Show me how|Alert me)$/)
    await expect(ana.sheet).toContainText(says)
    await ana.expectAccessible()
    await ana.choose('Close')
    await ana.press('Not now')
    await expect(ana.button('Not now')).toBeHidden()
  }
})

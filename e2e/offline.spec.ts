import { request } from '@tenk/client'
import { applyMove, newGame, viewOfGame, type Running } from '@tenk/rules'
import type { KeptGame } from '../apps/web/src/screens/local/kept-game.ts'
import { secure } from './support/alerts.ts'
import { Device } from './support/device.ts'
import { expectCopy, test } from './support/network.ts'
import { byPointer, expectDice, plainMove } from './support/play.ts'
import { direct, expect, loadedDice } from './support/test.ts'

const OWN_DICE = 'This device throws the dice, so the game counts for nothing.'

/** The game that a device has stored, played through the rules. */
async function storedGame({ page }: Device) {
  const text = await page.evaluate(() => localStorage.getItem('tenk.local'))
  const kept = JSON.parse(text ?? '') as KeptGame
  const { rules, players, starter } = kept
  let now: Running = { game: newGame(players.length, starter), step: 1, last: null }
  for (const { action, thrown } of kept.moves) {
    const played = applyMove(rules, now, action, 'person', () => thrown)
    if (typeof played === 'string') throw new Error(`A stored move is refused: ${played}`)
    now = { game: played.game, step: played.move.step, last: played.move }
  }
  const game = viewOfGame({ ...kept, seats: [] }, now)
  return { ...kept, game, isBotsTurn: !game.over && players[game.turn]?.bot !== null }
}

/** Makes up to `count` of the people's moves, and waits for the bots'. */
async function play(device: Device, count = Infinity) {
  for (;;) {
    await expect.poll(async () => (await storedGame(device)).isBotsTurn).toBe(false)
    const stored = await storedGame(device)
    const { game, rules } = stored
    if (game.over) return stored
    await expectDice(device, game, stored)
    if (count-- === 0) return stored
    await byPointer(device, plainMove(rules, game), game.step)
    await expect.poll(async () => (await storedGame(device)).game.step).toBeGreaterThan(game.step)
  }
}

test('with the network off, a whole game is played against the Owl, through a reload', async ({
  serve,
  line,
  device,
}) => {
  const app = await serve({ dice: loadedDice([[1, 2, 3, 4, 6, 6]]) })
  const way = await line(app.port)
  const root = secure(way.url)
  const ana = await device()
  const { page } = ana
  await page.addInitScript(() =>
    localStorage.setItem('tenk.aloneRules', '{"preset":"tavern","target":1500}'),
  )
  await page.goto(root)
  await expectCopy(ana, root)

  way.cut()
  await page.context().setOffline(true)
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')
  await page.goto(root)
  await ana.press(page.getByRole('link', { name: /^Play the computer/ }))
  await ana.press(/^Owl/)
  const solver = page.waitForEvent('worker', (worker) => worker.url().includes('solve'))
  await ana.press(/^Play Owl/)
  await expect(page).toHaveURL(`${root}local`)
  await expect(ana.said.filter({ hasText: OWN_DICE })).toHaveCount(1)
  await expect(page.getByRole('banner')).toContainText('Offline game')
  await solver

  const { moves } = await play(ana, 2)
  await page.reload()
  expect((await play(ana, 0)).moves).toEqual(moves)
  await ana.expectAccessible()
  await page.goto(root)
  await ana.press(page.getByRole('link', { name: /^Game on this device/ }))

  await ana.menu('Instant')
  await ana.keys('Escape')
  const ended = await play(ana)
  expect(ended.game.scores[ended.game.winner ?? -1]).toBeGreaterThanOrEqual(1500)
  await expect(page.getByRole('main')).toContainText('It counts for nothing.')
  await ana.expectAccessible()

  way.mend()
  await page.context().setOffline(false)
  await ana.press('Rematch')
  await expect(page).toHaveURL(/\/r\/\w{6}$/)
  await expect(ana.rows('Scores')).toHaveText([/You/, /Owl/])
  await ana.press(ana.roll)
  await expect(ana.die(6)).toHaveAccessibleName(/^Die 6: 6/)
  const games = await request(direct(app.url), 'GET /api/me/games', { token: await ana.token() })
  expect(games).toMatchObject({ ok: true, value: { games: [] } })
})

test('on a dead line one phone goes round under house rules, until the server is back', async ({
  serve,
  line,
  device,
}) => {
  const app = await serve({ dice: loadedDice([[5, 2, 3, 4, 4]]) })
  const way = await line(app.port)
  const root = secure(way.url)
  const phone = await device()
  const { page } = phone
  const house = { preset: 'classic', target: 1000, opening: 0, finalRound: true, bustPenalty: 500 }
  await page.addInitScript((rules) => {
    localStorage.setItem('tenk.rules', rules)
    localStorage.setItem('tenk.name', '"Ana"')
  }, JSON.stringify(house))
  await page.goto(root)
  await expectCopy(phone, root)

  // The browser goes on saying that it is online.
  way.blackOut()
  await page.goto(root)
  await phone.playWithFriends()
  await page.getByLabel('Player 2', { exact: true }).fill('Jonas')
  await phone.press('Add a player')
  await page.getByLabel('Player 3', { exact: true }).fill('Mei')
  await phone.expectAccessible()
  await phone.press('Start the game')
  await expect(phone.rows('Scores')).toHaveText([/Ana/, /Jonas/, /Mei/])
  expect((await play(phone, 1)).rules).toMatchObject({ target: 1000, bustPenalty: 500 })

  const tab = new Device(await page.context().newPage(), true)
  await tab.page.goto(`${root}local`)
  const { game, ...table } = await play(tab, 2)
  await tab.page.close()
  await expectDice(phone, game, table)

  // A game under way is finished with its own dice.
  way.cut()
  way.mend()
  await play(phone)
  await phone.press('Score sheet')
  await expect(phone.sheet.getByRole('columnheader', { name: /Mei/ })).toBeVisible()
  await phone.keys('Escape')

  await phone.press('Rematch')
  await expect(page).toHaveURL(/\/r\/\w{6}$/)
  await expect(phone.rows('Scores')).toHaveText([/Jonas/, /Mei/, /Ana/])
  await phone.press(phone.roll)
  await expect(phone.die(1)).toHaveAccessibleName(/^Die 1: 5/)
  await page.goto(root)
  await expect(page.getByRole('link', { name: /^Play the computer/ })).toBeVisible()
  await expect(page.getByRole('link', { name: /^Game on this device/ })).toBeHidden()
})

test('a server that refuses has been reached, so no game is begun without it', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const phone = await device()
  const { page } = phone
  const busy = { code: 'unavailable', message: 'The database is away.' }
  await page.route('**/api/**', (route) => route.fulfill({ status: 503, json: busy }))
  await page.goto(app.url)
  await phone.playWithFriends('Ana')
  await expect(page.getByRole('alert').first()).toBeVisible()
  await expect(page).toHaveURL(app.url)
})

test('a start whose answer was lost leaves no second game on the home page', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
  const ana = await device()
  const { page } = ana
  let isDead = false
  await page.route('**/api/**', (route) => (isDead ? route.abort() : route.continue()))
  await page.routeWebSocket(/socket\.io/, (near) => {
    const far = near.connectToServer()
    near.onMessage((message) => {
      if (!isDead) far.send(message)
      isDead ||= String(message).includes('"challenge"')
    })
    far.onMessage((message) => isDead || near.send(message))
  })
  await page.goto(`${url}computer`)
  await ana.press('Play Squirrel')
  await expect(page).toHaveURL(`${url}local`)
  const token = await ana.token()
  const home = () => request(direct(url), 'GET /api/me', { token })
  await expect.poll(home).toMatchObject({ value: { tables: [{ phase: 'playing' }] } })

  isDead = false
  await page.goto(url)
  await expect.poll(home).toMatchObject({ value: { tables: [], putAway: [{}] } })
})

import { ask, playTurn, send } from './support/tables.ts'
import { expect, loadedDice, newTable, test, TestClock, TV } from './support/test.ts'

const MINUTE_MS = 60_000
const DAY_MS = 24 * 60 * MINUTE_MS
const BUST = [2, 3, 4, 6, 6]

test('the host stays the host behind a child, and hears why nobody would play', async ({
  serve,
  device,
  guest,
}) => {
  const ana = await device()
  const link = await ana.startTable((await serve()).url, 'Ana')
  await ana.press(/^Ana/)
  await ana.choose('Sit the next game out')
  await expect(ana.page.getByText('Everyone is sitting out, so no game can start.')).toBeVisible()
  await expect(ana.button(/^Start the game/)).toBeHidden()
  await ana.press('Play again')

  await ana.addHere('Finn')
  await ana.press(/^Finn/)
  await ana.choose('Play earlier')
  await ana.choose('Close')
  await expect(ana.rows('Players')).toHaveText([/Finn\s*here/, /Ana\s*host/])
  const jonas = await guest(link, 'Jonas')
  await ana.press('Chat')
  await ana.sheet.getByLabel('Message').fill('Ready?')
  await ana.choose('Send')
  expect((await jonas.until(({ chat }) => chat.length)).chat).toMatchObject([{ name: 'Ana' }])
})

test('only a move whose throw the coach has spoken on says that it was advised', async ({
  serve,
  device,
  guest,
}) => {
  const { url } = await serve({
    dice: loadedDice([
      [5, 5, 5, 2, 3],
      [5, 5, 5, 2, 3],
      [1, 2],
    ]),
  })
  const ana = await device()
  /** A move that is sent again counts once. */
  const moves = new Set<string>()
  const note = (sent: string) => {
    const move = /\{[^{}]*"type":"(?:roll|bank)"[^{}]*\}/.exec(sent)?.[0]
    if (move) moves.add(move)
  }
  ana.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => note(`${payload}`)))
  const link = await newTable(url, { preset: 'tenk', target: 2000, opening: 0 })
  await ana.join(link, 'Ana')
  await ana.start()
  await ana.press(ana.roll)
  await ana.keepAll()
  for (const control of [ana.bank, ana.roll]) await ana.press(control)

  await ana.press('Coach')
  await expect(ana.sheet.getByText('Best', { exact: true })).toBeVisible()
  await ana.choose('Close')
  // Neither a change of players nor a reload makes it another throw.
  const mei = await guest(link)
  await send(mei, { type: 'reserve', name: 'Mei' })
  await ana.press('Deal in')
  await expect(ana.rows('Scores')).toHaveCount(2)
  await ana.page.reload()
  await ana.keepAll()
  await ana.press(ana.roll)
  await expect(ana.waiting).not.toHaveCount(0)
  await ana.keepAll()
  await ana.press(ana.roll)
  const advised = () => [...moves].map((move) => move.includes('"advised":true'))
  await expect.poll(advised).toEqual([false, false, false, true, false])
})

test('an acting host is offered only what keeps play going, and the owner needs no seat', async ({
  serve,
  device,
  guest,
}) => {
  const clock = new TestClock()
  const { url } = await serve({ clock })
  const [ana, jonas] = [await device(), await device()]
  const link = await ana.startTable(url, 'Ana')
  await jonas.join(link, 'Jonas')
  const mei = await guest(link, 'Mei')
  await send(mei, { type: 'chat', text: 'Hello' })
  const tab = await guest(link, undefined, await ana.token())
  await send(tab, { type: 'chat', text: 'Back soon' }, { type: 'configure', locked: true })
  await expect(jonas.button(/^Invite someone/)).toBeHidden()
  await expect(jonas.button('+ On this device')).toBeHidden()
  await expect(ana.button('+ On this device')).toBeVisible()

  tab.close()
  await ana.page.goto('about:blank')
  await expect(jonas.rows('Players').first()).toContainText('away')
  clock.advance(2 * MINUTE_MS)
  await expect(jonas.rows('Players')).toHaveText([/Ana\s*owner/, /Jonas\s*acting host/, /Mei/])
  await expect(jonas.button('Unlock')).toBeHidden()
  await jonas.press(/^Ana/)
  await expect(jonas.button('Sit the next game out')).toBeVisible()
  await expect(jonas.button('Remove')).toBeHidden()
  await jonas.choose('Close')
  await jonas.press(/^Mei/)
  await expect(jonas.button('Remove')).toBeVisible()
  await jonas.choose('Close')
  await jonas.press(/^Chat/)
  await expect(jonas.button(/^Delete what/)).toHaveAccessibleName(/Mei/)
  await jonas.choose('Close')
  await jonas.menu('Table settings')
  await expect(jonas.sheet).toContainText('Only the table’s owner can name it, or choose who can')
  await expect(jonas.sheet.getByRole('switch', { name: 'Coach' })).toBeEnabled()
  await expect(jonas.heading('Who can join')).toHaveCount(0)
  await expect(jonas.sheet.getByLabel('Table name')).toBeHidden()
  await jonas.choose('Close')

  await ana.page.goto(link)
  await ana.menu('Quit')
  await expect(ana.heading('Quit as Ana?')).toBeVisible()
  await ana.choose('Quit')
  await expect(jonas.rows('Players')).toHaveCount(2)
  await jonas.start()
  const watcher = await device()
  await watcher.page.goto(link)
  await expect(watcher.page.getByText('You are watching. The host has locked')).toBeVisible()
  await expect(watcher.button('Take a seat')).toBeHidden()
  await ana.menu('Table settings', /^Anyone with the code/)
  await expect(watcher.button('Take a seat')).toBeVisible()
})

test('a missed turn brings the players the offer of a stand-in, whose win is nobody’s', async ({
  serve,
  device,
  guest,
}) => {
  const clock = new TestClock()
  const { url } = await serve({ clock, dice: loadedDice([BUST, BUST, [1, 1, 1, 1, 2]]) })
  const link = await newTable(url, { target: 1000, finalRound: false })
  const [jonas, mei, tv] = [await device(), await device(), await device(TV)]
  const ana = await guest(link, 'Ana')
  await jonas.join(link, 'Jonas')
  await send(ana, { type: 'configure', clockSeconds: 15 }, { type: 'start' })
  await mei.page.goto(link)
  await mei.press('Take a seat')
  await mei.choose('Join')
  await expect(mei.page.getByText('You are in the next game.')).toBeVisible()
  await tv.page.goto(`${link}/tv`)

  clock.advance(15_000)
  await expect(jonas.page.getByRole('alert')).toContainText('Ana missed a turn.')
  await expect(mei.heading('Jonas’s turn')).toBeVisible()
  await expect(mei.button('Let a bot stand in')).toBeHidden()
  await jonas.press('Let a bot stand in')
  await expect(jonas.page.getByRole('alert')).toBeHidden()
  await jonas.press(jonas.roll)
  for (const each of [jonas, tv]) {
    await expect(each.page.getByText('so this is nobody’s win')).toBeVisible()
    await expect(each.heading('A bot came first')).toBeVisible()
    await expect(each.rows('Standings')).toHaveText([/Ana\s*was away/, /Jonas\s*0/])
  }
  await jonas.press('Score sheet')
  await expect(jonas.sheet.getByRole('columnheader').nth(1)).toHaveText(/Ana\s*was away/)
  await expect(jonas.sheet).not.toContainText('1 win')
})

test('a slow game offers a stand-in after a week, and says on which day it would end', async ({
  serve,
  device,
  guest,
}) => {
  const clock = new TestClock()
  const { url } = await serve({ clock, dice: loadedDice([BUST, BUST, BUST, BUST]) })
  const link = await newTable(url)
  const ana = await guest(link, 'Ana')
  const jonas = await device()
  await jonas.page.clock.setFixedTime('2030-03-01T12:00')
  await jonas.join(link, 'Jonas')
  await send(ana, { type: 'configure', pace: 'slow', turnHours: null }, { type: 'start' })
  await expect(jonas.heading('Ana’s turn')).toBeVisible()
  clock.advance(7 * DAY_MS)
  await expect(jonas.button('Let a bot stand in')).toBeVisible()
  await expect(jonas.page.getByText(/ends on \d+ \w+ if nobody plays/)).toBeVisible()

  await playTurn(ana)
  await send(ana, { type: 'configure', turnHours: 24 })
  await jonas.page.goto(`${link}/tv`)
  clock.advance(DAY_MS)
  await ana.until(({ game }) => game?.turn === 0)
  ana.close()
  await expect(jonas.heading('Ana’s turn')).toBeVisible()
  clock.advance(DAY_MS)
  await expect(jonas.page.getByText('resting, ends on 31 Mar')).toBeVisible()
})

test('a club’s table takes a guest by its link, and a TV by its own', async ({ serve, device }) => {
  const { url } = await serve()
  const [ana, mei] = [await device(), await device()]
  const bare = await ana.startTable(url, 'Ana')
  const code = bare.slice(-6)
  await ask(url, await ana.token(), 'clubs', { name: 'The Family', table: code })
  const invitation = await ana.page.getByText(/#key=/).innerText()
  await expect(ana.page.getByRole('main').getByText(code, { exact: true })).toBeHidden()
  await ana.menu()
  await expect(ana.sheet.getByRole('link', { name: 'Club' })).toBeVisible()
  const tvLink = await ana.sheet.getByRole('link', { name: 'TV view' }).getAttribute('href')

  await mei.page.goto(`${bare}/tv`)
  await expect(mei.page.getByText('A TV needs its whole link.')).toBeVisible()
  await mei.page.goto(url + tvLink)
  await expect(mei.page.getByText('Scan to join')).toBeVisible()
  await mei.page.goto(bare)
  await expect(mei.page.getByText('Its code is not enough.')).toBeVisible()
  await mei.join(invitation, 'Mei')
  await expect(ana.rows('Players')).toHaveCount(2)
})

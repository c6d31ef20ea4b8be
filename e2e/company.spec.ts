import { newToken } from '@tenk/client'
import type { Profile } from '@tenk/protocol'
import { test } from './support/network.ts'
import { ask, playTurn, send } from './support/tables.ts'
import { DESKTOP, expect, loadedDice, newTable, TestClock } from './support/test.ts'

test.use({ fetchesAhead: true })

test('chat stays text, survives a reload, has a limit, and can be muted', async ({ duel }) => {
  const { ana, jonas } = await duel()
  const say = async (text: string) => {
    await ana.page.getByLabel('Message').fill(text)
    await ana.choose('Send')
  }
  await ana.press('Chat')
  await say('<img src=x> good luck')
  await expect(jonas.said.last()).toHaveText('Ana: <img src=x> good luck')
  await say('x'.repeat(281))
  await expect(ana.sheet.getByRole('alert')).toHaveText('A message can have up to 280 characters.')

  await jonas.page.reload()
  await expect(jonas.button('Chat, 1 unread')).toBeVisible()
  expect(await jonas.said.allTextContents(), 'old news').not.toContain('Ana: <img src=x> good luck')
  await jonas.press('Chat, 1 unread')
  await expect(jonas.sheet.getByRole('listitem')).toHaveText(['Ana <img src=x> good luck'])
  await jonas.choose('Close')
  await jonas.menu()
  await jonas.press(jonas.sheet.getByRole('switch', { name: 'Show chat' }))
  await jonas.choose('Close')
  await say('Anyone there?')
  await ana.choose('Close')
  await ana.press(ana.roll)
  await expect(jonas.said.last()).toContainText('Ana throws')
  await expect(jonas.page.getByText('Anyone there?')).toHaveCount(0)
  await jonas.press('Chat')
  await expect(jonas.sheet).toContainText('Chat is muted on this device.')
})

test('a half-typed message outlasts its sheet and the game', async ({ duel }) => {
  const { ana, jonas } = await duel({ screen: DESKTOP })
  await jonas.press('Chat')
  await jonas.page.getByLabel('Message').fill('Good l')
  await jonas.choose('Close')
  await ana.page.getByRole('textbox', { name: 'Message' }).fill('Well pl')
  await jonas.menu('Quit')
  await expect(jonas.heading('Quit as Jonas?')).toBeVisible()
  await jonas.choose('Quit')
  await expect(ana.rows('Standings')).toHaveCount(2)
  await expect(ana.heading('No winner')).toBeVisible()
  for (const [device, typed] of [
    [ana, 'Well pl'],
    [jonas, 'Good l'],
  ] as const) {
    await device.press('Chat, with a draft')
    await expect(device.sheet.getByLabel('Message')).toHaveValue(typed)
  }
})

test('offline, a message and a button show that they wait, and each is sent once', async ({
  serve,
  device,
  guest,
  line,
}) => {
  const app = await serve()
  const way = await line(app.port)
  const ana = await device()
  const link = await ana.startTable(way.url, 'Ana')
  const jonas = await guest(link.replace(way.url, app.url), 'Jonas')
  await ana.press('Chat')
  await expect(ana.sheet.getByLabel('Message')).toBeVisible()
  way.cut()
  await ana.sheet.getByLabel('Message').fill('In a tunnel')
  await ana.choose('Send')
  await expect(ana.sheet.getByRole('listitem')).toHaveText(['Ana In a tunnel sending…'])
  await ana.choose('Close')
  for (let tries = 0; tries < 2; tries++) {
    await ana.press('+ Bot')
    await ana.choose(/^Squirrel/)
    await expect(ana.button(/^Squirrel/)).toHaveAttribute('aria-busy', 'true')
    await ana.choose('Close')
  }

  await ana.press('Chat')
  await ana.sheet.getByLabel('Message').fill('Out again')
  await ana.choose('Send')
  way.mend()
  await expect(ana.sheet.getByRole('listitem')).toHaveText(['Ana In a tunnel', 'Ana Out again'])
  const { room } = await jonas.until(({ chat }) => chat.length === 2)
  expect(room?.seats.map(({ name }) => name)).toEqual(['Ana', 'Jonas', 'Squirrel (bot)'])
})

test('a shared phone and a watcher chat and react under the right name', async ({
  serve,
  device,
}) => {
  const link = await newTable((await serve({ dice: loadedDice([[2, 3, 4, 6, 6]]) })).url)
  const [phone, mei] = [await device(), await device()]
  await phone.join(link, 'Ana')
  await phone.addHere('Jonas')
  await phone.start()
  await phone.press(phone.roll)
  await expect(phone.heading('Your turn, Jonas')).toBeVisible()
  await mei.page.goto(link)
  for (const each of [phone, mei]) await each.press('Chat')
  const say = async (from: typeof mei, text: string) => {
    await from.sheet.getByLabel('Message').fill(text)
    await from.choose('Send')
    await expect(mei.sheet.getByRole('listitem').last()).toHaveText(new RegExp(`${text}$`))
  }
  await say(phone, 'My go')
  await phone.sheet.getByLabel('From').selectOption('Ana')
  await say(phone, 'Bad luck')
  await mei.sheet.getByLabel('From').fill('Mei')
  await say(mei, 'Hello')
  await expect(phone.sheet.getByRole('listitem')).toHaveText([
    'Jonas My go',
    'Ana Bad luck',
    'Mei (watching) Hello',
  ])
  await mei.expectAccessible()

  await phone.sheet.getByLabel('From').selectOption('Jonas')
  await phone.paused(async () => {
    await mei.choose('Applaud')
    await phone.choose('Laugh')
    await expect(phone.page.getByText(/👏\s*Mei \(watching\)/)).toBeVisible()
    await expect(phone.page.getByText(/😂\s*Jonas/)).toBeVisible()
  })

  // The watcher is one of her device's people from now on, and her line goes when she does.
  await mei.choose('Close')
  await mei.press('Take a seat')
  await expect(mei.sheet.getByLabel('Your name')).toHaveValue('Mei')
  const [url, token] = [new URL('..', link).href, await mei.token()]
  const { main } = await ask<Profile>(url, token, 'me/profile')
  await ask(url, token, `me/people/${main}/erase`, {})
  await expect(phone.sheet.getByRole('listitem')).toHaveText(['Jonas My go', 'Ana Bad luck'])
})

test('an erased name leaves the news on a page that is open', async ({ serve, device, guest }) => {
  const { url } = await serve({ dice: loadedDice([[2, 3, 4, 6, 6]]) })
  const [link, ana, token] = [await newTable(url), await device(DESKTOP), newToken()]
  const jonas = await guest(link, 'Jonas', token)
  await ana.join(link, 'Ana')
  await ana.addHere('Mei')
  await send(jonas, { type: 'start' })
  await expect(ana.page.getByText('At the table')).toBeVisible()
  await playTurn(jonas)
  const news = ana.page.getByRole('listitem').filter({ hasText: 'went bust' })
  await expect(news).toHaveText(['Jonas went bust'])

  const { main } = await ask<Profile>(url, token, 'me/profile')
  await ask(url, token, `me/people/${main}/erase`, {})
  await expect(news).toHaveText(['Player 1 went bust'])
})

test('a reaction takes one tap, and can be muted', async ({ duel }) => {
  const { ana, jonas } = await duel()
  await ana.paused(async () => {
    await jonas.press('Wish luck')
    await expect(ana.page.getByRole('status').getByText(/🍀\s*Jonas/)).toBeVisible()

    await ana.menu()
    await ana.press(ana.sheet.getByRole('switch', { name: 'Show reactions' }))
    await jonas.press('Applaud')
    await jonas.press('Chat')
    await jonas.page.getByLabel('Message').fill('Well played')
    await jonas.choose('Send')
    await expect(ana.said.last()).toHaveText('Jonas: Well played')
    await expect(ana.page.getByText('👏')).toHaveCount(0)
  })
})

test('the score sheet follows each turn, and wins add up over rematches', async ({
  duel,
  device,
}) => {
  const dice = loadedDice([
    [6, 6, 6, 2, 3],
    [2, 3, 4, 6, 6],
    [6, 6, 6, 2, 3],
  ])
  const { link, ana, jonas } = await duel({ rules: { preset: 'tenk', target: 1200 }, dice })
  const mei = await device()
  await mei.page.goto(link)
  await mei.menu('Score sheet')
  await expect(mei.sheet).toContainText('No turn has been played yet.')

  for (const [first, second] of [
    [ana, jonas],
    [jonas, ana],
  ] as const) {
    await first.press(first.roll)
    await first.hold(1)
    await first.press(first.bank)
    await second.press(second.roll)
    await first.press(first.roll)
    await first.hold(1)
    await expect(first.bank).toContainText('to 1,200 and win')
    await first.press(first.bank)
    await expect(first.page.getByText('1,200 in 2 turns')).toBeVisible()
    if (first === ana) await ana.press(/^Rematch/)
  }
  await expect(mei.sheet.getByRole('row')).toHaveText([
    /Turn\s*Ana\s*Jonas/,
    /1\s*bust\s*\+600 600/,
    /2\s*\+600 1,200/,
    /Total\s*0\s*1 win\s*1,200\s*1 win/,
  ])

  await mei.choose('Close')
  await mei.press('Sit for the next game')
  await mei.choose('Join')
  await expect(mei.page.getByText('Waiting for Ana to start')).toBeVisible()
  await ana.press(/^Rematch/)
  await expect(mei.rows('Scores')).toHaveCount(3)
})

test('a bot shows its hold before it moves', async ({ serve, device }) => {
  const clock = new TestClock()
  const dice = loadedDice([
    [2, 3, 4, 6, 6],
    [1, 1, 1, 2, 3],
  ])
  const app = await serve({ clock, dice, env: { BOT_PACE_MS: '1000' } })
  const ana = await device()
  await ana.startTable(app.url, 'Ana')
  await ana.press('+ Bot')
  await ana.choose(/^Owl/)
  await ana.start()
  await ana.press(ana.roll)
  await expect(ana.heading(/’s turn$/)).toBeVisible()
  clock.advance(2000)
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1')
  clock.advance(500)
  await expect(ana.held).toHaveCount(3)
})

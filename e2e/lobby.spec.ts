import { test } from './support/network.ts'
import { expect, newTable, TV } from './support/test.ts'

test('a double tap in a sheet does one thing, and the host can go back to the lobby', async ({
  serve,
  device,
}) => {
  const [ana, tv] = [await device(), await device(TV)]
  const link = await ana.startTable((await serve()).url, 'Ana')
  await tv.page.goto(`${link}/tv`)
  await ana.press('+ Bot')
  await ana.doubleTap(/^Owl/)
  await ana.press('+ On this device')
  await ana.doubleTap('Add')
  await expect(tv.rows('Players')).toHaveText([/Ana/, /Owl/, /Player 3/])
  await ana.start()

  await ana.menu('Players', /^Owl/)
  await ana.doubleTap('Remove')
  await ana.doubleTap('No')
  await ana.choose('Close')
  await ana.menu('Players', /^Ana/)
  await ana.doubleTap('Quit')
  await expect(ana.heading('Quit as Ana?')).toBeVisible()
  await ana.doubleTap('No')
  await ana.choose('Close')
  await expect(ana.heading('Your turn, Ana')).toBeVisible()
  await expect(ana.die(1)).toHaveAccessibleName(/not thrown yet/)
  await expect(ana.rows('Scores').filter({ hasText: 'left' })).toHaveCount(0)

  await ana.menu('End the game')
  await expect(ana.heading('End the game?')).toBeVisible()
  await ana.doubleTap(ana.sheet.getByRole('button', { name: 'End the game' }))
  await expect(ana.sheet).toBeHidden()
  await ana.press('Back to the lobby')
  await expect(tv.page.getByText('Scan to join')).toBeVisible()
  await expect(tv.rows('Players')).toHaveCount(3)
  await ana.page.reload()
  await ana.press(ana.page.getByRole('link', { name: 'Review the last game' }))
  await expect(ana.page).toHaveURL(/\/g\//)
  await ana.page.goBack()
  await ana.start()
})

test('a guest is in, sees the host’s game and a head start, and has no settings', async ({
  serve,
  device,
}) => {
  const [ana, finn] = [await device(), await device()]
  await finn.join(await ana.startTable((await serve()).url, 'Ana'), 'Finn')
  await expect(finn.heading('You’re in')).toBeVisible()
  await expect(ana.button(/^Classic/)).toHaveAttribute('aria-pressed', 'true')
  await ana.press(/^Quick/)
  await expect(finn.button(/^Quick/)).toContainText('to 4,000 · about 3 min')

  await ana.press(/^Finn/)
  await ana.sheet.getByLabel('Head start').selectOption('800')
  await ana.expectAccessible()
  await ana.choose('Close')
  await expect(finn.rows('Players').last()).toContainText('head start of 800')
  await finn.expectAccessible()
  await finn.menu()
  await expect(finn.sheet.getByRole('button', { name: 'Rules' })).toBeVisible()
  await expect(finn.button('Table settings')).toBeHidden()
  await expect(finn.sheet.locator(':disabled')).toHaveCount(0)
  await finn.choose('Close')

  await finn.press(/^Try a practice turn/)
  await finn.choose(/^Roll/)
  await expect(finn.dice).toHaveCount(6)
  await ana.start()
  await expect(finn.sheet).toBeHidden()
  await expect(finn.rows('Scores').last()).toContainText('800')
})

test('the host sets the bots’ speed during a game', async ({ serve, device, guest }) => {
  const ana = await device()
  const link = await ana.startTable((await serve()).url, 'Ana')
  await ana.press('+ Bot')
  await ana.choose(/^Mouse/)
  await ana.start()
  await ana.menu()
  await expect(ana.button('Brisk')).toHaveAttribute('aria-pressed', 'true')
  await ana.choose('Relaxed')
  await (await guest(link)).until(({ room }) => room?.botSpeed === 'relaxed')
})

test('a locked table stops inviting, and its host can sit again', async ({
  serve,
  device,
  guest,
}) => {
  const [ana, tv] = [await device(), await device(TV)]
  const link = await ana.startTable((await serve()).url, 'Ana')
  await guest(link, 'Jonas')
  await tv.page.goto(`${link}/tv`)
  await ana.menu('Table settings', /^Nobody new/)
  await ana.choose('Close')
  for (const { page } of [ana, tv]) {
    await expect(page.getByText('This table is locked')).toBeVisible()
    await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeHidden()
  }
  await ana.press('Unlock')
  await expect(tv.page.getByText('Scan to join')).toBeVisible()

  await ana.menu('Table settings', /^Nobody new/)
  await ana.choose('Close')
  await ana.menu('Quit')
  await expect(ana.heading('Quit as Ana?')).toBeVisible()
  await ana.choose('Quit')
  await expect(tv.rows('Players')).toHaveText([/Jonas/])
  await expect(ana.page.getByRole('alert')).toBeHidden()
  await ana.press('Join')
  await expect(tv.rows('Players')).toHaveText([/Jonas/, /Ana/])
})

test('made-up names are in each reader’s language, and the host can rename a bot', async ({
  serve,
  device,
  guest,
}) => {
  const [ana, jonas] = [await device(), await device({ locale: 'de' })]
  const link = await ana.startTable((await serve()).url, 'Ana')
  await guest(link, '')
  await ana.press('+ Bot')
  await ana.choose(/^Tortoise/)
  await jonas.page.goto(link)
  const players = jonas.page.getByRole('list', { name: 'Spieler' }).getByRole('listitem')
  await expect(players).toHaveText([/Ana/, /Spieler 2/, /Schildkröte\s*Bot\s*$/])
  await ana.press(/^Tortoise/)
  await ana.sheet.getByLabel('Name').fill('Rex')
  await ana.choose('Rename')
  await expect(players.last()).toHaveText(/Rex\s*Schildkröte/)
})

test('only someone who shares a localhost link is warned of it', async ({ serve, device }) => {
  const app = await serve({ machine: { inContainer: true, interfaces: () => ({}) } })
  const [ana, jonas] = [await device(), await device()]
  await jonas.join(await ana.startTable(`http://localhost:${app.port}/`, 'Ana'), 'Jonas')
  await expect(ana.page.getByText('works only on this computer')).toBeVisible()
  await jonas.press(/^Invite someone/)
  await expect(jonas.button('Copy link')).toBeVisible()
  await expect(jonas.page.getByText('works only on this computer')).toBeHidden()
  await jonas.press('Copy link')
  await expect(jonas.page.getByText('works only on this computer')).toBeVisible()
})

test('someone who joins just as the game starts has a seat in the next', async ({
  serve,
  device,
  guest,
  line,
}) => {
  const app = await serve()
  const link = await newTable(app.url)
  const [host, way, mei] = [await guest(link, 'Ana'), await line(app.port), await device()]
  await mei.page.goto(link.replace(app.url, way.url))
  await mei.page.getByLabel('Your name').fill('Mei')
  way.cut()
  await mei.press('Join')
  expect(await host.send({ type: 'start' })).toEqual({ ok: true })
  way.mend()
  await expect(mei.page.getByText('You are in the next game.')).toBeVisible()
})

test('two seats on one device cannot be one person’s', async ({ serve, device }) => {
  const tablet = await device()
  await tablet.startTable((await serve()).url, 'Tom')
  const refusal = tablet.said.filter({ hasText: 'One of your people has this name already.' })
  await tablet.press('+ On this device')
  await tablet.sheet.getByLabel('Name').fill('tom ')
  await tablet.choose('Add')
  await expect(refusal).toHaveCount(1)
  await tablet.sheet.getByLabel('Name').fill('Tommy')
  await tablet.choose('Add')

  await tablet.press(tablet.rows('Players').getByRole('button', { name: /^Tommy/ }))
  await tablet.sheet.getByLabel('Name').fill('Tom')
  await tablet.choose('Rename')
  await expect(refusal).toHaveCount(1)
  await tablet.choose('Close')
  await expect(tablet.rows('Players')).toHaveText([/Tom(?!my)/, /Tommy/])
})

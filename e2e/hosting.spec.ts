import { PRESETS, type RuleSet } from '@tenk/rules'
import { expect, loadedDice, newTable, test, TV } from './support/test.ts'

test('the host edits every rule, all see what differs, and the device remembers', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve()
  const [ana, jonas] = [await device(), await device()]
  const link = await ana.startTable(app.url, 'Ana')
  await jonas.join(link, 'Jonas')
  await expect(jonas.button('Change the rules')).toBeHidden()

  await ana.press('Change the rules')
  await ana.choose('Make your own')
  await expect(ana.sheet.getByRole('textbox', { name: 'Three pairs' })).toBeHidden()
  for (const name of ['6', '300', 'More: Smallest bank', 'Less: Straight']) await ana.choose(name)
  await ana.press(ana.sheet.getByLabel('Extra dice add nothing'))
  for (const toggle of await ana.sheet.getByRole('switch').all()) await ana.press(toggle)
  const typed = {
    'Score to win': '5k',
    'Points to get on the board': '350',
    'Full house bonus': '',
    'Long straight': '3.000',
    'Three pairs': '750',
    'Two triples': '2,500',
    'Four and a pair': '1 500',
  }
  for (const [name, value] of Object.entries(typed)) {
    await ana.sheet.getByRole('textbox', { name }).fill(value)
  }
  await ana.choose('Use these rules')

  const differences = jonas.page.getByRole('list', { name: 'House rules' }).getByRole('listitem')
  await expect(differences).toHaveCount(Object.keys(PRESETS.classic).length)
  await expect(differences).toContainText(['Score to win: 5,000 (Classic: 10,000)'])
  const wanted: RuleSet = {
    dice: 6,
    target: 5000,
    opening: 350,
    stopBelowOpening: false,
    minimumBank: 50,
    tripleOnes: 300,
    extraOfAKind: 'flat',
    fiveOfAKindWins: false,
    straight: 750,
    fullHouseBonus: 0,
    longStraight: 3000,
    threePairs: 750,
    twoTriples: 2500,
    fourAndPair: 1500,
    mustRollHotDice: true,
    finalRound: true,
  }
  expect((await guest(link)).state.room?.rules).toEqual(wanted)
  expect((await guest(await ana.startTable(app.url, 'Ana'))).state.room?.rules).toEqual(wanted)
})

test('the editor changes no number unannounced, and loses no edit', async ({ serve, device }) => {
  const ana = await device()
  const link = await ana.startTable((await serve()).url, 'Ana')
  await ana.press('Change the rules')
  await ana.choose('Make your own')
  const target = ana.sheet.getByRole('textbox', { name: 'Score to win' })
  const smallest = ana.sheet.getByRole('textbox', { name: 'Smallest bank' })
  await expect(target).toHaveAccessibleDescription('1,000 to 20,000')

  await target.fill('25000')
  await ana.page.goBack()
  await ana.choose('No')
  await smallest.fill('35')
  await ana.choose('Use these rules')
  await expect(ana.sheet.getByRole('alert')).toHaveText([
    'It must be from 1,000 to 20,000.',
    'Points go in steps of 50.',
  ])
  await expect(target).toBeFocused()
  await expect(target).toHaveValue('25000')
  await ana.expectAccessible()
  await ana.choose('Use 50')
  await target.fill('lots')
  await expect(ana.sheet.getByRole('alert')).toContainText('That is not a number of points.')
  await target.fill('2,5k')

  await ana.settled()
  await ana.page.touchscreen.tap(180, 5)
  await ana.choose('No')
  await ana.doubleTap('Use these rules')
  await expect(ana.page.getByRole('list', { name: 'House rules' })).toHaveText(
    /Score to win: 2,500.*Smallest bank: 50/,
  )
  await expect(ana.button(/^Start the game/)).toBeVisible()
  await expect(ana.page).toHaveURL(link)
})

test('house rules that the release remembered stay a choice beside the presets', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const ana = await device()
  await ana.page.goto(app.url)
  await ana.page.evaluate(() =>
    localStorage.setItem('tenk.rules', '{"preset":"tenk","target":3000}'),
  )
  await ana.startTable(app.url, 'Ana')
  const chosen = ana.sheet.getByRole('button', { pressed: true })
  await ana.press('Change the rules')
  await ana.press(chosen)
  await expect(chosen).toHaveText('House rules TenK · Score to win: 3,000')
  await ana.choose(/^TenK/)
  await expect(ana.page.getByText('5 dice · to 10,000')).toBeVisible()

  await ana.startTable(app.url, 'Ana')
  await ana.press('Change the rules')
  await expect(chosen).toContainText(/^TenK/)
  await ana.choose(/^House rules/)
  await expect(ana.page.getByText('5 dice · to 3,000')).toBeVisible()
  await ana.press('Change the rules')
  await ana.choose('Edit')
  await ana.choose('More: Score to win')
  await ana.choose('Use these rules')
  await ana.press('Change the rules')
  await expect(ana.button(/^House rules/)).toHaveText(['House rules TenK · Score to win: 4,000'])
})

test('a double tap in a sheet does one thing, and the host can go back to the lobby', async ({
  serve,
  device,
}) => {
  const [ana, tv] = [await device(), await device(TV)]
  const link = await ana.startTable((await serve()).url, 'Ana')
  await tv.page.goto(`${link}/tv`)
  await ana.press('+ Bot')
  await ana.doubleTap(/^Perfect bot/)
  await ana.press('+ On this device')
  await ana.doubleTap('Add')
  await expect(tv.rows('Players')).toHaveText([/Ana/, /Perfect bot/, /Player 3/])
  await ana.start()

  await ana.menu('Players', /^Perfect bot/)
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
  await ana.doubleTap(
    ana.sheet.getByRole('button', { name: 'End the game' }).and(ana.page.locator('.primary')),
  )
  await ana.press('Back to the lobby')
  await expect(tv.page.getByText('Scan to join')).toBeVisible()
  await expect(tv.rows('Players')).toHaveCount(3)
  await ana.page.reload()
  await ana.press(ana.page.getByRole('link', { name: 'Review the last game' }))
  await expect(ana.page).toHaveURL(/\/g\//)
  await ana.page.goBack()
  await ana.start()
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
  await ana.menu()
  await ana.press(ana.sheet.getByRole('switch', { name: 'Lock the table' }))
  await ana.choose('Close')
  for (const { page } of [ana, tv]) {
    await expect(page.getByText('This table is locked')).toBeVisible()
    await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeHidden()
  }
  await ana.press('Unlock')
  await expect(tv.page.getByText('Scan to join')).toBeVisible()

  await ana.menu()
  await ana.press(ana.sheet.getByRole('switch', { name: 'Lock the table' }))
  await ana.choose('Quit')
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
  await ana.choose(/^Steady bot/)
  await jonas.page.goto(link)
  const players = jonas.page.getByRole('list', { name: 'Spieler' }).getByRole('listitem')
  await expect(players).toHaveText([/Ana/, /Spieler 2/, /Solider Bot\s*$/])
  await ana.press(/^Steady bot/)
  await ana.sheet.getByLabel('Name').fill('Rex')
  await ana.choose('Rename')
  await expect(players.last()).toHaveText(/Rex\s*Solider Bot/)
})

test('only someone who shares a localhost link is warned of it', async ({ serve, device }) => {
  const app = await serve({ machine: { inContainer: true, interfaces: () => ({}) } })
  const [ana, jonas] = [await device(), await device()]
  await jonas.join(await ana.startTable(`http://localhost:${app.port}/`, 'Ana'), 'Jonas')
  await expect(ana.page.getByText('works only on this computer')).toBeVisible()
  await expect(jonas.page.getByText('works only on this computer')).toBeHidden()
  await jonas.press('Copy link')
  await expect(jonas.page.getByText('works only on this computer')).toBeVisible()
})

test('the host adds bots, orders the seats, removes, locks and hands over', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const [ana, jonas, mei] = [await device(), await device(), await device()]
  const link = await ana.startTable(app.url, 'Ana')
  await jonas.join(link, 'Jonas')
  await mei.join(link, 'Mei')
  await ana.press('+ Bot')
  await ana.choose(/^Easy bot/)
  await ana.press(/^Mei/)
  await ana.choose('Play earlier')
  await expect(jonas.rows('Players')).toHaveText([/Ana/, /Mei/, /Jonas/, /Easy bot/])
  await ana.choose('Remove')
  await expect(ana.heading('Remove Mei?')).toBeVisible()
  await ana.choose('Remove')
  await expect(mei.page.getByRole('alert')).toContainText('The host removed you from this table.')
  await mei.page.reload()
  await expect(mei.page.getByRole('alert')).toContainText('The host removed you from this table.')

  await ana.press('Shuffle')
  await expect(jonas.rows('Players')).not.toHaveText([/Ana/, /Jonas/, /Easy bot/])
  await ana.menu()
  await ana.press(ana.sheet.getByRole('switch', { name: 'Lock the table' }))
  await expect(mei.page.getByText('The host has locked this table.')).toBeVisible()
  await ana.choose('Close')

  await jonas.press(/^Jonas/)
  await jonas.sheet.getByLabel('Name').fill('Jo')
  await jonas.choose('Rename')
  await ana.press(/^Jo$/)
  await ana.choose('Make host')
  await expect(jonas.button('Start the game')).toBeVisible()
  await expect(ana.page.getByText('Waiting for Jo to start')).toBeVisible()
})

test('a latecomer watches, is dealt in on 0, and the host ends the game after a yes', async ({
  duel,
  device,
}) => {
  const { link, ana, jonas } = await duel({ dice: loadedDice([[1, 2, 2, 4, 6]]) })
  await ana.press(ana.roll)
  const mei = await device()
  await mei.page.goto(link)
  await expect(mei.die(1)).toHaveAccessibleName('Die 1: 1')
  await mei.press('Take a seat')
  await mei.page.getByLabel('Your name').fill('Mei')
  await mei.choose('Join')
  await expect(mei.page.getByText('You are in the next game.')).toBeVisible()
  await expect(ana.page.getByRole('alert')).toContainText('Mei is waiting to play.')
  await ana.expectAccessible()
  await ana.press('Deal in')
  await expect(mei.rows('Scores')).toHaveText([/Ana/, /Jonas/, /Mei\s*you\s*0/])
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1')

  await jonas.menu()
  await expect(jonas.button('End the game')).toBeHidden()
  await ana.menu('End the game')
  await expect(ana.heading('End the game?')).toBeVisible()
  await ana.choose('End the game')
  await expect(mei.heading('No winner')).toBeVisible()
})

test('removing or quitting with dice on the table passes the turn on', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({
    dice: loadedDice([
      [1, 2, 2, 4, 6],
      [5, 2, 2, 4, 6],
    ]),
  })
  const [ana, jonas] = [await device(), await device()]
  const link = await ana.startTable(app.url, 'Ana')
  await jonas.join(link, 'Jonas')
  await jonas.addHere('Mei')
  await guest(link, 'Sam')
  await ana.start()
  await ana.press(ana.roll)
  await ana.menu('Quit')
  await expect(ana.heading('Quit as Ana?')).toBeVisible()
  await ana.choose('Quit')
  await expect(ana.page.getByText('You are watching.')).toBeVisible()

  await expect(jonas.heading('Your turn, Jonas')).toBeVisible()
  await jonas.menu('Players', /^Sam/, 'Remove')
  await expect(jonas.heading('Remove Sam?')).toBeVisible()
  await jonas.choose('Remove')
  await expect(ana.rows('Scores')).toHaveText([/left/, /Jonas/, /Mei/, /left/])
  await jonas.press(jonas.roll)
  await jonas.menu('Quit', /^Jonas/, 'Quit')
  await expect(jonas.heading('Quit as Jonas?')).toBeVisible()
  await jonas.choose('Quit')
  await expect(ana.rows('Standings').first()).toContainText('Mei')
})

test('a final round outlasts a reload and the removal of the player to move', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({
    dice: loadedDice([
      [1, 1, 1, 2, 3],
      [5, 2, 2, 4, 6],
    ]),
  })
  const link = await newTable(app.url, { target: 1000, finalRound: true })
  const [ana, jonas] = [await device(), await device()]
  await ana.join(link, 'Ana')
  await jonas.join(link, 'Jonas')
  await guest(link, 'Mei')
  await ana.start()
  await ana.press(ana.roll)
  await ana.hold(1, 2, 3)
  await ana.press(ana.bank)
  await jonas.press(jonas.roll)
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 5')

  await jonas.page.reload()
  await expect(jonas.page.getByText('Final round · 1,000 to beat')).toBeVisible()
  await jonas.hold(1)
  await ana.menu('Players', /^Jonas/, 'Remove')
  await expect(ana.heading('Remove Jonas?')).toBeVisible()
  await ana.choose('Remove')
  await expect(jonas.heading('Mei’s turn')).toBeVisible()
  await expect(jonas.figures).toHaveText(['0', '0', '0'])
})

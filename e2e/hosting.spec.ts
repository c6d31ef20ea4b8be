import { expect, loadedDice, newTable, test } from './support/test.ts'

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
  await ana.choose(/^Squirrel/)
  await ana.press(/^Mei/)
  await ana.choose('Play earlier')
  await expect(jonas.rows('Players')).toHaveText([/Ana/, /Mei/, /Jonas/, /Squirrel/])
  await ana.choose('Remove')
  await expect(ana.heading('Remove Mei?')).toBeVisible()
  await ana.choose('Remove')
  await expect(mei.page.getByRole('alert')).toContainText('The host removed you from this table.')
  await mei.page.reload()
  await expect(mei.page.getByRole('alert')).toContainText('The host removed you from this table.')

  await ana.press('Shuffle')
  await expect(jonas.rows('Players')).not.toHaveText([/Ana/, /Jonas/, /Squirrel/])
  await ana.menu('Table settings', /^Nobody new/)
  await expect(mei.page.getByText('The host has locked this table.')).toBeVisible()
  await ana.choose('Close')

  await jonas.press(/^Jonas/)
  await jonas.sheet.getByLabel('Name').fill('Jo')
  await jonas.choose('Rename')
  await jonas.choose('A new name for Jonas')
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
  await expect(jonas.figures).toHaveText(['0'])
})

import { playToEnd, send } from './support/tables.ts'
import { expect, newTable, seededDice, test } from './support/test.ts'

test('a table keeps its name and past games, and someone sits a game out', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({ dice: seededDice(2) })
  const link = await newTable(app.url, { preset: 'classic', target: 1000, opening: 0 })
  const ana = await device()
  await ana.join(link, 'Ana')
  const jonas = await guest(link)
  await send(jonas, { type: 'sit', name: 'Jonas', emoji: '🦊' })
  await expect(ana.rows('Players').last()).toContainText('🦊')
  await ana.menu('Table settings')
  await ana.sheet.getByLabel('Table name').fill('Sunday <b>table')
  await ana.keys('Escape')
  await expect(ana.page.getByRole('banner')).toContainText('Sunday <b>table')

  await ana.start()
  await playToEnd(await guest(link, undefined, await ana.token()), jonas)
  await expect(ana.rows('Standings').filter({ hasText: 'Jonas' })).toContainText('🦊')
  const first = jonas.state.game?.id
  await ana.menu('Players', /^Ana/, 'Sit the next game out')
  await expect(ana.rows('Players').first()).toContainText('sitting out')
  await ana.choose('Close')
  await expect(ana.page.getByRole('alert')).toContainText('Ana sits out')
  await ana.press(/^Rematch/)
  await expect(ana.page.getByText('You are sitting this game out.')).toBeVisible()
  await expect(ana.rows('Scores')).toHaveText([/Jonas/])

  await ana.menu('Past games')
  await ana.press(ana.sheet.getByRole('link'))
  await expect(ana.page).toHaveURL(`${app.url}g/${first}`)
})

test('the host deletes a line, puts a watcher out, and makes the table private', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve()
  const [ana, mei] = [await device(), await device()]
  const link = await ana.startTable(app.url, 'Ana')
  await mei.page.goto(link)
  await mei.page.getByLabel('Your name').fill('Mei')
  await mei.press('Chat')
  await mei.sheet.getByLabel('Message').fill('Boo')
  await mei.choose('Send')
  await ana.press(/^Chat/)
  await ana.choose(/^Delete what Mei/)
  await ana.choose('Delete')
  await expect(mei.sheet).toContainText('Nothing has been said yet.')
  await ana.choose('Close')

  await ana.menu('Players', /^Put out: /)
  await ana.choose('Put out')
  await expect(mei.heading('The host has asked you to leave')).toBeVisible()
  await ana.choose(/^Let in again/)
  await ana.choose('Close')

  const host = await guest(link, undefined, await ana.token())
  await ana.menu('Table settings', /^Only with the link/)
  const key = (await host.until(({ room }) => room?.key)).room?.key
  await ana.expectAccessible()
  await ana.choose('Close')
  await ana.menu()
  const tv = ana.sheet.getByRole('link', { name: 'TV view' })
  await expect(tv).toHaveAttribute('href', new RegExp(`/tv#key=${key}$`))
  await ana.expectAccessible()
  await mei.press('Try again')
  await expect(mei.heading('This table is private')).toBeVisible()
  await mei.expectAccessible()
  await mei.page.goto(`${link}#key=${key}`)
  await expect(mei.button('Join')).toBeVisible()

  await ana.choose('Table settings')
  await ana.choose('Replace the link')
  await expect(ana.heading('Replace the link?')).toBeVisible()
  await ana.choose('Replace the link')
  await expect(mei.page.getByText(/This link has been replaced/)).toBeVisible()
  await ana.choose('Close')
  const invitation = await ana.page.getByText(/#key=/).innerText()
  await mei.join(invitation, 'Mei')
  await expect(ana.rows('Players')).toHaveText([/Ana/, /Mei/])
})

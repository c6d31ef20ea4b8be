import type { Route } from '@playwright/test'
import { newToken } from '@tenk/client'
import type { CreatedClub, Night, NightPage } from '@tenk/protocol'
import { ask, playTurn } from './support/tables.ts'
import { expect, loadedDice, test, TV } from './support/test.ts'

test('a club night takes a newcomer in with one tap, to each round’s table, and to the result', async ({
  serve,
  device,
  guest,
}) => {
  const { url } = await serve({ dice: loadedDice(Array(4).fill([1, 1, 1, 2, 3])) })
  const [ana, mei, tv] = [await device(), await device(), await device(TV)]
  await ana.page.goto(`${url}games`)
  await expect(ana.page.getByText('No game has ended yet.')).toBeVisible()
  const token = await ana.token()
  const { code, invite } = await ask<CreatedClub>(url, token, 'clubs', {
    name: 'The Hall',
  })
  const path = `clubs/${code}/night`

  await ana.page.goto(`${url}night/${code}`)
  await ana.page.getByLabel('Rounds').selectOption('2')
  await ana.expectAccessible()
  await ana.press('Open the night')
  await expect(ana.heading('Check-in is open')).toBeVisible()
  const { tvKey } = await ask<NightPage>(url, token, path)
  await tv.page.goto(`${url}night/${code}/tv#key=${tvKey ?? ''}`)
  await expect(tv.page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()

  const others = { Bo: newToken(), Cy: newToken(), Di: newToken() }
  for (const [name, other] of Object.entries(others)) {
    await ask(url, other, `clubs/${code}/members`, { name, invite })
    await ask(url, other, `${path}/checkin`, {})
  }
  await mei.page.clock.install()
  // What she types stays, though the cookie's answer comes late and the page asks again.
  const cookie = new Promise<Route>(
    (resolve) => void mei.page.route('**/me/cookie', resolve, { times: 1 }),
  )
  await mei.page.goto(`${url}night/${code}#invite=${invite}`)
  await mei.page.getByLabel('Your name').fill('Mei')
  const askedAgain = ['**/night', '**/preview'].map((each) => mei.page.waitForResponse(each))
  await Promise.all([...askedAgain, (await cookie).continue()])
  await expect(mei.page.getByLabel('Your name')).toHaveValue('Mei')
  await mei.press('Join the club')
  await expect(mei.page.getByText(/^You are in\./)).toBeVisible()
  await mei.expectAccessible()

  for (const round of [1, 2]) {
    await ana.press(`Seat round ${round}`)
    await expect(ana.page.getByText('1 table still playing')).toBeVisible()
    const { night } = await ask<NightPage>(url, token, path)
    const link = `${url}r/${night?.tables[0]?.code ?? ''}`
    await expect(mei.page).toHaveURL(link)
    await expect(mei.heading(`Round ${round} · Table 1`)).toBeVisible()
    await expect(tv.heading(`Round ${round} of 2`)).toBeVisible()
    if (round === 1) await Promise.all([ana, tv].map((each) => each.expectAccessible()))
    const tokens = [...Object.values(others), await mei.token()]
    await Promise.all(tokens.map(async (each) => playTurn(await guest(link, undefined, each))))
    // An open sheet keeps her at the table, where the next round finds her all the same.
    if (round === 1) await mei.press('Menu')
    await ana.press('End: Table 1')
    await ana.choose(/^End/)
    // Otherwise her phone returns by itself, after a pause to see the result.
    const back = mei.page.getByRole('main').getByText('To the club night')
    await expect(back.or(mei.heading('Standings')).first()).toBeVisible()
    await mei.page.clock.runFor(10_000)
    const [reader, points] = round === 1 ? [ana, '0.50'] : [mei, '1.00']
    await expect(reader.rows('Standings')).toContainText(Array(4).fill(points))
  }
  for (const each of [ana, mei, tv]) await expect(each.heading('The night is over')).toBeVisible()

  // The result can still be reached while the next night is open, and after it was cancelled.
  await ana.press('Open the night')
  for (const name of ['Check-in is open', 'Earlier nights'])
    await expect(ana.heading(name)).toBeVisible()
  await ana.press('End the night')
  await ana.choose(/^End/)
  await expect(ana.button('Open the night')).toBeVisible()
  await mei.page.goto(`${url}c/${code}`)
  await mei.press(mei.page.getByRole('link', { name: 'Club night' }))
  await expect(mei.heading('Earlier nights')).toBeVisible()
  await expect(tv.page.getByRole('alert')).toContainText('An organiser finds the new one')
})

test('a phone whose people cannot all sit together calls the turn at its other table', async ({
  serve,
  device,
  guest,
}) => {
  const { url } = await serve()
  const [phone, bo] = [await device(), newToken()]
  await phone.page.goto(`${url}games`)
  await expect(phone.page.getByText('No game has ended yet.')).toBeVisible()
  const token = await phone.token()
  const { code, invite } = await ask<CreatedClub>(url, bo, 'clubs', { name: 'The Hall' })
  const path = `clubs/${code}/night`
  await ask(url, bo, path, { rounds: 1, tableSize: 2 })
  for (const [name, member] of Object.entries({ Bo: bo, Mei: token, Li: token, Yu: token })) {
    await ask(url, member, `clubs/${code}/members`, { name, invite })
    await ask(url, member, `${path}/checkin`, {})
  }
  const { tables } = await ask<Night>(url, bo, `${path}/next`, {})
  const [together = '', apart = ''] = tables.map((table) => `${url}r/${table.code}`)
  const rival = await guest(apart, undefined, bo)
  await phone.page.goto(apart)
  const { game, room } = await rival.until((state) => state.game && state)
  if (game && room?.seats[game.turn]?.name === 'Bo') await playTurn(rival)

  await phone.page.goto(together)
  await expect(phone.page.getByRole('banner')).toContainText('Table 1')
  const call = phone.page.getByRole('link', { name: /’s turn at table 2$/ })
  await expect(call).toBeVisible()
  await phone.expectAccessible()
  await phone.press(call)
  await expect(phone.page).toHaveURL(apart)
  await expect(phone.page.getByRole('link', { name: /’s turn at table 1$/ })).toBeVisible()
})

test('the home page does not send someone back to a night’s table that they reached by a link', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
  const mei = await device()
  await mei.page.goto(`${url}games`)
  await expect(mei.page.getByText('No game has ended yet.')).toBeVisible()
  const token = await mei.token()
  const { code, invite } = await ask<CreatedClub>(url, token, 'clubs', { name: 'The Hall' })
  const path = `clubs/${code}/night`
  await ask(url, token, path, { rounds: 1, tableSize: 4 })
  for (const [name, member] of Object.entries({ Mei: token, Bo: newToken(), Cy: newToken() })) {
    await ask(url, member, `clubs/${code}/members`, { name, invite })
    await ask(url, member, `${path}/checkin`, {})
  }
  await ask(url, token, `${path}/next`, {})
  const table = (await ask<NightPage>(url, token, path)).night?.tables[0]?.code ?? ''

  await mei.page.goto(`${url}r/${table}`)
  await expect(mei.button('Menu')).toBeVisible()
  // The part that notes the visit loads after the table.
  await mei.page.waitForFunction(() => localStorage.getItem('tenk.nightTables'))
  await mei.press(mei.page.getByRole('link', { name: /home page/ }))
  await expect(mei.page.getByRole('link', { name: /Club night is on/ })).toBeVisible()
  await mei.settled()
  await expect(mei.page).toHaveURL(url)
})

test('the TV shows all the standings, however many have come', async ({ serve, device }) => {
  const { url } = await serve()
  const [tv, token] = [await device(TV), newToken()]
  const { code, invite } = await ask<CreatedClub>(url, token, 'clubs', { name: 'The Hall' })
  const path = `clubs/${code}/night`
  await ask(url, token, path, { rounds: 1, tableSize: 4 })
  const { tvKey } = await ask<NightPage>(url, token, path)

  // These fill the longest column of their size.
  const fullest = [11, 12, 24, 36, 40, 60]
  for (let people = 1; people <= 60; people++) {
    const member = newToken()
    await ask(url, member, `clubs/${code}/members`, { name: `Player ${people}`, invite })
    await ask(url, member, `${path}/checkin`, {})
    // During a round the heading is at its highest.
    if (people === 2) await ask(url, token, `${path}/next`, {})
    if (!fullest.includes(people)) continue
    await tv.page.goto('about:blank')
    await tv.page.goto(`${url}night/${code}/tv#key=${tvKey ?? ''}`)
    await expect(tv.page.locator('.standings li')).toHaveCount(people)
    await expect(tv.page.locator('.standings')).toBeInViewport({ ratio: 1 })
  }
})

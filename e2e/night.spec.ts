import { newToken } from '@tenk/client'
import type { CreatedClub, NightPage } from '@tenk/protocol'
import { ask } from './support/tables.ts'
import { expect, test, TV } from './support/test.ts'

test('a club night takes a newcomer in with one tap, to each round’s table, and to the result', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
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

  for (const name of ['Bo', 'Cy', 'Di']) {
    const other = newToken()
    await ask(url, other, `clubs/${code}/members`, { name, invite })
    await ask(url, other, `${path}/checkin`, {})
  }
  await mei.page.clock.install()
  await mei.page.goto(`${url}night/${code}#invite=${invite}`)
  await mei.page.getByLabel('Your name').fill('Mei')
  await mei.press('Join the club')
  await expect(mei.page.getByText(/^You are in\./)).toBeVisible()
  await mei.expectAccessible()

  for (const round of [1, 2]) {
    await ana.press(`Seat round ${round}`)
    await expect(ana.page.getByText('1 table still playing')).toBeVisible()
    const { night } = await ask<NightPage>(url, token, path)
    await expect(mei.page).toHaveURL(`${url}r/${night?.tables[0]?.code ?? ''}`)
    await expect(tv.heading(`Round ${round} of 2`)).toBeVisible()
    if (round === 1) await Promise.all([ana, tv].map((each) => each.expectAccessible()))
    await ana.press('End: Table 1')
    await ana.choose(/^End/)
    // Her phone returns by itself, after a pause to see the result.
    const back = mei.page.getByRole('link', { name: /^To the club night/ })
    await expect(back.or(mei.heading('Standings')).first()).toBeVisible()
    await mei.page.clock.runFor(10_000)
    await expect(mei.rows('Standings')).toContainText(Array(4).fill(round === 1 ? '0.50' : '1.00'))
  }
  for (const each of [ana, mei, tv]) await expect(each.heading('The night is over')).toBeVisible()
})

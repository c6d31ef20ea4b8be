import { readFile } from 'node:fs/promises'
import type { Club, CreatedClub, Night, NightPage } from '@tenk/protocol'
import { Caller } from '../apps/server/test/support/clubs.ts'
import type { Device } from './support/device.ts'
import { ask } from './support/tables.ts'
import { direct, expect, test, TV } from './support/test.ts'

const BY_NAME = ['Max', 'Ida', 'Sam', 'Gran', 'Theo', 'Jo', 'Lou']

const tableOn = (within: Pick<Device['page'], 'getByRole'>, number: number) =>
  within
    .getByRole('list', { name: 'Tables' })
    .getByRole('listitem')
    .nth(number - 1)

async function typeResult(who: Device, scores: number[]) {
  for (const [at, score] of scores.entries()) {
    await who.sheet.getByRole('textbox').nth(at).fill(`${score}`)
  }
  await who.choose('Save the result')
  await expect(who.button('Save the result')).toBeHidden()
}

async function bank(who: Device, points: number) {
  await who.page.getByLabel('Points of this turn').fill(`${points}`)
  await who.press(/^Bank \d/)
}

test('nine people with two phones play two rounds with real dice', async ({ serve, device }) => {
  const { url } = await serve()
  const [olive, mei, tv] = [await device(), await device(), await device(TV)]
  await olive.page.goto(`${url}games`)
  await expect(olive.page.getByText('No game has ended yet.')).toBeVisible()
  const token = await olive.token()
  const { code, invite } = await ask<CreatedClub>(url, token, 'clubs', { name: 'The Crown' })
  await ask(url, token, `clubs/${code}/members`, { name: 'Olive', invite })
  const look = () => ask<NightPage>(url, token, `clubs/${code}/night`)

  /** This round's tables, each with its names in order of play. */
  async function seating() {
    const { night } = await look()
    const nameOf = (id: string) => night?.standings.find(({ member }) => member === id)?.name ?? ''
    const tables = night?.tables.map((it) => ({ ...it, names: it.members.map(nameOf) })) ?? []
    expect(tables.map(({ names }) => names.length)).toEqual([3, 3, 3])
    for (const { number, names } of tables) {
      await expect(tableOn(tv.page, number)).toContainText(new RegExp(names.join('.*'), 's'))
    }
    return tables
  }
  const open = (who: Device, number: number) =>
    who.press(tableOn(who.page, number).getByRole('button'))
  async function openPad(who: Device, number: number) {
    await open(who, number)
    await who.press(who.sheet.getByRole('link', { name: /^Keep the score on a pad/ }))
  }

  await olive.page.goto(`${url}night/${code}`)
  await olive.press(/^Announce a night/)
  const day = new Date(Date.now() + 3 * 24 * 3600_000).toISOString().slice(0, 10)
  await olive.sheet.getByLabel('Date and time').fill(`${day}T19:30`)
  await olive.choose('Announce it')
  const download = olive.page.waitForEvent('download')
  await olive.press('Add to my calendar')
  const calendar = await readFile(await (await download).path(), 'utf8')
  expect(calendar).toContain(`DTSTART:${(await look()).nextNight?.replace(/[-:]|\.\d+/g, '')}`)
  expect(calendar).toContain('The Crown')

  await olive.press('Real dice')
  await olive.page.getByLabel('Rounds').selectOption('2')
  await olive.page.getByLabel('People at a table').selectOption('3')
  await olive.expectAccessible()
  await olive.page.evaluate(() => scrollTo(0, 0))
  await expect(olive.button('Open the night')).toBeInViewport({ ratio: 1 })
  await olive.press('Open the night')
  await olive.press('Count me in')
  await olive.press(/^Add someone by name/)
  for (const name of BY_NAME) {
    await olive.sheet.getByLabel('Name').fill(name)
    await olive.choose('Add')
    await expect(olive.sheet.getByLabel('Name')).toHaveValue('')
  }
  await olive.choose('Close')
  await mei.page.goto(`${url}night/${code}#invite=${invite}`)
  await mei.page.getByLabel('Your name').fill('Mei')
  await mei.press('Join the club')
  await expect(olive.heading('Checked in · 9')).toBeVisible()
  await olive.expectAccessible()
  await olive.press('Show it on a TV')
  const view = olive.sheet.getByRole('link', { name: 'Open the TV view' })
  await tv.page.goto(url + (await view.getAttribute('href')))
  await olive.choose('Close')

  await olive.press('Seat round 1')
  await expect(olive.heading('Round 1 of 2')).toBeFocused()
  await expect(tv.heading('Round 1 of 2')).toBeVisible()
  const first = await seating()
  const hers = first.find(({ names }) => names.includes('Mei'))
  const [typed, wrong] = first.filter((table) => table !== hers)
  if (!hers || !typed || !wrong) throw new Error('Mei has no table.')
  await expect(mei.page.getByText(new RegExp(`Mei.?: table ${hers.number}`))).toBeVisible()
  await openPad(mei, hers.number)
  await expect(mei.rows('Scores')).toContainText(hers.names)
  await mei.expectAccessible()
  await mei.press('Points')
  await bank(mei, 1000)
  await bank(mei, 1500)
  await expect(tableOn(olive.page, hers.number)).toContainText(/On a pad.*leads, 1,500/)
  await open(olive, typed.number)
  await olive.expectAccessible()
  await typeResult(olive, [4000, 2000, 1000])
  await expect(tableOn(tv.page, typed.number)).toContainText('Finished')
  await Promise.all([olive, tv].map((each) => each.expectAccessible()))
  await open(olive, wrong.number)
  await typeResult(olive, [400, 2000, 1000])

  // The result cannot get through until the page has been loaded anew.
  await mei.page.route('**/result', (route) => route.abort())
  await mei.press('Bust')
  await bank(mei, 3000)
  await expect(mei.page.getByText('It is sent as soon as there is a connection.')).toBeVisible()
  await mei.page.goto('about:blank')
  await mei.page.unrouteAll()
  await mei.page.goto(`${url}pad/night/${code}/${hers.code}`)
  await expect(mei.page.getByText('The night has the result')).toBeVisible()
  await expect(mei.button('Add to a club')).toBeHidden()

  // An undone win is withdrawn, and the same win is sent again although that answer was lost.
  const hersAtNight = async () => (await look()).night?.tables[hers.number - 1]
  await mei.page.route('**/result', async (route) => {
    await route.fetch({ url: direct(route.request().url()) })
    await route.abort()
  })
  await mei.press(/^Undo/)
  await expect.poll(hersAtNight).toMatchObject({ phase: 'playing', points: [null, null, null] })
  await mei.page.unrouteAll({ behavior: 'wait' })
  await bank(mei, 3000)
  await expect.poll(hersAtNight).toMatchObject({ phase: 'over', points: [1, 0.5, 0] })

  await olive.press('Seat round 2')
  await expect(tv.heading('Round 2 of 2')).toBeVisible()
  const second = await seating()
  await olive.press('Correct a result')
  for (const [{ number }, scores] of [
    [wrong, [4000, 2000, 1000]],
    [hers, [4000, 1500, 1600]],
  ] as const) {
    await olive.press(tableOn(olive.sheet, number).getByRole('button'))
    await typeResult(olive, [...scores])
  }
  await expect(tableOn(olive.sheet, wrong.number)).toContainText(
    new RegExp(`${wrong.names[0]}.? won`),
  )
  await olive.choose('Close')

  // Mei corrects a turn too. Her pad does not overwrite Olive's correction until she says so.
  const hersNow = async () =>
    (await ask<Pick<Night, 'tables'>>(url, token, `clubs/${code}/night/rounds/1`)).tables[
      hers.number - 1
    ]?.scores
  await mei.press('All turns')
  await mei.choose(new RegExp(`^${hers.names[1]}, turn 1`))
  await mei.sheet.getByLabel('Points of this turn').fill('1200')
  for (const button of [/^Bank 1,200/, 'Keep it', 'Close']) await mei.choose(button)
  await expect(mei.page.getByText('Someone has given this table another result')).toBeVisible()
  await mei.expectAccessible()
  expect(await hersNow()).toEqual([4000, 1500, 1600])
  await mei.press('Replace it with this pad’s')
  await expect(mei.page.getByText('The night has the result')).toBeVisible()
  expect(await hersNow()).toEqual([4000, 1200, 0])
  await mei.press(mei.page.getByRole('link', { name: 'Back to the night' }))

  // One phone keeps two tables' pads.
  for (const number of [1, 2]) {
    await openPad(olive, number)
    if (number === 1) await olive.press('Points')
    await bank(olive, 1000 * number)
    await olive.press(olive.page.getByRole('link', { name: `Round 2 · Table ${number}` }))
  }
  await openPad(olive, 1)
  await expect(olive.rows('Scores').first()).toContainText('1,000')
  const [playing] = second
  const gone = playing?.members[playing.names.at(-1) === 'Olive' ? 1 : 2]
  await new Caller(direct(url), 'Olive', token).must(
    'DELETE',
    `clubs/${code}/night/checkin/${gone}`,
  )
  await expect(olive.page.getByText(/has been excused/)).toBeVisible()
  await ask(url, token, `clubs/${code}/night/seats`, { member: gone, table: playing?.code })
  await expect(olive.page.getByText(/has been excused/)).toBeHidden()
  await bank(olive, 4000)
  await olive.press(olive.page.getByRole('link', { name: 'Back to the night' }))
  for (const number of [2, 3]) {
    await open(olive, number)
    await typeResult(olive, [2000, 4000, 0])
  }

  await expect(mei.heading(/won the night$/)).toBeVisible()
  for (const name of ['Olive', 'Mei', ...BY_NAME]) {
    const pointsIn = (tables: typeof first, bySeat: number[]) =>
      tables.reduce((sum, { names }) => sum + (bySeat[names.indexOf(name)] ?? 0), 0)
    const points = pointsIn(first, [1, 0.5, 0]) + pointsIn(second, [0.5, 1, 0])
    await expect(tv.rows('Standings').filter({ hasText: name })).toContainText(points.toFixed(2))
  }
  await expect(olive.rows('Standings')).toContainText(Array(9).fill('2 games'))
  const { standings } = await ask<Club>(url, token, `clubs/${code}`)
  expect(standings.map(({ games }) => games)).toEqual(Array(9).fill(2))
  await olive.expectAccessible()
})

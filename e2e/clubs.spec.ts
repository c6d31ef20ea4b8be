import { readFile } from 'node:fs/promises'
import type { Route } from '@playwright/test'
import type { Connection } from '@tenk/client'
import { Caller, clubOf, SHORT } from '../apps/server/test/support/clubs.ts'
import { link } from '../apps/server/test/support/linked.ts'
import type { Device } from './support/device.ts'
import { winOnPad } from './support/pad.ts'
import { plainMove } from './support/play.ts'
import { direct, expect, loadedDice, newTable, test } from './support/test.ts'

/** Whoever starts throws 1,000, and wins by banking it. */
const dice = () => loadedDice([[1, 1, 1, 2, 3]])

/** Has the starter win the game that is beginning, through a second tab of theirs. */
async function win(tab: Connection): Promise<void> {
  for (let played = -1; ;) {
    const { game, room } = await tab.until(
      (it) => it.game && it.game.step > played && (played >= 0 || !it.game.over),
    )
    if (!game || !room || game.over) return
    const { type, hold } = plainMove(room.rules, game)
    expect(await tab.send({ type, hold, step: (played = game.step) })).toEqual({ ok: true })
  }
}

/** Gives the link of a new table, whose game has begun. */
async function startAsMumAndTom(url: string, mum: Device, tom: Device): Promise<string> {
  const table = await newTable(url, SHORT)
  await mum.join(table, 'Mum')
  await tom.join(table, 'Tom')
  await mum.start()
  return table
}

const offer = (device: Device, name: RegExp) => device.page.getByRole('button', { name })

/** Each line as its name, games and wins. */
async function expectStandings(device: Device, lines: [string, number, number][]): Promise<void> {
  const rows = device.page.getByRole('table', { name: 'Standings' }).locator('tbody tr')
  const shown = () =>
    rows.evaluateAll((all) =>
      all.map((row) =>
        [...row.querySelectorAll('bdi, td')].slice(0, 3).map((it) => it.textContent),
      ),
    )
  await expect.poll(shown).toEqual(lines.map((line) => line.map(String)))
}

test('a family’s standings are right after games at two tables and a restart', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({ dice: dice() })
  const [mum, tom, lena] = [await device(), await device(), await device()]
  const first = await startAsMumAndTom(app.url, mum, tom)
  await win(await guest(first, undefined, await mum.token()))

  await mum.doubleTap(offer(mum, /^Keep these players together/))
  await mum.press(mum.page.getByRole('link', { name: /^Mum’s club/ }))
  await expectStandings(mum, [['Mum', 0, 0]])
  await tom.press(offer(tom, /^Join Mum’s club as Tom/))
  await expectStandings(mum, [
    ['Mum', 1, 1],
    ['Tom', 1, 0],
  ])

  await mum.press('Invite')
  await lena.page.goto(await mum.sheet.getByText('#invite=').innerText())
  await mum.choose('Close')
  await expect(lena.heading('Mum’s club')).toBeVisible()
  await lena.expectAccessible()
  await lena.page.getByLabel('Your name').fill('Lena')
  await lena.press('Join the club')
  await expect(lena.page).not.toHaveURL(/invite/)
  await lena.press('Start a table')

  await mum.press(mum.page.getByRole('link', { name: /^Lena has opened a table/ }))
  await mum.press('Join')
  await expect(lena.rows('Players')).toHaveCount(2)
  await lena.start()
  await win(await guest(lena.page.url(), undefined, await lena.token()))
  await tom.press(tom.page.getByRole('link', { name: /^Mum’s club/ }))
  await app.restart()
  await tom.page.reload()

  await expectStandings(tom, [
    ['Lena', 1, 1],
    ['Mum', 2, 1],
    ['Tom', 1, 0],
  ])
  await expect(tom.page.getByRole('list', { name: 'Games' }).getByRole('link')).toHaveText([
    /Lena won/,
    /Mum won/,
  ])
  await tom.expectAccessible()
  await tom.press(tom.page.getByRole('table').getByRole('link', { name: /^Mum/ }))
  await expect(tom.heading('Mum')).toBeVisible()
  await expect(tom.page.locator('tbody tr')).toHaveCount(2)
  await expect(tom.page.getByRole('row', { name: 'Tom 1 0' })).toBeVisible()
  await expect(tom.page.getByRole('row', { name: 'Lena 0 1' })).toBeVisible()
})

test('an organiser makes a club, merges and removes members, and downloads its games', async ({
  serve,
  device,
}) => {
  const app = await serve({ env: { CREATE_PASSWORD: 'sesame' } })
  const mum = await device()
  await mum.page.goto(`${app.url}c/new`)
  await mum.page.getByLabel('Name of the club').fill('The Family')
  await mum.page.getByLabel('Your name').fill('Mum')
  await mum.press('Make a club')
  await mum.page.getByLabel('Password').fill('sesame')
  await mum.press('Make a club')
  await expect(mum.heading('The Family')).toBeVisible()

  const own = new Caller(direct(app.url), 'Mum', await mum.token())
  const club = await own.see({ code: mum.page.url().split('/').at(-1) ?? '' })
  const [grandpa, opa, sum] = ['Grandpa', 'Opa', '=1+1'].map((name) => new Caller(own.url, name))
  for (const person of [own, grandpa, opa, sum]) await person.join(club)
  for (const players of [
    [grandpa, own],
    [opa, own],
    [own, sum],
  ])
    await own.enter(club, players)

  async function open(name: RegExp) {
    await mum.press(mum.page.getByRole('table', { name: 'Standings' }).getByRole('link', { name }))
    await mum.press('Change')
  }
  await open(/^Opa/)
  await mum.choose('The same person as…')
  await mum.sheet.getByLabel('The same person as').selectOption('Grandpa')
  await mum.expectAccessible()
  await mum.choose('Count together')
  await expect(mum.button('Count apart from Grandpa again')).toBeVisible()
  await mum.choose('Close')
  await mum.press(mum.page.getByRole('link', { name: 'Back' }))
  await expectStandings(mum, [
    ['Grandpa', 2, 2],
    ['Mum', 3, 1],
    ['=1+1', 1, 0],
  ])

  const downloading = mum.page.waitForEvent('download')
  await mum.menu('Download the games (CSV)')
  expect(await readFile(await (await downloading).path(), 'utf8')).toContain(
    ",'=1+1,'=1+1,9000,no,",
  )
  await mum.choose('The club’s rules')
  await mum.choose('Add rules')
  await mum.choose(/^Farkle/)
  await mum.choose('Add rules')
  await expect(mum.heading('Farkle')).toBeVisible()
  await mum.choose('Close')

  await open(/^=1\+1/)
  await mum.choose('Remove from the club')
  await mum.choose(/^Remove( Y)?$/)
  await expectStandings(mum, [
    ['Grandpa', 2, 2],
    ['Mum', 3, 1],
  ])

  const stranger = await device()
  await stranger.page.goto(`${app.url}c/${club.code}#invite=${club.invite}`)
  await expect(stranger.page.getByText('has been replaced')).toBeVisible()
})

test('an invitation is turned down from the list of clubs, and a late answer leaves the table open', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({ dice: dice() })
  const [mum, tom] = [await device(), await device()]
  const table = await startAsMumAndTom(app.url, mum, tom)
  await win(await guest(table, undefined, await mum.token()))
  await mum.press(offer(mum, /^Keep these players together/))

  const { page } = tom
  const clubs = page.getByRole('navigation').getByRole('link', { name: 'Clubs' })
  const invitation = page.getByRole('link', { name: /You are invited to this club/ })
  await page.goto(app.url)
  await tom.press(clubs)
  await tom.press(invitation)
  const held = new Promise<Route>((resolve) => void page.route('**/invitation', resolve))
  await tom.press('No, thanks')
  await page.goBack()
  await page.goBack()
  await tom.press(page.locator(`a[href$="${table.slice(app.url.length)}"]`))
  const answered = page.waitForEvent('requestfinished', (sent) => sent.method() === 'DELETE')
  await (await held).continue()
  await answered
  await tom.press('Menu')
  await expect(tom.sheet).toBeVisible()
  await expect(page).toHaveURL(table)

  await page.goto(app.url)
  await expect(page.locator(`a[href$="${table.slice(app.url.length)}"]`)).toBeVisible()
  await tom.press(clubs)
  await expect(page.getByText('No club yet')).toBeVisible()
  await expect(invitation).toBeHidden()
})

test('someone with another name in a second club, and two devices, has one line in the first', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({ dice: dice() })
  const url = direct(app.url)
  const family = await clubOf(url, ['Tom'])
  const friends = await clubOf(url, ['Eva'], { name: 'Friends' })
  const ana = await device()
  for (const [{ club }, name] of [
    [family, 'Mum'],
    [friends, 'Ana'],
  ] as const) {
    await ana.page.goto(`${app.url}c/${club.code}#invite=${club.invite}`)
    await ana.page.getByLabel('Your name').fill(name)
    await ana.press('Join the club')
    if (name === 'Ana') await ana.press(offer(ana, /^A new name for .?Mum/))
    await expect(ana.button('Start a table')).toBeVisible()
    const profile = () => ana.page.evaluate(() => localStorage.getItem('tenk.profile'))
    await expect.poll(profile).toContain(name)
  }

  const [phone, laptop] = [new Caller(url, 'Ana', await ana.token()), new Caller(url, 'Mum')]
  await laptop.join(family.club)
  const mainOf = async (who: Caller) => (await who.must<{ main: string }>('GET', 'me/profile')).main
  const same = { [await mainOf(laptop)]: await mainOf(phone) }
  await laptop.must('POST', 'me/links/claim', {
    ...(await phone.must<object>('POST', 'me/links')),
    same,
  })
  const wanted = { rules: SHORT, club: family.club.code }
  const table = `${app.url}r/${(await phone.must<{ code: string }>('POST', 'rooms', wanted)).code}`
  const tab = await guest(table, 'Ana', phone.token)
  await guest(table, 'Tom', family.people[0].token)
  await tab.send({ type: 'start' })
  await win(tab)
  await ana.page.goto(`${app.url}c/${family.club.code}`)
  const standings = ana.page.getByRole('table', { name: 'Standings' })
  await expect(standings.locator('tbody tr')).toHaveCount(2)
  const line = standings.getByRole('row', { name: /Mum/ })
  await expect(line.locator('td').first()).toHaveText('1')
  await expect(line).not.toContainText('(1)')
})

test('only the owner of a table is offered a club for it, and takes it out again', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({ dice: dice() })
  const [mum, tom] = [await device(), await device()]
  const table = await startAsMumAndTom(app.url, mum, tom)
  const tab = await guest(table, undefined, await mum.token())
  await win(tab)
  await expect(offer(mum, /^Keep these/)).toBeVisible()
  await expect(offer(tom, /^Keep these/)).toBeHidden()
  await mum.press(offer(mum, /^Keep these/))
  await expect(offer(tom, /^Join Mum’s club/)).toBeVisible()
  await expect(offer(tom, /^Take the table out/)).toBeHidden()
  await mum.press(offer(mum, /^Take the table out/))
  await mum.choose(/^Take the table out/)
  await expect(offer(mum, /^Keep these/)).toBeVisible()
  await expect(offer(tom, /^Join Mum’s club/)).toBeHidden()
})

test('a member in a new browser is confirmed as himself, and a game is left out', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const [mum, walt] = [await device(), await device()]
  const { club, path, people } = await clubOf(direct(app.url), ['Mum', 'Walt'])
  await people[0].enter(club, people.toReversed())
  await mum.page.goto(`${app.url}games`)
  await expect(mum.page.getByText('No game has ended yet.')).toBeVisible()
  await link(people[0], new Caller(people[0].url, 'Mum', await mum.token()))

  await walt.page.goto(`${app.url}c/${club.code}#invite=${club.invite}`)
  await walt.page.getByLabel('Your name').fill('Walt')
  await walt.press('Join the club')
  await expect(walt.page.getByText(/There is a .?Walt.? already. Is that you\?/)).toBeFocused()
  await walt.expectAccessible()
  await walt.press('Yes, that is me')
  const number = await walt.page.getByText(/^\d{4}$/).innerText()
  expect(await people[0].must('GET', path)).toMatchObject({ members: [{}, {}] })

  await mum.page.goto(`${app.url}c/${club.code}`)
  await expect(mum.page.getByText(`sees the number ${number}`)).toBeVisible()
  await mum.expectAccessible()
  await mum.press('Confirm')
  await expectStandings(walt, [
    ['Walt', 1, 1],
    ['Mum', 1, 0],
  ])

  await mum.press('All games')
  await mum.choose('Leave out of the standings')
  await expect(mum.sheet.getByText('left out by an organiser')).toBeVisible()
  await mum.expectAccessible()
  await mum.choose('Put back')
  await expect(mum.sheet.getByText('left out by an organiser')).toBeHidden()
})

test('the pad says why its game cannot be taken out of a club that one has left', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
  const pad = await device()
  const code = await winOnPad(pad, url)
  await pad.press('Add to a club')
  await pad.choose('Add to the standings')
  await expect(pad.button('Take it out')).toBeVisible()
  const own = new Caller(direct(url), 'Ana', await pad.token())
  const { members } = await own.see({ code })
  const at = (you: boolean) => `clubs/${code}/members/${members.find((it) => it.you === you)?.id}`
  await own.must('PATCH', at(false), { organiser: true })
  await own.must('DELETE', at(true))

  await pad.page.reload()
  await expect(pad.page.getByText('You are no longer in The Family')).toBeVisible()
  await expect(pad.button('Take it out')).toBeHidden()
  await pad.press('Leave it there, and unlock it here')
  await expect(pad.button('Add to a club')).toBeVisible()
})

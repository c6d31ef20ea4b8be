import type { Connection } from '@tenk/client'
import { clubOf, SHORT } from '../apps/server/test/support/clubs.ts'
import type { Device } from './support/device.ts'
import { playToEnd, send } from './support/tables.ts'
import { DESKTOP, direct, expect, loadedDice, test as base } from './support/test.ts'

/** A club of Tom's, and what someone does in it. */
interface Family {
  url: string
  join: (device: Device, name: string, answer?: string) => Promise<void>
  /** Sits down at a new table of the club's, under the name that is offered or typed, and beats Tom. */
  win: (device: Device, name?: string, answer?: string) => Promise<void>
  /** Each member who has played, with their wins. */
  expectWins: (device: Device, wins: Record<string, number>) => Promise<void>
}

const test = base.extend<{ family: Family }>({
  family: async ({ serve, guest }, use) => {
    // Whoever starts throws 1,000, and wins by banking it.
    const { url } = await serve({ dice: loadedDice([[1, 1, 1, 2, 3]]) })
    const { club, people } = await clubOf(direct(url), ['Tom'])
    const [tom] = people
    async function enter(device: Device, button: string, name?: string, answer?: string) {
      if (name) await device.page.getByLabel('Your name').fill(name)
      await device.press(button)
      if (answer) await device.choose(answer)
    }
    await use({
      url,
      async join(device, name, answer) {
        await device.page.goto(`${url}c/${club.code}#invite=${club.invite}`)
        await enter(device, 'Join the club', name, answer)
        await expect(device.button('Start a table')).toBeVisible()
      },
      async win(device, name, answer) {
        const wanted = { rules: SHORT, club: club.code }
        const table = `${url}r/${(await tom.must<{ code: string }>('POST', 'rooms', wanted)).code}`
        const rival = await guest(table, undefined, tom.token)
        await device.page.goto(`${table}#key=${rival.state.room?.key}`)
        await enter(device, 'Join', name, answer)
        await expect(device.rows('Players')).toHaveCount(1)
        const tab = await guest(table, undefined, await device.token())
        await send(rival, { type: 'sit', name: 'Tom' })
        const isHost = ({ state }: Connection) => state.room?.host === state.hello?.device
        await send(isHost(rival) ? rival : tab, { type: 'start' })
        await playToEnd(tab, rival)
      },
      async expectWins(device, wins) {
        await device.page.goto(`${url}c/${club.code}`)
        const rows = device.page.getByRole('table', { name: 'Standings' }).locator('tbody tr')
        const shown = () =>
          rows.evaluateAll((all) =>
            all.map((row) => [...row.querySelectorAll('bdi, td')].map((it) => it.textContent)),
          )
        const read = async () => (await shown()).map(([name, , won]) => `${name} ${won}`).sort()
        const wanted = Object.entries(wins).map((line) => line.join(' '))
        await expect.poll(read).toEqual(wanted.sort())
      },
    })
  },
})

const people = ({ page }: Device) =>
  page.getByRole('group', { name: 'People on this device' }).getByRole('button')
const games = ({ page }: Device) => page.getByRole('list', { name: 'Games' }).getByRole('listitem')

const leadsClub = ({ page }: Device) => page.getByRole('link', { name: /no\. 1/i })
const expectPlaying = (device: Device, name: string) =>
  expect(device.button(/^Who is playing\?/)).toContainText(name)

async function switchTo(device: Device, name: string) {
  await device.press(people(device).filter({ hasText: name }))
}

/** Makes a key on one device's settings, and takes it on the other. */
async function handOver(url: string, from: Device, way: RegExp, to: Device) {
  await from.page.goto(`${url}me/settings`)
  await from.press('Continue on another device')
  await from.expectAccessible()
  await from.choose(way)
  const key = await from.sheet.getByRole('definition').innerText()
  await to.page.goto(`${url}me/link#key=${key.replace(' ', '')}`)
  await to.doubleTap('Continue here')
}

test('on a shared tablet each game is that of whoever played it', async ({ family, device }) => {
  const { url } = family
  const tablet = await device()
  const { page } = tablet
  await family.join(tablet, 'Eve')
  await family.win(tablet)
  await page.goto(`${url}c`)
  await expect(leadsClub(tablet)).toBeVisible()
  await page.goto(url)
  await expectPlaying(tablet, 'Eve')
  await expect(people(tablet)).toHaveCount(0)

  // Typing changes nobody, and neither does a question that is left unanswered.
  await tablet.sayWho('Finn')
  await expect(tablet.heading('Who is Finn?')).toBeVisible()
  await tablet.expectAccessible()
  await tablet.choose('Close')
  await page.reload()
  await expectPlaying(tablet, 'Eve')

  await tablet.sayWho('Finn')
  await tablet.choose('Someone else')
  await expectPlaying(tablet, 'Finn')
  await tablet.playWithFriends()
  await expect(tablet.rows('Players')).toHaveText([/Finn/])
  await page.goto(url)
  await expect(people(tablet)).toHaveText([/Eve/, /Finn/])
  await expect(page.getByRole('link', { name: /^Table / })).toHaveCount(1)
  await page.goto(`${url}me`)
  await expect(tablet.heading('Finn')).toBeVisible()
  await expect(page.getByText('Your story starts with a game')).toBeVisible()
  await switchTo(tablet, 'Eve')
  await expect(tablet.heading('Eve')).toBeVisible()
  await expect(tablet.figures).toHaveText(['1', '1', /./])
  await switchTo(tablet, 'Finn')
  await family.win(tablet, 'eve')
  await family.expectWins(tablet, { Eve: 2, Tom: 0 })

  // The second game was really Finn's.
  await page.goto(`${url}games`)
  await expect(games(tablet)).toHaveText([/You won/, /You won/])
  await tablet.expectAccessible()
  await tablet.press(games(tablet).first().getByRole('button', { name: 'Someone else played' }))
  await tablet.choose('Finn')
  await expect(games(tablet)).toHaveCount(1)
  await switchTo(tablet, 'Finn')
  await expect(games(tablet)).toHaveText([/You won/])
  await family.expectWins(tablet, { Eve: 1, Tom: 0 })

  // Someone who was made by mistake is joined to the right person, and another is erased alone.
  await family.win(tablet, 'Evie', 'Someone else')
  await page.goto(`${url}me/settings`)
  await tablet.press(/Name and picture$/)
  await tablet.choose('Join with another person')
  await tablet.choose('The same person as Eve')
  await expect(tablet.button(/^Eve Name and picture/)).toBeVisible()
  await tablet.press('Change Finn')
  await tablet.choose('Erase Finn')
  await expect(tablet.heading('Erase Finn for good?')).toBeVisible()
  await tablet.choose('Erase Finn')
  await expect(people(tablet)).toHaveCount(0)
  await family.expectWins(tablet, { Eve: 2, Tom: 0 })
})

test('linking asks who is who, and a name’s apostrophe, case and spaces make nobody new', async ({
  family,
  device,
}) => {
  const { url } = family
  const [phone, laptop] = [await device(), await device(DESKTOP)]
  await family.join(phone, 'Dana')
  await family.win(phone)
  await family.win(laptop, "Dana D'Arcy")
  await handOver(url, laptop, /^Play on both/, phone)
  await expect(phone.heading('Who is Dana?')).toBeVisible()
  await phone.choose("The same person as Dana D'Arcy")
  await expect(phone.heading('All set')).toBeVisible()
  await expect(laptop.sheet).toBeHidden()

  await family.win(phone, 'dana  D’Arcy')
  await family.expectWins(laptop, { Dana: 3, Tom: 0 })
  await laptop.page.goto(`${url}games/figures`)
  await expect(laptop.figures).toHaveText(['3', '3', /./])
  await expect(people(laptop)).toHaveCount(0)
})

test('a child goes from a shared tablet to their own phone, with their games and club', async ({
  family,
  device,
}) => {
  const { url } = family
  const [tablet, phone] = [await device(), await device()]
  await family.join(tablet, 'Mum')
  await tablet.menu(/^Members/, 'Add someone on this device')
  await tablet.sheet.getByLabel('Name').fill('Ben')
  await tablet.choose('Join the club')
  await expect(tablet.button('Join the club')).toBeHidden()
  await family.win(tablet, 'Ben')
  await tablet.page.goto(`${url}games`)
  await expect(games(tablet)).toHaveText([/You won/])
  await switchTo(tablet, 'Mum')
  await expect(tablet.page.getByText('No game has ended yet.')).toBeVisible()

  await switchTo(tablet, 'Ben')
  await handOver(url, tablet, /^Just Ben/, phone)
  await expect(phone.heading('All set')).toBeVisible()
  await expect(tablet.button(/^Mum Name and picture/)).toBeVisible()
  await expect(people(tablet)).toHaveCount(0)
  await phone.press(phone.page.getByRole('link', { name: 'Go to your tables' }))
  await expectPlaying(phone, 'Ben')
  await phone.page.goto(`${url}c`)
  await expect(leadsClub(phone)).toBeVisible()
  await family.win(phone)
  await phone.page.goto(`${url}games`)
  await expect(games(phone)).toHaveText([/You won/, /You won/])
  await family.expectWins(tablet, { Ben: 2, Mum: 0, Tom: 0 })

  // The phone is his alone.
  await phone.page.goto(`${url}me/privacy`)
  await phone.press('Erase me')
  await phone.choose('Erase me')
  await expect(phone.heading('You are erased')).toBeVisible()
  await tablet.page.goto(url)
  await expectPlaying(tablet, 'Mum')
  await tablet.page.goto(`${url}c`)
  await expect(tablet.page.getByRole('link', { name: /The Family/ })).toBeVisible()
})

import type { Connection } from '@tenk/client'
import type { CreatedClub, Profile } from '@tenk/protocol'
import { choicesOf, endOfDate } from '@tenk/rules'
import type { Device } from './support/device.ts'
import { byPointer, expectDice } from './support/play.ts'
import { ask } from './support/tables.ts'
import { expect, seededDice, test, TestClock } from './support/test.ts'

const MOVES_BY_HAND = 5

/**
 * Banks any hand of `enough` points: at first on the page, and then through a second tab's socket.
 * Gives the first throw of each turn.
 */
async function play(device: Device, tab: Connection, enough: number) {
  const openings: number[][] = []
  for (let moves = 0, step = -1; ; moves++) {
    const { game, room } = await tab.until((state) => state.game && state.game.step > step)
    if (!game || !room || game.over) return openings
    if (game.last?.type === 'roll' && game.last.hold.length === 0) openings.push(game.last.thrown)
    const { hold = [], hand = 0 } = choicesOf(room.rules, game)[0] ?? {}
    const type = hand >= enough ? 'bank' : 'roll'
    step = game.step
    if (moves < MOVES_BY_HAND) {
      await expectDice(device, game)
      await byPointer(device, { type, hold, mayBank: true }, step)
    } else expect(await tab.send({ type, hold, step })).toEqual({ ok: true })
  }
}

test('two people get the same daily dice through different choices', async ({
  serve,
  device,
  guest,
}) => {
  const clock = new TestClock()
  const app = await serve({ clock, dice: seededDice('daily') })
  // It is the first of January in Tokyo and in Berlin.
  const ana = await device({ timezoneId: 'Asia/Tokyo' })
  const ben = await device({ timezoneId: 'Europe/Berlin' })
  const players = [
    { name: 'Ana', phone: ana, enough: 50 },
    { name: 'Ben', phone: ben, enough: 350 },
  ]
  const openings: number[][][] = []
  let club: CreatedClub | undefined
  for (const { name, phone, enough } of players) {
    await phone.page.clock.setSystemTime(clock.now())
    await phone.page.goto(`${app.url}daily`)
    await expect(phone.button('Play')).toBeVisible()
    await phone.expectAccessible()
    await phone.press('Play')
    await expect(phone.roll).toBeVisible()
    const token = await phone.token()
    club ??= await ask<CreatedClub>(app.url, token, 'clubs', { name: 'The Family' })
    const { main: person } = await ask<Profile>(app.url, token, 'me/profile')
    await ask(app.url, token, `clubs/${club.code}/members`, { name, person, invite: club.invite })
    openings.push(await play(phone, await guest(phone.page.url(), undefined, token), enough))
    await expect(phone.heading(`${openings.at(-1)?.length} turns`)).toBeVisible()
  }
  const [timid = [], bold = []] = openings
  expect(bold.length).not.toBe(timid.length)
  expect(timid.slice(0, bold.length)).toEqual(bold.slice(0, timid.length))

  const main = ben.page.getByRole('main')
  await expect(main).toContainText(/perfect play took/i, {
    timeout: 90_000,
  })
  await expect(main).toContainText('The dice will be checked tomorrow')
  await expect(main.getByRole('alert')).toHaveCount(0)
  const everyone = main.getByRole('list', { name: 'Everyone’s turns' }).getByRole('listitem')
  await expect(everyone).toHaveCount(2)
  await expect(everyone.filter({ hasText: 'with you' })).toContainText(': 1 player')
  await expect(main.getByRole('link', { name: `${bold.length} turns, Tuesday` })).toBeVisible()
  await expect(main).toContainText('This is your best so far.')
  await expect(main.getByRole('list').last().getByRole('listitem')).toHaveText(
    bold.length < timid.length ? [/Ben/, /Ana/] : [/Ana/, /Ben/],
  )
  await expect(main.getByRole('link', { name: 'Try again' })).toBeVisible()
  await ben.expectAccessible()
  await ben.press('Share')
  await expect(ben.page.getByRole('textbox', { name: 'Share' })).toHaveValue(
    new RegExp(
      `^10,000 · 1 Jan · ${bold.length} turns · \\d+% accuracy · [🟩🟨🟥]{${bold.length}} http\\S+/daily$`,
      'u',
    ),
  )

  await ben.press(main.getByRole('link', { name: 'Review the whole game' }))
  await expect(ben.heading('The daily game')).toBeVisible()
  await expect(main).toContainText('The dice will be checked tomorrow')
  await ana.page.goto(ben.page.url())
  await expect(ana.heading('Not before tomorrow')).toBeVisible()

  await ben.page.goto(`${app.url}games`)
  await expect(main.getByRole('link', { name: /Daily game/ })).toContainText(
    `Done in ${bold.length} turns`,
  )

  clock.advance(endOfDate('2030-01-01') - clock.now())
  await expect(async () => {
    await ana.page.goto(`${app.url}daily/2030-01-01`)
    await expect(ana.page.getByText(/^All \d+ throws checked/)).toBeVisible({ timeout: 5000 })
  }).toPass()

  // The result has stayed open overnight.
  const today = ana.page.getByRole('link', { name: 'Today’s game' })
  await expect(today).toBeHidden()
  await ana.page.clock.setSystemTime(clock.now())
  await ana.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(today).toBeVisible()
  await ana.press(ana.page.getByRole('link', { name: 'Try again' }))
  await expect(ana.dice.first()).toBeVisible()
})

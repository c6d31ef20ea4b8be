import type { GameView } from '@tenk/protocol'
import type { Device } from './support/device.ts'
import { byPointer, playOut, type Manner } from './support/play.ts'
import { DESKTOP, expect, loadedDice, newTable, seededDice, test, TV } from './support/test.ts'

test.describe.configure({ timeout: 300_000 })

async function expectResult(device: Device, names: string[], { winner, scores }: GameView) {
  await expect(device.rows('Standings')).toHaveCount(names.length)
  await expect(device.heading(`${names[winner ?? -1]} wins`)).toBeVisible()
  for (const [player, name] of names.entries()) {
    const row = device.rows('Standings').filter({ hasText: name })
    await expect(row).toContainText((scores[player] ?? NaN).toLocaleString('en'))
  }
}

// The seeds in this file give short games with a few busts in them.
for (const [preset, seed] of Object.entries({ Classic: 83, TenK: 124 })) {
  test(`three phones join by link and play to 10,000 by touch: ${preset}`, async ({
    serve,
    device,
    guest,
  }) => {
    const app = await serve({ dice: seededDice(seed) })
    const people = { Ana: await device(), Jonas: await device(), Mei: await device() }
    const link = await people.Ana.startTable(app.url, 'Ana')
    expect(await people.Ana.page.evaluate(() => isSecureContext)).toBe(false)
    if (preset !== 'Classic') {
      await people.Ana.press('Change the rules')
      await people.Ana.choose(new RegExp(`^${preset}`))
    }
    await people.Jonas.join(link, 'Jonas')
    await people.Mei.join(link, 'Mei')
    await people.Ana.start()

    const watcher = await guest(link)
    const game = await playOut(watcher, people)
    expect(watcher.state.room?.preset).toBe(preset.toLowerCase())
    expect(Math.max(...game.scores)).toBeGreaterThanOrEqual(10_000)
    for (const phone of Object.values(people)) {
      await expectResult(phone, Object.keys(people), game)
      await expect(phone.page.getByText(/throws checked/)).toBeVisible()
    }

    await people.Ana.press(/^Rematch/)
    await expect(people.Jonas.heading('Your turn')).toBeVisible()
    await expect(people.Mei.heading('Jonas’s turn')).toBeVisible()
  })
}

test('a whole game by keyboard alone, from the home page to the rematch', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({ dice: seededDice(106) })
  const ana = await device(DESKTOP)
  const tabTo = async (name: RegExp) => {
    await expect(ana.button(name)).toBeVisible()
    while (!(await ana.button(name).evaluate((it) => it.matches(':focus')))) await ana.keys('Tab')
  }
  const byArrows: Manner = async (_, { type, hold, mayBank }) => {
    for (const at of hold) {
      while (!(await ana.die(at + 1).evaluate((it) => it.matches(':focus')))) {
        await ana.keys('ArrowRight')
      }
      await ana.keys('ArrowUp')
    }
    await expect(ana.roll).toBeEnabled()
    await ana.keys('Enter')
    if (mayBank) await ana.keys(type === 'bank' ? 'ArrowRight' : 'ArrowLeft', 'Enter')
  }

  await ana.page.goto(app.url)
  await expect(ana.heading('10,000')).toBeVisible()
  await tabTo(/^Play with friends/)
  await ana.keys('Enter')
  await expect(ana.sheet.getByLabel('Your name')).toBeFocused()
  await ana.keys('A', 'n', 'a', 'Enter')
  await tabTo(/^Start the game/)
  await ana.keys('Enter')
  const game = await playOut(await guest(ana.page.url()), { Ana: ana }, byArrows)

  await expectResult(ana, ['Ana'], game)
  await expect(ana.page.getByText(/^[\d,]+ in \d+ turns$/)).toBeVisible()
  await tabTo(/^Rematch/)
  await ana.keys('Enter')
  await expect(ana.heading('Your turn')).toBeVisible()
})

test('two players share a phone, one is remote, and a TV shows it all', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({ dice: seededDice(133) })
  const link = await newTable(app.url, { preset: 'farkle', target: 3000 })
  const [phone, remote, tv] = [await device(), await device(DESKTOP), await device(TV)]
  await tv.page.goto(`${link}/tv`)
  await expect(tv.page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()
  await phone.join(link, 'Ana')
  await phone.addHere('Mei')
  await remote.join(link, 'Jonas')
  await expect(tv.rows('Players')).toHaveText([/Ana/, /Mei/, /Jonas/])
  await phone.start()

  const names = ['Ana', 'Mei', 'Jonas']
  const watcher = await guest(link)
  const watched: Manner = async (mover, move) => {
    const name = names[watcher.state.game?.turn ?? -1]
    if (move.hold.length === 0) {
      await expect(tv.heading(`${name}’s turn`)).toBeVisible()
      await expect(
        mover.heading(mover === phone ? `Your turn, ${name}` : 'Your turn'),
      ).toBeVisible()
    }
    await byPointer(mover, move)
  }
  const game = await playOut(watcher, { Ana: phone, Mei: phone, Jonas: remote }, watched)
  expect(game.closer).toBeDefined()
  for (const screen of [phone, remote, tv]) await expectResult(screen, names, game)
  await expect(tv.page.getByRole('button')).toHaveCount(0)
})

test('a game against the computer is played to its end, and leads on up the ladder', async ({
  serve,
  device,
  guest,
}) => {
  const bust = [2, 2, 3, 4, 6, 6]
  const app = await serve({ dice: loadedDice([bust, bust, [1, 1, 1, 1, 1, 1]]) })
  const ana = await device()
  await ana.playComputer(app.url)
  const tab = await guest(ana.page.url(), undefined, await ana.token())
  await ana.press(ana.roll)
  await expect.poll(() => tab.state.game?.last).toMatchObject({ player: 1, bust: true })
  await ana.press(ana.roll)
  await ana.keepAll()
  await ana.press(ana.bank)
  await expect(ana.heading('You win')).toBeVisible()
  await expect(ana.page.getByText('You gave away 0% of a win')).toBeVisible()
  await expect(ana.button(/Fox/)).toBeVisible()
})

import type { Device } from './support/device.ts'
import { expect, loadedDice, newTable, test, TestClock } from './support/test.ts'

const heldPlaces = ({ held }: Device) =>
  held.evaluateAll((dice) => dice.map((die) => Number(die.dataset.control) + 1))

test('a combination is taken whole, named and valued, and the others see it live', async ({
  duel,
}) => {
  const { ana, jonas } = await duel({ dice: loadedDice([[3, 2, 3, 2, 3]]) })
  await ana.press(ana.roll)
  await ana.hold(1)
  for (const each of [ana, jonas]) {
    await expect(each.held).toHaveCount(3)
    await expect(each.page.getByRole('main')).toContainText('Three 3s · 300')
  }
  await expect(ana.roll).toHaveText(/Roll 2 dice\s*44% bust/)
  expect(await heldPlaces(ana)).toEqual([1, 3, 5])

  await ana.hold(2)
  await expect(jonas.page.getByRole('main')).toContainText('Full house · 800')
  await expect(jonas.heading('Hot dice!')).toBeVisible()
  await expect(jonas.figures).toHaveText(['800'])
  await expect(ana.bank).toHaveText(/Bank 800\s*takes the lead/)

  await ana.press(ana.die(3))
  await expect(jonas.held).toHaveCount(0)
  await jonas.press(jonas.die(1), { force: true })
  await expect(jonas.said.last()).toHaveText('Ana’s turn')
  await expect(jonas.held).toHaveCount(0)
})

test('whatever is off says why, and exactly the opening is enough', async ({ duel }) => {
  const { ana } = await duel({ dice: loadedDice([[5, 5, 5, 2, 3], [1, 4], [5], [1, 2, 3, 4, 4]]) })
  const table = ana.page.getByRole('main')
  await ana.press(ana.bank, { force: true })
  await expect(table).toContainText('Roll first')
  await ana.press(ana.roll)
  await ana.hold(4)
  await expect(table).toContainText('This 2 does not score')
  await ana.press(ana.roll, { force: true })
  await expect(table).toContainText('Keep at least one die that scores.')

  await ana.hold(1, 2, 3)
  await expect(ana.bank).toBeDisabled()
  await expect(ana.bank).toContainText('250 more to get on the board')
  await ana.press(ana.roll)
  await expect(ana.waiting).toHaveCount(3)
  await ana.press(ana.die(1), { force: true })
  await expect(table).toContainText('That die is already kept.')

  await ana.hold(4)
  await ana.press(ana.roll)
  await ana.hold(5)
  await ana.press(ana.roll)
  await ana.hold(1)
  await expect(ana.figures).toHaveText(['750'])
  await ana.paused(async () => {
    await ana.press(ana.bank)
    await expect(ana.heading('On the board!')).toBeVisible()
  })
  await expect(ana.rows('Scores').first()).toContainText('750')
})

test('house rules that bar a bank are named on its button', async ({ duel }) => {
  const { ana } = await duel({
    rules: { opening: 0, minimumBank: 350, mustRollHotDice: true },
    dice: loadedDice([[1, 2, 3, 4, 5]]),
  })
  await ana.press(ana.roll)
  await ana.hold(1)
  await expect(ana.bank).toContainText('250 more to bank')
  await ana.hold(3)
  await expect(ana.bank).toContainText('Hot dice must be rolled')
  await expect(ana.bank).toBeDisabled()
})

test('the only keep is already made, and a tap on it leaves it so', async ({ duel }) => {
  const { ana, jonas } = await duel({
    rules: 'tavern',
    dice: loadedDice([
      [2, 4, 4, 4, 6, 3],
      [2, 5, 3],
      [1, 1, 1, 2, 3, 4],
    ]),
  })
  await ana.press(ana.roll)
  for (const each of [ana, jonas]) {
    await expect(each.held).toHaveCount(3)
    await expect(each.figures).toHaveText(['400'])
  }
  await expect(ana.button('Keep all that score')).toBeHidden()
  await ana.press(ana.die(2))
  await expect(ana.page.getByRole('main')).toContainText('Already kept. Now roll or bank.')
  await ana.press(ana.roll)
  await expect(ana.bank).toHaveText(/Bank 450\s*takes the lead/)
  await ana.press(ana.bank)

  await jonas.press(jonas.roll)
  await jonas.press(jonas.die(2))
  await expect(jonas.bank).toHaveText(/Bank 1,000\s*takes the lead/)
  await jonas.press(jonas.die(2))
  await expect(jonas.bank).toHaveText(/Bank 200\s*to 200/)
})

test('nothing tells a throw before it lands, and the press that lands it makes no move', async ({
  serve,
  device,
  guest,
}) => {
  const link = await newTable(
    (await serve({ dice: loadedDice([[2, 4, 4, 4, 6, 3]]) })).url,
    'tavern',
  )
  const ana = await device({ reducedMotion: 'no-preference' })
  await ana.join(link, 'Ana')
  await ana.start()
  const watcher = await guest(link)
  await ana.paused(async () => {
    await ana.press(ana.roll)
    await expect(ana.die(1)).toHaveAccessibleName(/^Die 1: 2/)
    // The guard against a double tap has run out, and the dice are still in the air.
    await ana.page.clock.runFor(410)
    await expect(ana.figures).toHaveText(['0'])
    await expect(ana.bank).toHaveText(/^\s*Bank\s*$/)
    await expect(ana.page.getByRole('main')).not.toContainText('Three 4s')
    await ana.press(ana.roll, { force: true })
    await expect(ana.page.getByRole('main')).toContainText('Three 4s · 400')
  })
  await expect(ana.bank).toBeEnabled()
  expect(watcher.state.game).toMatchObject({ hand: 0, waiting: [], dice: [2, 4, 4, 4, 6, 3] })
})

test('Farkle’s players call a bust a Farkle, under their house rules too', async ({ duel }) => {
  const { ana, jonas } = await duel({
    rules: { preset: 'farkle', target: 5000 },
    dice: loadedDice([
      [1, 2, 2, 3, 4, 6],
      [2, 2, 3, 4, 6],
    ]),
  })
  await ana.press(ana.roll)
  await expect(ana.roll).toHaveText(/Roll 5 dice\s*8% Farkle/)
  await jonas.paused(async () => {
    await ana.press(ana.roll)
    await expect(jonas.heading('Farkle!')).toBeVisible()
  })
  await expect(jonas.said.last()).toContainText('Farkle! Ana lost 100.')
})

test('a tap on the felt, Skip and Enter each take a bot’s turn to its result', async ({
  serve,
  device,
  guest,
}) => {
  const round = [
    [2, 2, 3, 3, 4, 6],
    [1, 1, 1, 2, 3, 4],
  ]
  // The server's clock stands still, so only a skip can make the bot move.
  const app = await serve({
    clock: new TestClock(),
    env: { BOT_PACE_MS: '1000' },
    dice: loadedDice([...round, ...round, ...round]),
  })
  const link = await newTable(app.url, 'tavern')
  const ana = await device()
  await ana.join(link, 'Ana')
  const tab = await guest(link, undefined, await ana.token())
  await tab.send({ type: 'addBot', level: 'timid' })
  await ana.start()
  for (const [score, skip] of [
    ['1,000', () => ana.press(ana.figures)],
    ['2,000', () => ana.press('Skip')],
    ['3,000', () => ana.keys('Enter')],
  ] as const) {
    await ana.press(ana.roll)
    await expect(ana.button('Skip')).toBeVisible()
    await skip()
    await expect(ana.heading('Your turn')).toBeVisible()
    await expect(ana.rows('Scores').last()).toContainText(score)
  }
})

test('stopping for no points is in the menu, and takes a yes', async ({ duel }) => {
  const { ana, jonas } = await duel({ dice: loadedDice([[1, 2, 2, 4, 6]]) })
  await ana.press(ana.roll)
  await ana.hold(1)
  await ana.keys('b', 's')
  await expect(ana.page.getByText('Stop for no points')).toBeHidden()
  await ana.menu('Stop for no points')
  await expect(ana.heading('Stop for no points?')).toBeVisible()
  await ana.choose('No')
  await expect(jonas.heading('Ana’s turn')).toBeVisible()
  await ana.choose('Stop for no points')
  await expect(ana.heading('Stop for no points?')).toBeVisible()
  await ana.choose('Stop for no points')
  await expect(jonas.heading('Your turn')).toBeVisible()
  await expect(jonas.page.getByRole('main')).toContainText('Ana stopped for no points')
})

test('a bust stays on screen even when the next player throws at once', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({
    dice: loadedDice([
      [1, 2, 2, 4, 6],
      [2, 3, 4, 6],
      [5, 2, 2, 3, 3],
    ]),
  })
  const ana = await device()
  const jonas = await guest(await ana.startTable(app.url, 'Ana'), 'Jonas')
  await ana.start()
  await ana.press(ana.roll)
  await ana.hold(1)
  await ana.paused(async () => {
    await ana.press(ana.roll)
    const { game } = await jonas.until((state) => state.game?.turn === 1)
    await jonas.send({ type: 'roll', step: game?.step ?? 0, hold: [] })

    await expect(ana.said.last()).toContainText('Jonas throws 5, 2, 2, 3, 3.')
    await expect(ana.heading('Bust!')).toBeVisible()
    await expect(ana.page.getByRole('main')).toContainText('Ana lost 100')
    await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1, kept')
    await expect(ana.die(5)).toHaveAccessibleName('Die 5: 6, does not score')
  })
  await expect(ana.heading('Jonas’s turn')).toBeVisible()
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 5')
})

test('a double tap is one move, even where the next turn is on the same phone', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({
    dice: loadedDice([
      [2, 3, 4, 6, 6],
      [1, 1, 1, 2, 3],
      [6, 6, 6, 6, 3],
    ]),
  })
  const phone = await device()
  const watcher = await guest(await phone.startTable(app.url, 'Ana'))
  await phone.addHere('Mei')
  await phone.start()
  const first = (await watcher.until((state) => state.game)).game?.step ?? NaN

  await phone.doubleTap(phone.roll)
  await expect(phone.heading('Your turn, Mei')).toBeVisible()
  await phone.doubleTap(phone.roll)
  await phone.hold(1, 2, 3)
  await phone.doubleTap(phone.bank)
  await expect(phone.heading('Your turn, Ana')).toBeVisible()
  expect(watcher.state.game).toMatchObject({ step: first + 3, scores: [0, 1000], dice: [] })

  // Enter on Bank starts the next turn, so a second press would throw for the next player.
  await phone.press(phone.roll)
  await phone.keepAll()
  await phone.bank.focus()
  await phone.paused(async () => {
    await phone.keys('Enter')
    await expect(phone.rows('Scores').first()).toContainText('1,200')
    await phone.keys('Enter', 'r')
    await expect(phone.roll).toBeDisabled()
  })
  await expect(phone.roll).toBeEnabled()
  expect(watcher.state.game).toMatchObject({ step: first + 5, turn: 1, dice: [] })
})

test('a screen reader hears a final round in order, one line to a move', async ({ duel }) => {
  const { ana, jonas } = await duel({
    rules: { target: 1000, finalRound: true },
    dice: loadedDice([
      [1, 1, 1, 2, 3],
      [5, 2, 2, 3, 4],
      [2, 3, 4, 4],
    ]),
  })
  await ana.press(ana.roll)
  await ana.hold(1, 2, 3)
  await jonas.paused(async () => {
    await ana.press(ana.bank)
    await expect(jonas.heading('Final round!')).toBeVisible()
  })
  await jonas.press(jonas.roll)
  await expect(ana.page.getByText('Final round · 1,000 to beat')).toBeVisible()
  await expect(jonas.held).toHaveCount(1)
  await jonas.press(jonas.roll)
  await expect(jonas.rows('Standings')).toHaveText([/Ana\s*1 win\s*1,000/, /Jonas\s*0/])

  expect((await jonas.said.allTextContents()).slice(0, 5)).toEqual([
    'The game begins. Ana’s turn.',
    'Ana throws 1, 1, 1, 2, 3. Scoring: Three 1s · 1,000.',
    'Ana keeps 1, 1, 1. Ana banked 1,000. Score 1,000. Final round! Your turn.',
    'Jonas throws 5, 2, 2, 3, 4. Kept: One 5 · 50. 50 this turn. Four dice left, 16% bust. You need 1,050.',
    'Jonas throws 2, 3, 4, 4. Jonas went bust and lost 50. Ana wins.',
  ])
})

test('the table teaches a first game, and its rules are those of the room', async ({ duel }) => {
  const { ana } = await duel({
    rules: { preset: 'farkle', target: 5000, threePairs: 750 },
    dice: loadedDice([[6, 6, 6, 1, 3, 4]]),
  })
  const table = ana.page.getByRole('main')
  await expect(table).toContainText('Target 5,000')
  await ana.press(ana.roll)
  await expect(table).toContainText('Tap the dice to keep')
  await ana.keepAll()
  await expect(table).toContainText('Bank it, or roll and risk it.')

  await ana.menu(/^Rules/)
  await expect(ana.sheet).toContainText('Roll 6 dice')
  await expect(ana.sheet).toContainText('The goal is a score of 5,000.')
  await expect(ana.sheet).toContainText('the others have one more turn')
  await expect(ana.sheet).toContainText(/Three pairs\s*750/)
  await expect(ana.sheet).not.toContainText('Full house')
})

test('the coach ranks the choices, labels an estimate, and keeps the dice chosen', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({
    dice: loadedDice([
      [5, 2, 2, 4, 6],
      [2, 1, 1, 1],
    ]),
  })
  const ana = await device()
  const link = await ana.startTable(app.url, 'Ana')
  for (const name of ['Jonas', 'Mei']) await guest(link, name)
  await ana.start()
  await expect(ana.button('Coach')).toBeHidden()
  await ana.menu('Table settings')
  await ana.press(ana.sheet.getByRole('switch', { name: 'Coach' }))
  await ana.choose('Close')

  await ana.press(ana.roll)
  await ana.hold(1)
  await ana.press(ana.roll)
  await expect(ana.waiting).toHaveCount(1)
  await ana.press('Coach')
  await expect(ana.sheet.getByRole('listitem').last()).toContainText(/costs [\d.]+%/)
  await expect(ana.sheet).toContainText('These figures are estimates.')
  await expect(ana.sheet).toContainText('1 die busts 67% of the time, and 1,050 is at stake.')
  await ana.choose(/^1, 1, 1 then bank Best [\d.]+% to win$/)
  await expect.poll(() => heldPlaces(ana)).toEqual([3, 4, 5])
  await expect(ana.bank).toContainText('Coach')
  await expect(ana.roll).not.toContainText('Coach')
  await ana.press(ana.die(3))
  await expect(ana.bank).not.toContainText('Coach')
})

for (const [what, rules, says] of [
  ['is exact once house rules are solved', { target: 2000 }, /Exact, if everyone plays perfectly/],
  [
    'gives an estimate while they are being solved',
    { target: 20_000, finalRound: true, mustRollHotDice: true },
    /Best.*These figures are estimates\.\s+Working these rules out/s,
  ],
] as const) {
  test(`the coach ${what}`, async ({ duel }) => {
    const { ana, jonas } = await duel({ rules, dice: loadedDice([[1, 5, 2, 2, 4]]) })
    await ana.menu('Table settings')
    await ana.press(ana.sheet.getByRole('switch', { name: 'Coach' }))
    await ana.choose('Close')
    await ana.press(ana.roll)
    await jonas.press('Coach')
    await expect(jonas.sheet).toContainText(says, { timeout: 90_000 })
  })
}

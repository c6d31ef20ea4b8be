import type { Connection } from '@tenk/client'
import type { Device } from './support/device.ts'
import { send } from './support/tables.ts'
import { DESKTOP, direct, expect, loadedDice, newTable, test, TestClock } from './support/test.ts'

const link = ({ page }: Device, name: string) => page.getByRole('link', { name, exact: true })
const lessonSays = ({ page }: Device, words: string) =>
  expect(page.getByRole('region', { name: 'How to play' })).toContainText(words)

test('the lesson is played to its end under the chosen rules, by touch and by keys', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
  const [phone, laptop] = [await device(), await device(DESKTOP)]

  async function byTouch() {
    await phone.page.goto(`${url}lesson`)
    await lessonSays(phone, 'Race to 4,000')
    await phone.press(phone.roll)
    await lessonSays(phone, 'Keep what scores')
    await phone.hold(2)
    await phone.press(phone.roll)
    await expect(phone.said.last()).toHaveText('This time, keep all the dice that score.')
    await phone.hold(4)
    await phone.expectAccessible()
    await phone.doubleTap(phone.roll)
    await lessonSays(phone, '150 points are lost')
    await phone.press(phone.roll)
    await lessonSays(phone, 'Three 4s are worth 400')
    await phone.press(phone.bank)
    await expect(phone.said.last()).toContainText('This time, roll on')
    await phone.press(phone.roll)
    await lessonSays(phone, 'These all score')
    await phone.page.reload()
    await lessonSays(phone, 'Step 5 of 8')
    await phone.hold(2, 5, 6)
    await expect(phone.heading('Hot dice!')).toBeVisible()
    await phone.press(phone.roll)
    await lessonSays(phone, 'this turn has 900')
    await phone.press(/^Bank 900/)
    await lessonSays(phone, 'You have 900')
    await phone.press(phone.roll)
    await lessonSays(phone, 'Now you decide')
    await phone.hold(2, 4)
    await phone.press(phone.bank)
    await lessonSays(phone, 'Safely banked')
    await phone.expectAccessible()
    await phone.press(/^Play a game Quick/)
    await expect(phone.rows('Scores')).toHaveText([/You/, /Squirrel/])
    await expect(phone.dice).toHaveCount(6)
  }

  async function byKeys() {
    await laptop.page.goto(`${url}lesson/classic`)
    for (const [words, ...keys] of [
      ['Race to 10,000', 'Enter'],
      ['Keep what scores', '2', '4', 'r'],
      ['150 points are lost', 'r'],
      ['Three of a kind', 'ArrowRight', 'a', 'Enter'],
      ['These all score', 'a', 'r'],
      ['Time to bank', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter'],
      ['You have 850', 'r'],
      ['Now you decide', '2', 'r'],
      ['Your luck held', 'r'],
    ] as const) {
      await lessonSays(laptop, words)
      await laptop.keys(...keys)
    }
    await expect(laptop.said.last()).toContainText('One roll too many')
    await expect(laptop.button(/^Play a game Classic/)).toBeFocused()
  }

  await Promise.all([byTouch(), byKeys()])
})

async function move(player: Connection, type: 'roll' | 'bank', hold: number[] = []) {
  const step = player.state.game?.step ?? 0
  expect(await player.send({ type, step, hold })).toEqual({ ok: true })
  await player.until(({ game }) => game && game.step > step)
}

test('a mistake has its reason, is tried again, opens in analysis, and comes back as a puzzle', async ({
  serve,
  device,
  guest,
}) => {
  const throws = [[4, 4, 4, 1, 2], [3], [2, 2, 2, 3, 4], [3, 4], [1, 1, 1, 2, 3]]
  const { url } = await serve({ dice: loadedDice(throws) })
  const table = await newTable(url, { preset: 'tenk', target: 1000, opening: 0 })
  const ana = await device()
  await ana.join(table, 'Ana')
  const own = await guest(table, undefined, await ana.token())
  const jonas = await guest(table, 'Jonas')
  await ana.start()
  await own.until(({ game }) => game)
  await move(own, 'roll')
  await move(own, 'roll', [0, 1, 2, 3])
  await jonas.until(({ game }) => game?.turn === 1)
  await move(jonas, 'roll')
  await move(jonas, 'roll', [0, 1, 2])
  await own.until(({ game }) => game?.turn === 0)
  await move(own, 'roll')
  await move(own, 'bank', [0, 1, 2])

  const { page } = ana
  await page.goto(`${url}g/${own.state.game?.id}`)
  const mistakes = page.getByRole('region', { name: 'Costliest choices' }).getByRole('listitem')
  const hers = mistakes.filter({ hasText: 'Ana' })
  await expect(hers).toContainText('1 die busts 67% of the time, and 500 is at stake.')

  await ana.press(hers.getByRole('button', { name: 'See it in the replay' }))
  await ana.press(link(ana, 'Analyse this position'))
  await expect(ana.button(/^4, 4, 4, 1 then bank Best/)).toHaveAccessibleDescription(/bank 500/)
  await expect(page).toHaveURL(/analysis#scores=0-0&hand=0&throw=4-4-4-1-2&/)
  await page.goBack()

  await ana.press(hers.getByRole('link', { name: 'Try again' }))
  await ana.hold(1, 4)
  await ana.press(ana.roll)
  await expect(ana.heading('Not quite. Better: Bank 500.')).toBeVisible()
  await ana.expectAccessible()

  // It was not put right, so it comes back among the new puzzles.
  const fetched = page.waitForResponse(/api\/games\/\w+$/)
  await page.goto(`${url}puzzles`)
  await (await fetched).finished()
  await expect(page.getByText('Level 1 of 4')).toBeVisible()
  await ana.keys('a', 'r')
  await ana.press('Next puzzle')
  await expect(page.getByText('From a game of yours')).toBeVisible()
  await ana.hold(1, 4)
  await ana.press(ana.bank)
  await expect(ana.heading('Well found.')).toBeVisible()
  await expect(ana.said.last()).toContainText(/fewer dice and roll 2, you bust 44%.*so bank 500/)
})

test('right answers lead to harder puzzles, and a failed request can be tried again', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
  const solver = await device(DESKTOP)
  const { page } = solver
  let [seed, isDown, keys] = [0, true, ['']]
  await page.route('**/api/puzzles', async (route) => {
    if (isDown) return route.abort()
    const postData = { ...route.request().postDataJSON(), seed: seed++ }
    const response = await route.fetch({ url: direct(route.request().url()), postData })
    const [{ hold, then }] = (await response.json()).advice.choices
    keys = [...hold.map((at: number) => String(at + 1)), then[0]]
    await route.fulfill({ response })
  })
  await page.goto(`${url}puzzles`)
  await expect(page.getByRole('alert')).toContainText('cannot be reached')
  isDown = false
  for (let solved = 0; solved < 3; solved++) {
    await expect(solver.roll).toBeVisible()
    await expect(page.getByText('Level 1 of 4')).toBeVisible()
    // One key may take a whole combination.
    for (const key of keys.slice(0, -1)) {
      if ((await solver.die(Number(key)).getAttribute('aria-pressed')) === 'false')
        await solver.keys(key)
    }
    await solver.keys(...keys.slice(-1))
    await expect(solver.heading('Well found.')).toBeVisible()
    if (solved === 0) {
      // The puzzle and its answer are still there after a look at the analysis, and count once.
      await solver.press(link(solver, 'Analyse it'))
      await page.goBack()
      await expect(solver.heading('Well found.')).toBeVisible()
      await page.reload()
      await expect(solver.button('Next puzzle')).toBeFocused()
    }
    await solver.keys('Enter')
  }
  // A newcomer studies the rules of the lesson and the ladder.
  await expect(page.getByText('Level 2 of 4 · Quick')).toBeVisible()
})

test('analysis keeps its position in the address, and says why one is impossible', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
  const reader = await device()
  const { page } = reader
  const says = (words: string) => expect(page.getByRole('main')).toContainText(words)
  await page.goto(`${url}analysis`)
  await reader.press(/^Rules.*Quick/)
  await reader.choose(/^Classic/)
  await page.getByLabel('Your score').fill('6,200')
  await page.getByLabel('Rival', { exact: true }).fill('9420')
  await says('points always go in steps of 50')
  await page.getByLabel('Rival', { exact: true }).fill('10 400')
  await says('someone has reached 10,000, and the game would be over')
  await reader.press(/^Rules/)
  await reader.choose(/^Farkle/)
  await reader.press('Take away a 6')
  await says('no turn has kept 0 with 5 dice to throw. Nearest to it: 50.')
  await reader.expectAccessible()

  await page.getByLabel('Kept this turn').fill('600')
  await reader.press('Clear')
  for (const face of [1, 4, 6]) await reader.press(`+${face}: add a ${face}`)
  const reason = 'This is your last turn. Stopping on 6,900 does not beat 10,400.'
  await says(reason)
  await expect(page).toHaveURL(/#scores=6200-10400&hand=600&throw=1-4-6&preset=farkle$/)
  await page.reload()
  await says(reason)
  await reader.expectAccessible()

  await page.goto(page.url().replace('&preset=farkle', ''))
  await says('This link is incomplete or damaged')
})

test('a review gives a stand-in’s win to nobody, and says what it leaves out of accuracy', async ({
  serve,
  device,
  guest,
}) => {
  const clock = new TestClock()
  const throws = [
    [2, 3, 4, 6, 6],
    [1, 2, 3, 3, 6],
    [1, 1, 1, 1, 2],
  ]
  const { url } = await serve({ clock, dice: loadedDice(throws) })
  const table = await newTable(url, { preset: 'tenk', target: 1000, opening: 0 })
  const [ana, jonas] = [await guest(table, 'Ana'), await guest(table, 'Jonas')]
  await send(ana, { type: 'configure', clockSeconds: 15, coach: true }, { type: 'start' })
  clock.advance(15_000)
  await jonas.until(({ game }) => game?.turn === 1)
  await send(jonas, { type: 'standIn', seat: 1 })
  await move(jonas, 'roll')
  await send(jonas, { type: 'bank', step: jonas.state.game?.step ?? 0, hold: [0], advised: true })
  await jonas.until(({ game }) => game?.over)

  const reader = await device()
  await reader.page.goto(`${url}g/${jonas.state.game?.id}`)
  await expect(reader.heading('A bot came first')).toBeVisible()
  await expect(reader.rows('Final scores')).toHaveText([/Ana\s*was away/, /Jonas\s*100/])
  await expect(reader.page.getByText(/Jonas .* That leaves out 1 move made after/)).toBeVisible()
})

import { readFileSync } from 'node:fs'
import { fetchAdvice, fetchRecord, type Connection } from '@tenk/client'
import { recordSchema } from '@tenk/protocol'
import { verifyRecord, type GameRecord, type RulesChoice } from '@tenk/rules'
import type { Device } from './support/device.ts'
import { byPointerAtFirst, playOut } from './support/play.ts'
import { direct, expect, loadedDice, newTable, seededDice, test } from './support/test.ts'

test.describe.configure({ timeout: 300_000 })

const SHORT: RulesChoice = { preset: 'tenk', target: 1000, opening: 0 }
const RULE_SETS: Record<string, RulesChoice> = {
  classic: 'classic',
  tenk: 'tenk',
  farkle: 'farkle',
  'house rules': { dice: 6, target: 3000, minimumBank: 350, mustRollHotDice: true },
}

const part = ({ page }: Device, name: string | RegExp) => page.getByRole('region', { name })
const link = ({ page }: Device, name: string | RegExp) => page.getByRole('link', { name })
const alarm = ({ page }: Device) => page.getByRole('alert').filter({ hasText: 'do not check out' })
const figureOf = (text: string) => Number.parseFloat(text.replace('−', '-'))

async function recordOf(url: string, watcher: Connection): Promise<GameRecord> {
  const record = await fetchRecord(direct(url), watcher.state.game?.id ?? '')
  if (!record.ok) throw new Error(record.message)
  return record.value
}

/** Until its rules are solved, the perfect bot plays by the estimate. */
async function untilSolved(url: string, rules: RulesChoice): Promise<void> {
  const ask = () => fetchAdvice(direct(url), { rules, scores: [0, 0], hand: 0, dice: [1] })
  await expect.poll(ask, { timeout: 180_000 }).toMatchObject({ value: { exact: true } })
}

for (const [name, rules] of Object.entries(RULE_SETS)) {
  test(`a person plays the perfect bot and reads the review: ${name}`, async ({
    serve,
    device,
    guest,
  }) => {
    const { url } = await serve({ dice: seededDice(`review ${name}`) })
    const [ana, table] = [await device(), await newTable(url, rules)]
    await ana.join(table, 'Ana')
    await ana.press('+ Bot')
    await ana.choose(/^Owl/)
    await untilSolved(url, rules)
    await ana.start()
    const watcher = await guest(table, undefined, await ana.token())
    await playOut(watcher, { Ana: ana }, byPointerAtFirst(6, watcher))
    const record = await recordOf(url, watcher)
    const throws = record.moves.filter(({ type }) => type === 'roll').length

    await expect(link(ana, `All ${throws} throws checked in this browser`)).toBeVisible()
    await ana.press(link(ana, /^Review/))
    await expect(ana.page).toHaveURL(`${url}g/${record.id}`)
    await expect(ana.heading(`${['Ana', 'Owl'][record.winner ?? -1]} wins`)).toBeVisible()
    await expect(part(ana, 'How it went').getByRole('listitem')).toHaveText([
      /Ana had [a-z ]+ dice, and .*choice/,
      /Owl had [a-z ]+ dice, and (always found the best|no real) choice/,
    ])
    await expect(part(ana, 'Luck and choices')).toHaveCount(0)
    await ana.press(/^Statistics/)
    await expect(part(ana, 'The dice check').getByRole('listitem')).toHaveText([
      /Every throw follows from the sealed secret/,
      /saw the seal before the game began/,
      /Its own random number went into the dice/,
      /matches what it was shown/,
    ])

    await expect(part(ana, /chance to win/).getByRole('img')).toHaveAccessibleName(/ends at 100%/)
    await expect(part(ana, 'Luck and choices').getByRole('row')).toHaveText([
      /Luck\s*Given away/,
      /Ana.*usual: ±\d+%/,
      /Owl.*usual: ±\d+%.*\s0\.0%\s*$/,
    ])
    const ledger = await part(ana, /How it adds up/)
      .getByRole('definition')
      .allTextContents()
    const [end, ...lines] = ledger.map(figureOf).reverse()
    expect(end).toBe(100)
    expect(lines.reduce((sum, line) => sum + line)).toBeCloseTo(100, 6)
    await expect(ana.page.getByText('Estimate', { exact: true })).toHaveCount(0)
    await ana.expectAccessible()
  })
}

test('the review shows the better move, replays the game, and gives its record', async ({
  duel,
  guest,
}) => {
  const dice = loadedDice([
    [1, 2, 3, 4, 6],
    [2, 3, 4, 6, 6],
    [1, 1, 1, 2, 3],
  ])
  const { app, link: table, ana, jonas } = await duel({ dice, rules: SHORT })
  await ana.press(ana.roll)
  await ana.hold(1)
  await ana.press(ana.bank)
  const watcher = await guest(table)
  await watcher.until(({ game }) => game?.turn === 1)
  await playOut(watcher, { Ana: ana, Jonas: jonas })
  await ana.press(link(ana, /^Review/))

  const mistake = part(ana, 'Costliest choices').getByRole('listitem')
  await expect(mistake).toHaveText(/Ana\s*turn 1\s*cost [\d.]+%.*bank 100.*Better\s*then roll 4/s)
  await expect(mistake.getByRole('img').first()).toHaveAccessibleName('1, 2, 3, 4, 6')

  const replay = part(ana, 'Replay')
  await replay.getByRole('slider').press('End')
  await expect(replay).toContainText('Ana banked 1,000')
  await expect(replay.getByRole('listitem')).toHaveText([/100% to win\s*1,100/, /\s0% to win\s*0/])
  await ana.press('See it in the replay')
  await expect(replay).toContainText(/Move 1 of 5.*Ana throws.*Better\s*then roll 4 dice/s)
  await ana.press('Next move')
  await expect(replay).toContainText('Ana banked 100')
  await ana.press('Next move')
  await expect(replay).toContainText('Jonas went bust')

  await ana.press(/^Statistics/)
  await ana.press('Jonas')
  await expect(part(ana, 'Jonas’s chance').getByRole('img')).toHaveAccessibleName(/ends at 0%/)
  const counts = part(ana, 'How the dice fell').getByRole('listitem')
  await expect(counts).toHaveText(['4', '3', '3', '2', '0', '3'])

  const download = ana.page.waitForEvent('download')
  await ana.press(link(ana, 'Download the record').last())
  const saved = recordSchema.parse(JSON.parse(readFileSync(await (await download).path(), 'utf8')))
  expect(saved).toEqual(await recordOf(app.url, watcher))
})

test('a player who is reading the review stays at the table, and is called to the rematch', async ({
  duel,
  guest,
}) => {
  const {
    link: table,
    ana,
    jonas,
  } = await duel({ dice: loadedDice([[1, 1, 1, 2, 3]]), rules: SHORT })
  const watcher = await guest(table)
  await playOut(watcher, { Ana: ana, Jonas: jonas })
  await jonas.press(link(jonas, /^Review/))
  await expect(part(jonas, 'Replay')).toBeVisible()
  await ana.press(/^Rematch/)
  await expect(jonas.page).toHaveTitle(/Your turn/)
  expect(watcher.state.room?.seats.map(({ present }) => present)).toEqual([true, true])
  await jonas.expectAccessible()
  await jonas.press(link(jonas, /^Your turn at/))
  await expect(jonas.heading('Your turn')).toBeVisible()
})

test('loaded dice raise the alarm, at the table and in the review', async ({ duel, guest }) => {
  const dice = loadedDice([[1, 1, 1, 2, 3]])
  const { link: table, ana, jonas } = await duel({ dice, rules: SHORT })
  await playOut(await guest(table), { Ana: ana, Jonas: jonas })
  for (const phone of [ana, jonas]) {
    await expect(alarm(phone)).toContainText('throws that do not follow from the secret')
    await expect(alarm(phone)).toContainText('restored from a backup')
    await expect(alarm(phone)).toBeInViewport()
    await expect(link(phone, /checked in this browser/)).toHaveCount(0)
  }
  await jonas.expectAccessible()

  await jonas.press(link(jonas, /^Review/))
  await expect(alarm(jonas)).toBeInViewport()
  await jonas.press(/^Statistics/)
  await expect(part(jonas, 'Luck and choices')).toBeVisible()
  await expect(part(jonas, 'The dice check')).toHaveCount(0)
  await jonas.expectAccessible()
})

test('a record that is sound in itself is caught by the browser that saw other dice', async ({
  duel,
  guest,
}) => {
  const { app, link: table, ana, jonas } = await duel({ dice: seededDice('swap'), rules: SHORT })
  const watcher = await guest(table)
  await playOut(watcher, { Ana: ana, Jonas: jonas })
  const earlier = await recordOf(app.url, watcher)
  await ana.press(/^Rematch/)
  await watcher.until(({ game }) => game?.id !== earlier.id)
  const { id } = await playOut(watcher, { Ana: ana, Jonas: jonas })

  const forged = { ...earlier, id }
  expect(verifyRecord(forged)).toEqual([])
  await expect(link(jonas, /checked in this browser/)).toBeVisible()
  await jonas.page.route(`**/api/games/${id}`, (route) => route.fulfill({ json: forged }))
  await jonas.page.goto(`${app.url}g/${id}`)
  await expect(alarm(jonas)).toContainText('other throws than this browser was shown')
})

test('a stranger opens the link to a game of ten on a narrow phone', async ({
  serve,
  device,
  guest,
}) => {
  const { url } = await serve({ dice: loadedDice([[4, 4, 4, 4, 4]]) })
  const host = await guest(await newTable(url), '<b>Bold</b>')
  const names = ['Sam', 'Sam', 'محمد عبد الله', ...Array<string>(6).fill('W'.repeat(15))]
  for (const name of names) await host.send({ type: 'sit', name })
  await host.send({ type: 'start' })
  const { game } = await host.until((state) => state.game)

  const reader = await device({ viewport: { width: 320, height: 568 } })
  await reader.page.goto(`${url}g/${game?.id}`)
  await expect(reader.heading('This game is still being played')).toBeVisible()
  await host.send({ type: 'roll', step: game?.step ?? 0, hold: [] })
  await expect(reader.heading('<b>Bold</b> wins')).toBeVisible()
  await expect(part(reader, 'Replay')).toContainText('Five of a kind in one throw')
  await reader.press(/^Statistics/)
  await expect(part(reader, 'Luck and choices').getByRole('rowheader')).toHaveCount(10)
  for (const name of [/chance to win/, 'Luck and choices', 'Costliest choices', 'Replay']) {
    await expect(part(reader, name).getByText('Estimate', { exact: true })).toBeVisible()
  }
  await reader.expectAccessible()

  for (const [language, words] of Object.entries({ de: 'Glück', fr: 'Hasard', es: 'Suerte' })) {
    await reader.page.evaluate((it) => localStorage.setItem('tenk.language', `"${it}"`), language)
    await reader.page.reload()
    await reader.press(/^(Statisti|Estadísti)/)
    await expect(reader.page.getByRole('columnheader', { name: words })).toBeVisible()
    expect(await reader.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
  }
  await reader.enlargeText()
  await expect
    .poll(() => reader.page.evaluate(() => document.documentElement.scrollWidth))
    .toBe(320)
})

test('a page says what the check proves, and a link to no game says so', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
  const reader = await device()
  await reader.page.goto(`${url}g/nothing`)
  await expect(reader.heading('No such game')).toBeVisible()
  await reader.expectAccessible()

  await reader.press(link(reader, 'Learn'))
  await reader.press(link(reader, 'Are the dice fair?'))
  await expect(part(reader, 'What this proves')).toContainText('fixed before the first throw')
  await expect(part(reader, 'What it does not prove')).toContainText(/look ahead.*stir last/s)
  await reader.expectAccessible()
})

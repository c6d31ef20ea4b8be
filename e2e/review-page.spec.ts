import { MAX_MOVES } from '@tenk/protocol'
import {
  choicesOf,
  commitmentOf,
  newGame,
  play,
  PRESETS,
  throwerOf,
  type Action,
  type GameRecord,
  type Move,
} from '@tenk/rules'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { DIST } from '../apps/server/test/support/app.ts'
import { reviewGame } from '../packages/strategy/src/index.ts'
import type { Device } from './support/device.ts'
import { expect, newTable, seededDice, test } from './support/test.ts'

const part = ({ page }: Device, name: string | RegExp) => page.getByRole('region', { name })
const link = ({ page }: Device, name: string | RegExp) => page.getByRole('link', { name })

test('a review asks again at a sensible pace until it appears, and can be shared and checked', async ({
  serve,
  device,
  guest,
}, { outputDir }) => {
  const env = { PUBLIC_URL: 'https://dice.example/' }
  const { url } = await serve({ dice: seededDice('pace'), env })
  const host = await guest(await newTable(url, { preset: 'tenk', target: 1000 }), 'Ana')
  await host.send({ type: 'addBot', level: 'easy' })
  await host.send({ type: 'start' })
  const id = (await host.until(({ game }) => game)).game?.id ?? ''

  const reader = await device({ timezoneId: 'UTC' })
  const { page } = reader
  const asked = { record: 0, review: 0 }
  let answer: number | undefined = 503
  await page.route(`**/api/games/${id}`, (route) => (asked.record++, route.continue()))
  await page.route('**/review', (route) => {
    asked.review++
    return answer ? route.fulfill({ status: answer, json: { progress: 0.4 } }) : route.continue()
  })
  await page.clock.install()
  await page.goto(`${url}g/${id}`)
  await expect(reader.heading('This game is still being played')).toBeVisible()
  // With the page's timers stopped, a page that asks in a loop would go on asking.
  await reader.paused(async () => {
    const before = asked.record
    await host.send({ type: 'end', gameId: id })
    await page.evaluate(async () => {
      for (let trip = 0; trip < 10; trip++) await fetch('healthz')
    })
    expect(asked.record - before).toBeLessThanOrEqual(1)
  })

  await expect(reader.heading('No winner')).toBeVisible()
  await expect(page.getByRole('time')).toContainText(String(new Date().getUTCFullYear()))
  await expect(page.getByText(/TenK · .*1,000/)).toBeVisible()
  const scores = page.getByRole('list', { name: 'Final scores' }).getByRole('listitem')
  await expect(scores).toHaveText([/Ana\s*0/, /Squirrel\s*0/])
  const summary = part(reader, 'How it went')
  await expect(summary.getByRole('alert')).toContainText('cannot be reached')
  answer = 202
  await expect(summary.getByRole('status')).toContainText('Working out the best play')
  await expect(summary.getByRole('progressbar')).toHaveAttribute('value', '0.4')
  answer = undefined
  await expect(summary).toContainText('not played to its end', { timeout: 120_000 })

  await reader.press('Copy link')
  await expect(page.getByRole('textbox')).toHaveValue(`https://dice.example/g/${id}`)
  const german = (await device({ locale: 'de' })).page
  await german.goto(page.url())
  await expect(german.getByRole('list', { name: 'Endstand' })).toContainText('Eichhörnchen')

  await reader.press(link(reader, /checked in this browser/))
  const download = page.waitForEvent('download')
  await reader.press(part(reader, 'A second opinion').getByRole('link'))
  const file = await download
  await file.saveAs(join(outputDir, file.suggestedFilename()))
  const command = await page.getByText(/^npm start -- /).innerText()
  const args = [join(DIST, 'main.js'), ...command.split(' ').slice(3)]
  expect(execFileSync(process.execPath, args, { cwd: outputDir, encoding: 'utf8' })).toMatch(/Ana/)
})

/** Three players who never bank, until the limit ends their game. The first two have stand-ins. */
function endlessGame(id: string): GameRecord {
  const rules = { ...PRESETS.classic, fiveOfAKindWins: false }
  const secret = 'ab'.repeat(32)
  const thrower = throwerOf(secret, [])
  let game = newGame(3, 0, [2])
  const moves: Move[] = []
  for (let step = 1; !game.over; step++) {
    const hold = choicesOf(rules, game)[0]?.hold ?? []
    const action: Action = step < MAX_MOVES ? { type: 'roll', hold } : { type: 'end' }
    const played = play(rules, game, action, thrower)
    if (!played.ok) throw new Error(played.code)
    const by = action.type === 'end' || game.turn === 2 ? 'bot' : 'standIn'
    moves.push({ ...played.outcome, step, by })
    game = played.game
  }
  const players = { players: ['Ana', 'Jonas', 'Squirrel'], bots: [null, null, 'easy' as const] }
  const fairness = { commitment: commitmentOf(secret), entropy: [], secret }
  const ending = { scores: [0, 0, 0], over: true, winner: null }
  return { format: 1, id, rules, ...players, moves, ...ending, fairness }
}

test('the longest game is checked off the page’s thread, and says who erred and why it ended', async ({
  serve,
  device,
}) => {
  const [{ url }, reader] = [await serve(), await device()]
  const { page } = reader
  const record = endlessGame('a'.repeat(24))
  const review = reviewGame(record, null)
  await page.route(`**/api/games/${record.id}`, (route) => route.fulfill({ json: record }))
  await page.route('**/review', (route) => route.fulfill({ json: review }))
  const worker = page.waitForEvent('worker')
  await page.goto(`${url}g/${record.id}`)
  await worker
  await expect(link(reader, 'All 19,999 throws checked in this browser')).toBeVisible()
  await expect(part(reader, 'How it went')).toContainText('limit of 20,000 moves')
  await expect(part(reader, 'Costliest choices')).toContainText('Only a bot gave anything away')

  await reader.press(/^Statistics/)
  const drawn = await part(reader, /chance to win/)
    .locator('polyline')
    .last()
    .getAttribute('points')
  expect(drawn?.split(' ')).toHaveLength(1000)
})

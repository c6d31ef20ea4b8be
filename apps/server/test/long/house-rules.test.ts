import { fetchRecord, request } from '@tenk/client'
import { BOT_LEVELS, verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { loadedDice, seededDice } from '../support/app.ts'
import {
  appFor,
  attempt,
  begin,
  gameOf,
  inStep,
  move,
  must,
  roomOf,
  newRoom,
} from '../support/table.ts'
import { post, wired } from '../support/wire.ts'

const THREE = ['Ada', 'Bo', 'Cy']

test('an offer outlives a restart, and is taken by a roll that says so', async () => {
  const throws = [
    [1, 2, 3, 4, 6, 6],
    [5, 2, 3, 4, 6, 6],
    [1, 1, 2, 3, 4, 6],
    [5, 2, 3, 4],
  ]
  const app = await appFor({ dice: loadedDice(throws) })
  const { devices } = await begin(app.url, ['Ada', 'Bo'], {
    preset: 'greed',
    opening: 0,
    target: 1000,
  })
  const [ada, bo] = devices
  const takeOver = (device, hold = []) =>
    attempt(device, { type: 'roll', step: gameOf(device).step, hold, takeOver: true })
  expect(await takeOver(ada), 'there is no offer').toBe('illegal_hold')
  for (const device of [ada, bo]) {
    await move(device, 'roll')
    await move(device, 'bank', [0])
    await inStep(devices)
  }
  await move(ada, 'roll')
  await move(ada, 'bank', [0, 1])
  await app.restart()
  await must(bo, { type: 'chat', text: '.' })
  expect(gameOf(bo)).toMatchObject({ hand: 0, dice: [], waiting: [] })
  const faces = gameOf(bo).last.dice
  expect(gameOf(bo).offer).toEqual({ hand: 200, dice: 4, waiting: [0, 1], faces })
  expect([await takeOver(bo, [2]), await takeOver(bo)]).toEqual(['illegal_hold', 'ok'])
  expect(gameOf(bo)).toMatchObject({
    hand: 200,
    dice: [1, 1, 5, 2, 3, 4],
    waiting: [0, 1],
    last: { takeOver: true },
  })
  expect(gameOf(bo)).not.toHaveProperty('offer')
})

test('busts in a row and a waiting set outlive a restart, and a rematch starts without them', async () => {
  const app = await appFor({
    dice: loadedDice([
      [2, 3, 4, 6, 6],
      [4, 4, 4, 2, 3],
      [4, 2],
    ]),
  })
  const rules = { bustPenalty: 500, addToSets: true, finalRound: true, equalTurns: true }
  const { devices } = await begin(app.url, THREE, rules)
  const [ada, bo] = devices
  await move(ada, 'roll')
  await inStep(devices)
  await move(bo, 'roll')
  await move(bo, 'roll', [0, 1, 2])
  await app.restart()
  await must(bo, { type: 'chat', text: '.' })
  expect(gameOf(bo)).toMatchObject({ busts: [1, 0, 0], set: { face: 4, count: 3 }, starter: 0 })
  await must(ada, { type: 'end', gameId: gameOf(ada).id })
  await must(ada, { type: 'start' })
  expect(gameOf(ada)).toMatchObject({ busts: [0, 0, 0], starter: 1 })
})

test('a table with released rules has no new field in a push or a record', async () => {
  const { url } = await appFor()
  const { code, devices } = await begin(url, THREE, {
    preset: 'farkle',
    takeOver: false,
    bustPenalty: 0,
    fourOfAKind: 1000,
  })
  const tab = await wired(url, code)
  await move(devices[0], 'roll')
  await must(devices[0], { type: 'end', gameId: gameOf(devices[0]).id })
  const { value: record } = await fetchRecord(url, gameOf(devices[0]).id)
  expect([roomOf(devices[0]).rules, record.rules].map((it) => Object.keys(it).length)).toEqual([
    16, 16,
  ])
  expect(JSON.stringify([tab.heard, record])).not.toMatch(/"(busts|set|offer|takeOver|penalty)"/)
  expect(gameOf(devices[0])).not.toHaveProperty('starter')
  expect(verifyRecord(record)).toEqual([])
})

test('a rule outside its range is refused with its name and its range', async () => {
  const { url } = await appFor()
  const refused = await post(url, 'api/rooms', { rules: { preset: 'zilch', bustPenalty: 1050 } })
  expect([refused.status, (await refused.json()).message]).toEqual([
    400,
    expect.stringMatching(/bustPenalty.* 0 to 1000/),
  ])
})

test.each(['zilch', 'tavern', 'greed', 'zehntausend', 'dixMille'])(
  'bots of each level play %s to its end, and the game has a review',
  async (preset) => {
    const { url, logged } = await appFor({ dice: seededDice(preset) })
    // A bare client does not stir, so the dice follow from the seed.
    const ada = await wired(url, await newRoom(url, { preset, target: 2000 }))
    await ada.send({ type: 'sit', name: 'Ada' })
    for (const level of BOT_LEVELS) await ada.send({ type: 'addBot', level })
    await ada.send({ type: 'start' })
    await ada.send({ type: 'standIn', seat: 1 })
    await expect.poll(() => ada.latest('game').over).toBe(true)
    const game = ada.latest('game')
    const { value: record } = await fetchRecord(url, game.id)
    expect([record.winner, verifyRecord(record)]).toEqual([expect.any(Number), []])
    // A busy machine takes longer over this review than a page waits before it asks again.
    const review = await request(url, 'GET /api/games/:id/review', {
      id: game.id,
      deadlineMs: 120_000,
    })
    expect(review).toMatchObject({ ok: true })
    expect(review.value.forecasts).toHaveLength(record.moves.length + 1)
    expect(logged.filter((line) => JSON.parse(line).level >= 40)).toEqual([])
  },
)

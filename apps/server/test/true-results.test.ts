import { fetchRecord } from '@tenk/client'
import { verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { loadedDice, seededDice, TestClock } from './support/app.ts'
import { Caller, SHORT } from './support/clubs.ts'
import { appFor, begin, gameOf, inStep, move, must, playOn, roomOf, seat } from './support/table.ts'

const BUST = [2, 3, 4, 6, 6]
const THOUSAND = [1, 1, 1, 2, 3]

const figuresOf = async (url: string, { token }) =>
  (await new Caller(url, '', token).must<{ people }>('GET', 'me/figures')).people[0]

test('a game that a stand-in wins is marked, and is no win of the person', async () => {
  const dice = loadedDice([THOUSAND, BUST])
  const { url } = await appFor({ dice })
  const { devices } = await begin(url, ['Ada', 'Bo'], SHORT)
  const [ada, bo] = devices
  await must(ada, { type: 'standIn', seat: 1 })
  await playOn(bo)
  await inStep(devices)
  expect(gameOf(bo)).toMatchObject({ winner: 0, away: [0] })
  expect(roomOf(bo).seats.map(({ wins }) => wins)).toEqual([0, 0])
  expect(await figuresOf(url, ada)).toMatchObject({ wins: 0 })
})

test('a stand-in keeps all that scores, as the easy bot does and the perfect one would not', async () => {
  const { url } = await appFor({
    dice: loadedDice([
      [1, 5, 2, 3, 3],
      [2, 3, 4],
    ]),
  })
  const { devices } = await begin(url, ['Ada', 'Bo'], { opening: 0 })
  await must(devices[0], { type: 'standIn', seat: 1 })
  await devices[1].until(({ game }) => game.turn === 1)
  const { moves } = (await fetchRecord(url, gameOf(devices[1]).id)).value
  expect(moves[1]).toMatchObject({ by: 'standIn', hold: [0, 1] })
})

test('a game in which nothing was thrown is nobody’s win', async () => {
  const { url } = await appFor()
  const { devices } = await begin(url, ['Ada', 'Bo'])
  await must(devices[1], { type: 'quit', seat: 2 })
  await inStep(devices)
  expect(roomOf(devices[0]).seats[0].wins).toBe(0)
  expect((await figuresOf(url, devices[0]))?.wins ?? 0).toBe(0)
})

test.each([
  ['counts with a coach that was only available', false, 1],
  ['leaves out a move that was made after opening advice', true, null],
])('accuracy %s', async (_, advised, accuracy) => {
  const clock = new TestClock()
  const { url } = await appFor({ clock, dice: loadedDice([THOUSAND]) })
  const [ada] = (await seat(url, ['Ada'], SHORT)).devices
  await must(ada, { type: 'start' })
  expect(roomOf(ada).coach).toBe(true)
  await move(ada, 'roll')
  await must(ada, { type: 'bank', step: gameOf(ada).step, hold: [0, 1, 2], advised })
  await expect
    .poll(() => (clock.advance(1000), figuresOf(url, ada)))
    .toMatchObject({ bestTurn: 1000, accuracy })
})

test('a record with an advised move says so, and verifies', async () => {
  const { url } = await appFor({ dice: seededDice('advice') })
  const [ada] = (await begin(url, ['Ada'])).devices
  await must(ada, { type: 'roll', step: gameOf(ada).step, hold: [], advised: true })
  await must(ada, { type: 'end', gameId: gameOf(ada).id })
  const { value: record } = await fetchRecord(url, gameOf(ada).id)
  expect([record.moves[0].advised, verifyRecord(record)]).toEqual([true, []])
})

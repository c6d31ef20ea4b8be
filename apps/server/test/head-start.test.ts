import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fetchRecord } from '@tenk/client'
import { recordSchema } from '@tenk/protocol'
import { PRESETS, verifyRecord, type GameRecord } from '@tenk/rules'
import { reviewGame, solve } from '@tenk/strategy'
import { expect, test } from 'vitest'
import { verify } from '../src/cli/verify.ts'
import { loadedDice, seededDice } from './support/app.ts'
import {
  appFor,
  attempt,
  folderFor,
  gameOf,
  inStep,
  move,
  must,
  playOut,
  roomOf,
  seat,
  visit,
} from './support/table.ts'

const give = (seat: number, points: number) => ({ type: 'setHeadStart', seat, points }) as const

test('the host gives it, all see it, and it is never more than half the target', async () => {
  const { url } = await appFor()
  const [ada, bo] = (await seat(url, ['Ada', 'Bo'])).devices
  const shown = async () => (await inStep([ada, bo]), roomOf(bo).seats[1].headStart)
  expect(await attempt(bo, give(2, 1000))).toBe('not_host')
  expect(await attempt(ada, give(3, 1000))).toBe('no_such_seat')
  expect(await attempt(ada, give(2, 5050))).toBe('limit_reached')
  for (const points of [-50, 1025]) expect(await attempt(ada, give(2, points))).toBe('bad_request')

  await must(ada, give(2, 5000))
  expect(await shown()).toBe(5000)
  await must(ada, { type: 'setRules', rules: 'tavern' })
  expect(await shown()).toBe(2000)
  await must(ada, { type: 'start' })
  await must(ada, give(2, 0))
  expect(await shown()).toBeUndefined()
  expect(gameOf(bo)).toMatchObject({ scores: [0, 2000], headStarts: [0, 2000] })
})

test('it puts its player on the board, in each game', async () => {
  const { url } = await appFor({ dice: loadedDice([[5, 2, 3, 6, 6]]) })
  const [ada] = (await seat(url, ['Ada'], 'tenk')).devices
  await must(ada, give(1, 100))
  for (let game = 0; game < 2; game++) {
    await must(ada, { type: 'start' })
    await move(ada, 'roll')
    expect(await move(ada, 'bank', [0])).toBe('ok')
    expect(gameOf(ada).scores).toEqual([150])
    await must(ada, { type: 'end', gameId: gameOf(ada).id })
  }
})

test('it is in the record, a latecomer’s too, and the check and the review begin from it', async () => {
  const { url } = await appFor({ dice: seededDice('head start') })
  const { code, devices } = await seat(url, ['Ada', 'Bo'], { preset: 'tavern', target: 2000 })
  const [ada] = devices
  await must(ada, give(2, 1000))
  await must(ada, { type: 'start' })
  const cy = await visit(url, code)
  await must(cy, { type: 'reserve', name: 'Cy' })
  await must(ada, give(3, 500))
  await must(ada, { type: 'dealIn', seat: 3 })
  await inStep([...devices, cy])
  await playOut([...devices, cy])

  const { value: record } = await fetchRecord(url, gameOf(ada).id)
  expect(record).toMatchObject({ format: 3, headStarts: [0, 1000, 500] })
  const file = join(folderFor(), 'game.json')
  writeFileSync(file, JSON.stringify(record))
  expect(await verify(file)).toContain('player 2 (head start of 1,000)')
  expect(reviewGame(record, null).players[1].start).toBeGreaterThan(0.55)

  expect(verifyRecord({ ...record, headStarts: [0, 950, 500] })).not.toEqual([])
  const wrong = [{ format: 1 }, { headStarts: [0, 1000] }, { headStarts: [0, 1050, 500] }]
  for (const change of wrong)
    expect(recordSchema.safeParse({ ...record, ...change }).success).toBe(false)
})

test('the solver knows head starts below the opening, which no bank could reach', () => {
  const rules = { ...PRESETS.classic, target: 1500 }
  const solution = solve(rules)
  const begun = { format: 3, rules, players: ['Ada', 'Bo'], moves: [] } as unknown as GameRecord
  const chances = [0, 50, 300, 700].map(
    (points) => reviewGame({ ...begun, headStarts: [0, points] }, solution).players[1].start,
  )
  for (const [at, chance] of chances.slice(1).entries()) expect(chance).toBeGreaterThan(chances[at])
})

import { request } from '@tenk/client'
import type { OwnFigures } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { seededDice, TestClock } from './app.ts'
import { Caller } from './clubs.ts'
import { appFor, gameOf, inStep, must, plainMove, playOut, seat, type Device } from './table.ts'

/** What must hold of skill on every database. */
export function skillSuite(envFor: () => Promise<Record<string, string>>) {
  test('skill is the mean of the reviews, from three whole games without advice', async () => {
    const clock = new TestClock()
    const { url } = await appFor({ env: await envFor(), clock, dice: seededDice('skill') })
    const { devices } = await seat(url, ['Ada', 'Bo'], { preset: 'tavern', target: 1500 })
    const [ada, bo] = devices
    const callerOf = ({ token }: Device) => new Caller(url, '', token)
    const figuresOf = async (device: Device) => {
      clock.advance(1000)
      return (await callerOf(device).must<OwnFigures>('GET', 'me/figures')).people[0]
    }
    async function start() {
      await must(ada, { type: 'start' })
      await inStep(devices)
      return gameOf(ada).id
    }

    await must(ada, { type: 'configure', coach: true })
    const advised = await start()
    await must(ada, { ...plainMove(ada), advised: true })
    await playOut(devices)
    await must(ada, { type: 'end', gameId: await start() })
    const games = []
    while (games.length < 2) {
      games.push(await start())
      await playOut(devices)
    }
    const patiently = { timeout: 25_000 }
    await expect.poll(() => figuresOf(bo), patiently).toMatchObject({ skill: { games: 3 } })
    expect(await figuresOf(ada)).toMatchObject({ skill: null, habits: [], gamesToSkill: 1 })

    let given = 0
    for (const id of [advised, ...games]) {
      const { value } = await request(url, 'GET /api/games/:id/review', { id })
      given += value.players[1].givenAway
    }
    const { skill, habits } = await figuresOf(bo)
    expect(skill.givenAway).toBeCloseTo(given / 3, 9)
    expect(habits[0].kind).toBe('banksEarly')
    expect(habits.reduce((sum, { cost }) => sum + cost, 0)).toBeCloseTo(skill.givenAway, 9)
    expect(JSON.stringify(await callerOf(bo).must('GET', 'me/export'))).toContain('"banksEarly":')
  })
}

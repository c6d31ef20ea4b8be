import { newToken, request } from '@tenk/client'
import type { OwnFigures } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { seededDice, TestClock } from './app.ts'
import { Caller } from './clubs.ts'
import { link } from './linked.ts'
import {
  appFor,
  gameOf,
  inStep,
  must,
  plainMove,
  playOut,
  seat,
  visit,
  type Device,
} from './table.ts'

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

  test('a seat is judged only if whoever holds it in the end made all its moves', async () => {
    const clock = new TestClock()
    const { url } = await appFor({ env: await envFor(), clock, dice: seededDice('skill') })
    const { code, devices } = await seat(url, ['Ada', 'Bo'], { preset: 'tavern', target: 1500 })
    async function handOver(place: number) {
      const [key, heir] = [newToken(), await visit(url, code)]
      await must(devices[place], { type: 'offerSeat', seat: place + 1, key })
      await must(heir, { type: 'claimSeat', key })
      devices[place] = heir
      await inStep(devices)
      return new Caller(url, '', heir.token)
    }
    await must(devices[0], { type: 'start' })
    await inStep(devices)
    await must(devices[0], plainMove(devices[0]))
    const [late, early] = [await handOver(0), await handOver(1)]
    // A link changes the player's id, and not who plays.
    while (gameOf(devices[0]).turn === 0) {
      await must(devices[0], plainMove(devices[0]))
      await inStep(devices)
    }
    await must(devices[1], plainMove(devices[1]))
    await link(new Caller(url, ''), early)
    devices[1] = await visit(url, code, early.token)
    await inStep(devices)
    await playOut(devices)

    const figuresOf = async (who: Caller) => {
      clock.advance(1000)
      return (await who.must<OwnFigures>('GET', 'me/figures')).people[0]
    }
    await expect
      .poll(() => figuresOf(early), { timeout: 25_000 })
      .toMatchObject({ games: 1, gamesToSkill: 2, accuracy: expect.any(Number) })
    expect(await figuresOf(late)).toMatchObject({ games: 1, gamesToSkill: 3, accuracy: null })
    expect(await late.must('GET', 'me/games')).toMatchObject({
      games: [{ you: [0], unjudged: [0] }],
    })
    const places = (who: Caller) => who.must('GET', `me/games/${gameOf(devices[1]).id}/places`)
    expect([await places(early), await places(new Caller(url, ''))]).toEqual([
      { you: [1] },
      { you: [] },
    ])
  })
}

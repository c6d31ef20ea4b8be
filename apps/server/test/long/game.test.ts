import { audit, fetchRecord } from '@tenk/client'
import { gameSchema, recordSchema, roomSchema } from '@tenk/protocol'
import { PRESET_NAMES } from '@tenk/rules'
import { describe, expect, test } from 'vitest'
import { loadedDice, seededDice } from '../support/app.ts'
import {
  appFor,
  attempt,
  begin,
  gameOf,
  inStep,
  move,
  must,
  playOut,
  roomOf,
  seat,
  visit,
} from '../support/table.ts'
import { wired } from '../support/wire.ts'

const BUST = [2, 3, 4, 6, 6]
const SHORT = { preset: 'tenk', target: 1000 } as const

describe('a whole game', () => {
  test.each(PRESET_NAMES)(
    'is played to its target under %s, and every device can check it',
    async (preset) => {
      const { url } = await appFor({ dice: seededDice(preset) })
      const { devices } = await begin(url, ['Ada', 'Bo', 'Cy'], preset)
      await playOut(devices)

      const game = gameSchema.parse(gameOf(devices[0]))
      const room = roomSchema.parse(roomOf(devices[0]))
      expect(room.seats.map(({ wins }) => wins)).toEqual(
        [0, 1, 2].map((it) => +(it === game.winner)),
      )
      const record = recordSchema.parse((await fetchRecord(url, game.id)).value)
      expect(record).toMatchObject({
        players: ['Ada', 'Bo', 'Cy'],
        scores: game.scores,
        over: true,
      })
      expect(record.fairness.entropy).toHaveLength(3)
      for (const device of devices) {
        const { faults, throws, throwsSeen, stirred } = audit(record, device.notebook.read())
        expect({ faults, throwsSeen, stirred }).toEqual({
          faults: [],
          throwsSeen: throws,
          stirred: true,
        })
      }
    },
  )

  test.each([1, 10])('can be played by %i', async (count) => {
    const { url } = await appFor({ dice: loadedDice([]) })
    const { devices } = await begin(url, Array(count).fill(''), SHORT)
    await playOut(devices)
    const { scores, winner } = gameOf(devices[0])
    expect(scores[winner]).toBeGreaterThanOrEqual(1000)
    expect(roomOf(devices[0]).seats.at(-1).name).toBe(`Player ${count}`)
  })

  test('is followed by a rematch that starts one place on, with steps that go on rising', async () => {
    const { url } = await appFor()
    const { devices } = await begin(url, ['Ada', 'Bo', 'Cy'])
    const [ada, bo] = devices
    const rematch = async () => {
      const { id, step } = gameOf(ada)
      await must(ada, { type: 'end', gameId: id })
      await must(ada, { type: 'start' })
      expect(gameOf(ada)).toMatchObject({ step: step + 2, last: null })
      return gameOf(ada).seats[gameOf(ada).turn]
    }
    expect([await rematch(), await rematch(), await rematch(), await rematch()]).toEqual([
      2, 3, 1, 2,
    ])
    await must(bo, { type: 'quit', seat: 2 })
    await inStep(devices)
    expect(await rematch()).toBe(3)
    expect(gameOf(ada).seats).toEqual([1, 3])
  })
})

describe('a move', () => {
  test('that busts passes the turn in the same push, with all that is needed to show it', async () => {
    const { url } = await appFor({
      dice: loadedDice([
        [1, 2, 3, 3, 6],
        [2, 3, 4, 6],
      ]),
    })
    const [ada] = (await begin(url, ['Ada', 'Bo'])).devices
    await move(ada, 'roll')
    await move(ada, 'roll', [0])
    expect(gameOf(ada)).toMatchObject({ turn: 1, hand: 0, dice: [], waiting: [] })
    expect(gameOf(ada).last).toEqual({
      ...{ step: 3, player: 0, type: 'roll', by: 'person', hold: [0] },
      ...{ thrown: [2, 3, 4, 6], dice: [1, 2, 3, 4, 6], points: -100 },
      ...{ thrownAt: [1, 2, 3, 4], bust: true, turnEnded: true },
    })
  })

  test('that is illegal is refused with a code, and changes nothing', async () => {
    const { url } = await appFor({
      dice: loadedDice([
        [1, 5, 3, 3, 6],
        [1, 2, 3, 4],
      ]),
    })
    const [ada] = (await begin(url, ['Ada', 'Bo'], 'tenk')).devices
    expect([await move(ada, 'roll', [0]), await move(ada, 'bank')]).toEqual([
      'illegal_hold',
      'illegal_hold',
    ])
    await move(ada, 'roll')
    await move(ada, 'roll', [0])
    const before = gameOf(ada)
    for (const hold of [[], [0], [0, 1], [1, 1], [9], [-1], [2], [1, 2]]) {
      expect([await move(ada, 'roll', hold), await move(ada, 'bank', hold)]).toEqual([
        'illegal_hold',
        'illegal_hold',
      ])
    }
    expect(await move(ada, 'bank', [1])).toBe('below_opening')
    expect(gameOf(ada)).toBe(before)
  })

  test('tapped twice is made once', async () => {
    const { url } = await appFor({ dice: loadedDice([[1, 2, 3, 3, 6]]) })
    const { code, devices } = await begin(url, ['Ada', 'Bo'])
    const tab = await wired(url, code, devices[0].token)
    const roll = { type: 'roll', step: 1, hold: [] }
    expect(await Promise.all([tab.attempt(roll), tab.attempt(roll)])).toEqual(['ok', 'stale'])
    expect(tab.latest('game').step).toBe(2)
  })

  test('is stale once the dice have changed, but not because someone else quit', async () => {
    const { url } = await appFor({ dice: loadedDice([BUST]) })
    const [ada, , cy] = (await begin(url, ['Ada', 'Bo', 'Cy'])).devices
    await must(cy, { type: 'quit', seat: 3 })
    expect(await attempt(ada, { type: 'roll', step: 3, hold: [] })).toBe('stale')
    expect(await attempt(ada, { type: 'roll', step: 1, hold: [] })).toBe('ok')
    expect(await attempt(ada, { type: 'roll', step: 1, hold: [] })).toBe('stale')
  })
})

describe('leaving', () => {
  test.each(['quit', 'remove'] as const)(
    'by %s with dice on the table passes the turn',
    async (type) => {
      const { url } = await appFor({ dice: loadedDice([BUST, [1, 2, 3, 3, 6], [1, 2, 3, 4]]) })
      const { devices } = await begin(url, ['Ada', 'Bo', 'Cy'])
      const [ada, bo] = devices
      await move(ada, 'roll')
      await inStep(devices)
      await move(bo, 'roll')
      await move(bo, 'roll', [0])
      await must(type === 'quit' ? bo : ada, { type, seat: 2 })
      await inStep(devices)
      expect(gameOf(ada)).toMatchObject({ turn: 2, dice: [], last: { type: 'quit', points: -100 } })
      expect(roomOf(ada).seats.map(({ left }) => left)).toEqual([false, true, false])
      expect(await move(bo, 'roll')).toBe('not_seated')
    },
  )

  test('makes the last player the winner, and the host', async () => {
    const { url } = await appFor()
    const { devices } = await begin(url, ['Ada', 'Bo'])
    await move(devices[0], 'roll')
    await must(devices[0], { type: 'quit', seat: 1 })
    expect(gameOf(devices[0])).toMatchObject({ over: true, winner: 1 })
    expect(roomOf(devices[0])).toMatchObject({ host: devices[1].state.hello.device })
    expect(roomOf(devices[0]).seats[1].wins).toBe(1)
  })

  test('as the last person ends the game: bots do not play on alone', async () => {
    const { url } = await appFor()
    const [ada] = (await seat(url, ['Ada'])).devices
    await must(ada, { type: 'addBot', level: 'easy' })
    await must(ada, { type: 'addBot', level: 'steady' })
    await must(ada, { type: 'start' })
    await must(ada, { type: 'quit', seat: 1 })
    expect(gameOf(ada)).toMatchObject({ over: true, winner: null })
    expect(await attempt(ada, { type: 'start' })).toBe('not_seated')
  })
})

describe('a latecomer', () => {
  test('is dealt in on 0, last in the order, and is in the record', async () => {
    const { url } = await appFor({ dice: seededDice(1) })
    const { code, devices } = await begin(url, ['Ada', 'Bo'], SHORT)
    const [cy, di] = [await visit(url, code), await visit(url, code)]
    expect(await attempt(cy, { type: 'sit', name: 'Cy' })).toBe('wrong_phase')
    await must(cy, { type: 'reserve', name: 'Cy' })
    await must(di, { type: 'reserve', name: 'Di' })
    expect(await move(di, 'roll')).toBe('not_your_turn')
    await must(devices[0], { type: 'dealIn', seat: 4 })
    expect(await attempt(devices[0], { type: 'dealIn', seat: 4 })).toBe('stale')
    expect(gameOf(devices[0])).toMatchObject({ seats: [1, 2, 4], scores: [0, 0, 0] })

    await playOut([...devices, di])
    const { value: record } = await fetchRecord(url, gameOf(di).id)
    expect(record.players).toEqual(['Ada', 'Bo', 'Di'])
    expect(audit(record, di.notebook.read()).faults).toEqual([])
    await must(devices[0], { type: 'start' })
    expect(gameOf(devices[0]).seats).toEqual([1, 2, 4, 3])
  })

  test('is not dealt into a final round', async () => {
    const { url } = await appFor({ dice: loadedDice([[1, 1, 1, 2, 3]]) })
    const { code, devices } = await begin(url, ['Ada', 'Bo'], { ...SHORT, finalRound: true })
    await must(await visit(url, code), { type: 'reserve', name: 'Cy' })
    await move(devices[0], 'roll')
    await move(devices[0], 'bank', [0, 1, 2])
    expect(gameOf(devices[0])).toMatchObject({ closer: 0, over: false })
    expect(await attempt(devices[0], { type: 'dealIn', seat: 3 })).toBe('wrong_phase')
  })
})

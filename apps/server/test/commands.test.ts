import { newToken } from '@tenk/client'
import { describe, expect, test } from 'vitest'
import { loadedDice } from './support/app.ts'
import { appFor, begin, move, newRoom } from './support/table.ts'
import { wire, wired } from './support/wire.ts'

const ENTROPY = '0123456789ABCDEF0123456789abcdef'

describe('connecting', () => {
  test('brings hello, room and game, in that order', async () => {
    const { url } = await appFor()
    const { code } = await begin(url, ['Ada'])
    const { heard, socket } = await wired(url, code.toLowerCase())
    await socket.emitWithAck('probe')
    expect(heard.map(({ event }) => event)).toEqual(['hello', 'room', 'game'])
  })

  test('works over polling too', async () => {
    const { url } = await appFor()
    const client = wire(url, { room: await newRoom(url) }, { transports: ['polling'] })
    expect(await client.attempt({ type: 'sit', name: 'Ada' })).toBe('ok')
  })

  test('is refused with a code', async () => {
    const { url } = await appFor()
    const room = await newRoom(url)
    const attempts = [
      { room: 'AAAAAA' },
      { room: '?' },
      {},
      { room: 7 },
      { room, token: 'short' },
      { room, token: 'x'.repeat(129) },
    ]
    expect(await Promise.all(attempts.map((auth) => wire(url, auth).admitted))).toEqual([
      ...['room_not_found', 'room_not_found'],
      ...Array(4).fill('bad_request'),
    ])
  })
})

describe('a command', () => {
  test('gets the first code that applies', async () => {
    const { url } = await appFor()
    const code = await newRoom(url)
    const [host, guest, watcher] = await Promise.all([1, 2, 3].map(() => wired(url, code)))
    const [long, roll] = ['x'.repeat(16), { type: 'roll', step: 99, hold: [9] }]
    const expectCodes = async (cases) => {
      for (const [sender, command, expected] of cases) {
        expect(await sender.attempt(command), JSON.stringify(command)).toBe(expected)
      }
    }
    await expectCodes([
      [watcher, { type: 'addBot', level: 'genius' }, 'bad_request'],
      [watcher, { type: 'start' }, 'not_host'],
      [watcher, roll, 'not_seated'],
      [watcher, { type: 'stir', commitment: 'other', entropy: ENTROPY }, 'not_seated'],
      [host, { type: 'sit', name: long }, 'invalid_name'],
      [host, { type: 'sit', name: 'Sam' }, 'ok'],
      [host, roll, 'wrong_phase'],
      [host, { type: 'end', gameId: 'other' }, 'wrong_phase'],
      ...Array(9).fill([guest, { type: 'sit', name: 'Sam' }, 'ok']),
      [watcher, { type: 'sit', name: long }, 'room_full'],
      [host, { type: 'addBot', level: 'easy' }, 'room_full'],
      [guest, { type: 'start' }, 'not_host'],
      [host, { type: 'start' }, 'ok'],
      [host, { type: 'start' }, 'wrong_phase'],
      [watcher, { type: 'sit', name: long }, 'wrong_phase'],
      [guest, { type: 'end', gameId: 'other' }, 'not_host'],
      [host, { type: 'end', gameId: 'other' }, 'stale'],
      [guest, roll, 'stale'],
      [guest, { ...roll, step: 1 }, 'not_your_turn'],
      [host, { ...roll, step: 1 }, 'illegal_hold'],
    ])
  })

  test('sent again is answered ok and done once, across a restart too', async () => {
    const app = await appFor()
    const [code, token] = [await newRoom(app.url), newToken()]
    const sits = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => ({ id: `sit ${n}`, type: 'sit', name: '' }))
    const first = await wired(app.url, code, token)
    await Promise.all([...sits, ...sits].map(first.send))
    await app.restart()
    const again = await wired(app.url, code, token)
    expect(await Promise.all([...sits, { id: 'sit 1' }].map(again.attempt))).toEqual(
      Array(9).fill('ok'),
    )
    expect(again.latest('room').seats).toHaveLength(8)
    const other = await wired(app.url, code)
    await other.send(sits[0])
    expect(other.latest('room').seats).toHaveLength(9)
  })

  test("is still remembered after many spectators' commands", async () => {
    const { url } = await appFor()
    const code = await newRoom(url)
    const [player, sit] = [await wired(url, code), { id: 'sit', type: 'sit', name: '' }]
    await player.send(sit)
    for (let n = 0; n < 140; n++) {
      const spectator = await wired(url, code)
      await spectator.send({ type: 'chat', text: 'Hi' })
      spectator.socket.disconnect()
    }
    await player.send(sit)
    expect(player.latest('room').seats).toHaveLength(1)
  })

  test('to stir counts once for each seated device, and is frozen by the start', async () => {
    const { url } = await appFor()
    const code = await newRoom(url)
    const [ada, bo] = [await wired(url, code), await wired(url, code)]
    const commitment = ada.latest('room').nextCommitment
    const stir = { type: 'stir', commitment, entropy: ENTROPY }
    for (const client of [ada, ada, bo]) await client.send({ type: 'sit', name: '' })
    expect([await ada.attempt(stir), await ada.attempt(stir), await bo.attempt(stir)]).toEqual([
      'ok',
      'stale',
      'ok',
    ])
    await bo.send({ type: 'quit', seat: 3 })
    await ada.send({ type: 'start' })
    expect(ada.latest('room').fairness).toEqual({ commitment, entropy: [ENTROPY.toLowerCase()] })
    expect(await ada.attempt(stir)).toBe('stale')
    expect(await ada.attempt({ ...stir, commitment: ada.latest('room').nextCommitment })).toBe('ok')
  })
})

describe('bad input', () => {
  test('without an acknowledgement, with null or with extra arguments touches only its sender', async () => {
    const { url } = await appFor({ dice: loadedDice([[1, 2, 3, 3, 6]]) })
    const { code, devices } = await begin(url, ['Ada'])
    const { socket } = await wired(url, code)
    for (const event of ['command', 'signal', 'probe', 'error', 'other']) {
      for (const rest of [[], [null], [{}, 1, 'two'], [Buffer.from('x')]])
        socket.emit(event, ...rest)
    }
    for (const rest of [[], [null], [{}, 1, 'two']]) {
      expect(await socket.emitWithAck('command', ...rest)).toMatchObject({
        ok: false,
        code: 'bad_request',
      })
    }
    expect(
      await socket.emitWithAck('command', { id: 'a', type: 'chat', text: 'Hi' }, 'more'),
    ).toEqual({ ok: true })
    expect(await move(devices[0], 'roll')).toBe('ok')
  })
})

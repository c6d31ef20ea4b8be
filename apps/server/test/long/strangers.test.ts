import { audit, fetchRecord, newToken } from '@tenk/client'
import { commandSchema, takesCommand } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { alertRig } from '../support/alert-rig.ts'
import { subscribe } from '../support/alerts.ts'
import { loadedDice } from '../support/app.ts'
import { Caller } from '../support/clubs.ts'
import { Stranger, strangersAt } from '../support/strangers.ts'
import { move, roomOf } from '../support/table.ts'
import { wired } from '../support/wire.ts'

const MARK = 'Zqxmark'
const HEX_MARK = Buffer.from(MARK.padEnd(16, '!')).toString('hex')
/** A look that the server never gives. */
const LOOK = { emoji: '🦊', colour: '#f2b84b' }
const BUST = [2, 3, 4, 6, 6, 2]

test('nothing that one stranger typed, and no id of theirs, is in anything that the other can get', async () => {
  const dice = loadedDice([BUST, BUST, Array(6).fill(1)])
  const { app, service, settled, pass } = await alertRig({ dice })
  const { url } = app
  const [reader, laptop] = strangersAt(url, 2)
  const typist = new Stranger(url, MARK + newToken())
  const inbox = await subscribe(service, new Caller(url, 'Reader', reader.token))

  // A program chooses even the id of a person.
  const { code: own } = await typist.must('POST', 'rooms', { name: MARK })
  const atHome = await wired(url, own, typist.token)
  await atHome.send({ type: 'sit', name: MARK, person: `${MARK}-id`, ...LOOK })
  const { people } = await typist.must('POST', 'me/people', { name: `${MARK} two` })
  const [first, second] = people.map(({ id }) => id)
  const ids = [await typist.id(), await laptop.id(), first, second]

  await typist.queue({ person: first, name: MARK })
  const code = String(await reader.queue())
  const ear = await wired(url, code, reader.token)
  ear.socket.emit('signal', { type: 'view', visible: false })
  const mouth = await wired(url, code, typist.token)
  const commitment = mouth.latest('room').nextCommitment
  const typed = {
    ...{ id: MARK, name: MARK, text: MARK, person: MARK, key: MARK.repeat(4), device: MARK },
    ...{ gameId: MARK, commitment, entropy: HEX_MARK, ...LOOK, seat: 1, seats: [1, 2], step: 1 },
    ...{ out: true, approve: true, message: 1, points: 0, level: 'easy', rules: 'tavern' },
  }
  const types = commandSchema.def.options.map(({ shape }) => shape.type.def.values[0])
  async function sayAll() {
    for (const type of types.filter((it) => !takesCommand({ kind: 'pair' }, it)))
      expect(await mouth.attempt({ ...typed, type, id: MARK + type }), type).toBe('forbidden')
    mouth.socket.emit('signal', { ...typed, type: 'react', reaction: MARK })
    mouth.socket.emit('signal', { ...typed, type: 'say', phrase: MARK })
    mouth.socket.emit('signal', { ...typed, type: 'react', reaction: '👏' })
    mouth.socket.emit('signal', { ...typed, type: 'say', phrase: 'goodLuck' })
  }
  const got: unknown[] = []
  async function lookAround() {
    const id = ear.latest('game').id
    const ofTable = ['', '/games', '/club'].map((it) => `rooms/${code}${it}`)
    const ofReader = ['me', 'me/games', 'me/figures', 'me/export', 'me/profile', 'server']
    for (const path of [...ofTable, ...ofReader, `games/${id}`])
      got.push(await reader.must('GET', path))
    got.push(await reader.must('POST', `rooms/${code}/own`, { token: reader.token }))
    for (const page of [`r/${code}`, `g/${id}`]) got.push(await (await fetch(url + page)).text())
  }

  expect(await mouth.attempt({ ...typed, type: 'stir' })).toBe('ok')
  const device = await reader.sit(code)
  device.signal({ type: 'view', visible: false })
  await device.until(({ game }) => game !== null)
  await sayAll()
  await expect.poll(() => ear.latest('reaction')).toMatchObject({ seat: 1, phrase: 'goodLuck' })
  await typist.must('PUT', `me/people/${first}`, { name: `${MARK} new`, look: LOOK })
  await lookAround()

  const send = (type: string, hold: number[] = []) =>
    mouth.attempt({ ...typed, id: MARK + newToken(), type, hold, step: mouth.latest('game').step })
  expect(await send('roll')).toBe('ok')
  await pass(15_000)
  await device.until(({ game }) => game.turn === 1)
  await move(device, 'roll')
  await expect.poll(() => mouth.latest('game').turn).toBe(0)
  expect([await send('roll'), await send('bank', [0, 1, 2, 3, 4, 5])]).toEqual(['ok', 'ok'])
  await device.until(({ game }) => game.over)
  const { id: game } = device.state.game
  expect(await send('start')).toBe('ok')
  await sayAll()
  expect(await send('quit')).toBe('ok')
  mouth.socket.emit('signal', { ...typed, type: 'react', reaction: '👏' })
  await lookAround()

  // Later, the game is given to someone else, the two are merged, and the device is linked.
  await typist.must('PUT', `me/games/${game}/person`, { place: 0, person: second })
  await lookAround()
  await typist.must('POST', `me/people/${second}/merge`, { into: first })
  await typist.linkTo(laptop)
  await reader.must('PUT', `pairing/avoided/${code}`)
  await pass(60_000)
  await lookAround()
  const review = () => reader.ask('GET', `games/${game}/review`)
  await expect.poll(async () => (await review()).status, { timeout: 25_000 }).toBe(200)
  got.push(await review())
  await settled()

  expect(inbox.accepted).not.toEqual([])
  const all = JSON.stringify([got, ear.heard, inbox.accepted])
  expect(all).toContain(roomOf(device).seats[0].name)
  for (const secret of [MARK, HEX_MARK, LOOK.emoji, ...ids]) expect(all).not.toContain(secret)

  // One's own stir is still found in the record. No secret explains the throws of loaded dice.
  const record = await fetchRecord(url, game)
  const { faults, stirred } = audit(record.value, device.notebook.read())
  expect([stirred, faults.filter(({ kind }) => kind !== 'throw')]).toEqual([true, []])
})

import { COLOURS } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { loadedDice, TestClock } from './support/app.ts'
import { Caller, SHORT } from './support/clubs.ts'
import { link, linkAndUnlink } from './support/linked.ts'
import {
  appFor,
  attempt,
  begin,
  gameOf,
  idOf,
  move,
  must,
  newRoom,
  roomOf,
  visit,
} from './support/table.ts'
import { wired } from './support/wire.ts'

const WIN = [1, 1, 1, 2, 3]
const FOX = { emoji: '🦊', colour: COLOURS[0] } as const

test("a seat shows its person and look, from the command or the player's own list", async () => {
  const { url, restart } = await appFor()
  const ada = new Caller(url, 'Ada')
  await ada.must('PATCH', 'me/profile', { name: 'Ada', look: FOX })
  const { socket, send, attempt, latest } = await wired(url, await newRoom(url), ada.token)
  // Sent at once: the later commands need the seats of the earlier ones.
  const answers = await Promise.all([
    send({ type: 'sit', name: 'Ada' }),
    send({ type: 'sit', name: 'Kit', person: 'kit', emoji: '🐙' }),
    send({ type: 'rename', seat: 2, name: 'Kitty', colour: COLOURS[1] }),
    send({ type: 'start' }),
  ])
  expect(answers).toEqual(Array(4).fill({ ok: true }))
  expect(await attempt({ type: 'reserve', name: '', emoji: '<b>' })).toBe('bad_request')
  const { code, seats } = latest('room')
  expect(seats).toMatchObject([
    FOX,
    { name: 'Kitty', person: 'kit', emoji: '🐙', colour: COLOURS[1] },
  ])
  socket.disconnect()
  await restart()
  expect((await wired(url, code, ada.token)).latest('room').seats).toEqual(seats)
})

test('a seat that moves loses its person and look, and has them again when it is taken back', async () => {
  const { url } = await appFor()
  const code = await newRoom(url)
  const [ada, other] = [await visit(url, code), await visit(url, code)]
  await must(ada, { type: 'sit', name: 'Ada', person: 'ada', ...FOX })
  await must(other, { type: 'askSeat', seat: 1 })
  await must(ada, { type: 'answerSeat', seat: 1, device: idOf(other), approve: true })
  const { name, person, emoji, colour } = roomOf(ada).seats[0]
  expect({ name, emoji, colour }).toEqual({ name: 'Ada' })
  const { people } = await new Caller(url, '', other.token).must<{ people }>('GET', 'me/profile')
  expect(people).toMatchObject([{ id: person, name: 'Ada' }])
  await must(ada, { type: 'takeBack', seat: 1 })
  expect(roomOf(ada).seats[0]).toMatchObject({ device: idOf(ada), person: 'ada', ...FOX })
})

test('someone sits games out, keeps their wins and their place, and is dealt in again', async () => {
  const { url } = await appFor({ dice: loadedDice([WIN]) })
  const { devices } = await begin(url, ['Ada', 'Bo', 'Cy'], { ...SHORT, finalRound: false })
  const [ada, bo, cy] = devices
  await move(ada, 'roll')
  await move(ada, 'bank', [0, 1, 2])
  expect(await attempt(cy, { type: 'sitOut', seat: 1, out: true })).toBe('not_seated')
  for (const seat of [1, 2, 3]) await must(ada, { type: 'sitOut', seat, out: true })
  expect(await attempt(ada, { type: 'start' })).toBe('not_seated')
  await must(bo, { type: 'sitOut', seat: 2, out: false })
  await must(cy, { type: 'sitOut', seat: 3, out: false })

  for (const turn of [0, 1]) {
    await must(ada, { type: 'start' })
    expect(gameOf(ada)).toMatchObject({ seats: [2, 3], turn })
    expect(roomOf(ada).seats[0]).toMatchObject({ name: 'Ada', wins: 1, sittingOut: true })
    if (turn === 0) await must(ada, { type: 'end', gameId: gameOf(ada).id })
  }
  await must(ada, { type: 'dealIn', seat: 1 })
  expect(gameOf(ada).seats).toEqual([2, 3, 1])
  expect(roomOf(ada).seats.map(({ id, wins, sittingOut }) => [id, wins, sittingOut])).toEqual([
    [2, 0, undefined],
    [3, 0, undefined],
    [1, 1, undefined],
  ])
})

test('linked devices share one holder, whose seats are merged, until one is unlinked', async () => {
  await linkAndUnlink([(await appFor()).url])
})

test('a linked device has the seats of both, whichever of them made the link', async () => {
  const { url } = await appFor()
  const [phone, laptop] = [new Caller(url, 'Ada'), new Caller(url, 'Ada')]
  const tables = []
  for (const { token } of [phone, laptop]) {
    const device = await visit(url, await newRoom(url), token)
    await must(device, { type: 'sit', name: 'Ada' })
    tables.push(roomOf(device).code)
    device.close()
  }
  await link(phone, laptop)
  for (const code of tables) {
    for (const { token } of [phone, laptop]) {
      const device = await visit(url, code, token)
      const id = idOf(device)
      expect(roomOf(device)).toMatchObject({ owner: id, host: id, seats: [{ device: id }] })
    }
  }
})

test('a table has a name, and chat has times', async () => {
  const clock = new TestClock()
  const { url, restart } = await appFor({ clock })
  const caller = new Caller(url, 'Ada')
  expect(await caller.attempt('POST', 'rooms', { name: 'x'.repeat(41) })).toBe('400 invalid_name')
  const { code } = await caller.must<{ code }>('POST', 'rooms', { name: ' Sunday\n' })
  expect(await caller.must('GET', `rooms/${code}`)).toMatchObject({ name: 'Sunday' })
  const ada = await visit(url, code)
  await must(ada, { type: 'sit', name: 'Ada' })
  expect(await attempt(ada, { type: 'configure', name: 'x'.repeat(41) })).toBe('invalid_name')
  await must(ada, { type: 'configure', name: '' })
  await must(ada, { type: 'chat', text: 'Hello' })
  const at = new Date(clock.now()).toISOString()
  ada.close()
  await restart(() => clock.advance(5000))
  const { state } = await visit(url, code)
  expect(state.room.name).toBeUndefined()
  expect(state.chat).toMatchObject([{ text: 'Hello', at, step: 0 }])
})

test('command ids are each token’s own, also once it is linked to another', async () => {
  const { url, restart } = await appFor()
  const [phone, laptop] = [new Caller(url, 'Ada'), new Caller(url, 'Ada')]
  const code = await newRoom(url)
  async function say({ token }: Caller, id: string, text: string) {
    const client = await wired(url, code, token)
    expect(await client.attempt({ type: 'chat', id, text })).toBe('ok')
    client.socket.disconnect()
  }
  await say(laptop, 'early', 'before the link')
  await (await wired(url, code, phone.token)).send({ type: 'sit', name: 'Ada' })
  await link(phone, laptop)
  await say(laptop, 'early', 'before the link')
  await say(phone, '1', 'from the phone')
  await say(laptop, '1', 'from the laptop')
  await restart()
  await say(laptop, '1', 'from the laptop')
  expect((await visit(url, code)).state.chat.map(({ text }) => text)).toEqual([
    'before the link',
    'from the phone',
    'from the laptop',
  ])
})

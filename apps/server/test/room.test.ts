import { PRESETS } from '@tenk/rules'
import { describe, expect, test } from 'vitest'
import { loadedDice } from './support/app.ts'
import {
  appFor,
  attempt,
  begin,
  gameOf,
  idOf,
  inStep,
  move,
  must,
  roomOf,
  seat,
  visit,
} from './support/table.ts'
import { wired } from './support/wire.ts'

const names = (device) => roomOf(device).seats.map(({ name }) => name)

describe('the host', () => {
  test('reorders the seats, but only all of them and between games', async () => {
    const { url } = await appFor()
    const [ada] = (await seat(url, ['Ada', 'Bo', 'Cy'])).devices
    for (const seats of [
      [3, 1],
      [3, 1, 1],
      [3, 1, 9],
    ]) {
      expect(await attempt(ada, { type: 'arrange', seats })).toBe('stale')
    }
    await must(ada, { type: 'arrange', seats: [3, 1, 2] })
    await must(ada, { type: 'start' })
    expect(gameOf(ada)).toMatchObject({ seats: [3, 1, 2], turn: 0 })
    expect(await attempt(ada, { type: 'arrange', seats: [1, 2, 3] })).toBe('wrong_phase')
  })

  test('removes someone and locks the room, which keeps them out; seat ids are not reused', async () => {
    const { url } = await appFor()
    const [ada, bo] = (await seat(url, ['Ada', 'Bo'])).devices
    await must(ada, { type: 'remove', seat: 2 })
    await must(ada, { type: 'configure', locked: true })
    expect(await attempt(bo, { type: 'sit', name: 'Bo' })).toBe('room_locked')
    expect(await attempt(bo, { type: 'chat', text: 'Hey' })).toBe('room_locked')
    await must(ada, { type: 'sit', name: 'Cy' })
    expect(roomOf(ada).seats.map(({ id }) => id)).toEqual([1, 3])
  })

  test('sets the rules between games', async () => {
    const { url } = await appFor()
    const [ada] = (await seat(url, ['Ada'])).devices
    await must(ada, { type: 'setRules', rules: { preset: 'farkle', opening: 0 } })
    expect(roomOf(ada)).toMatchObject({
      preset: 'farkle',
      rules: { ...PRESETS.farkle, opening: 0 },
    })
    await must(ada, { type: 'start' })
    expect(await attempt(ada, { type: 'setRules', rules: 'tenk' })).toBe('wrong_phase')
  })

  test('has the coach on alone and off in company, until they choose', async () => {
    const { url } = await appFor()
    const [ada] = (await seat(url, ['Ada'])).devices
    expect(roomOf(ada).coach).toBe(true)
    await must(ada, { type: 'sit', name: 'Bo' })
    expect(roomOf(ada).coach).toBe(false)
    await must(ada, { type: 'configure', coach: true })
    expect(roomOf(ada).coach).toBe(true)
  })

  test('hands the role over, or leaves it to the next to sit', async () => {
    const { url } = await appFor()
    const [ada, bo] = (await seat(url, ['Ada', 'Bo'])).devices
    await must(ada, { type: 'handOver', seat: 2 })
    expect(roomOf(ada)).toMatchObject({ host: idOf(bo), owner: idOf(bo) })
    await must(ada, { type: 'quit', seat: 1 })
    await must(bo, { type: 'quit', seat: 2 })
    await must(ada, { type: 'sit', name: 'Ada' })
    expect(roomOf(ada).host).toBe(idOf(ada))
  })
})

test('players rename themselves, and nobody else', async () => {
  const { url } = await appFor()
  const [ada, bo] = (await begin(url, ['Ada', 'Bo'])).devices
  expect(await attempt(ada, { type: 'rename', seat: 2, name: 'Fool' })).toBe('not_seated')
  expect(await attempt(bo, { type: 'rename', seat: 2, name: 'x'.repeat(16) })).toBe('invalid_name')
  await must(bo, { type: 'rename', seat: 2, name: ' Zoë ' })
  expect(names(bo)).toEqual(['Ada', 'Zoë'])
  expect((await (await fetch(`${url}api/games/${gameOf(bo).id}`)).json()).players).toEqual([
    'Ada',
    'Zoë',
  ])
})

test('chat takes 280 characters, and keeps the last 50 through a restart', async () => {
  const app = await appFor()
  const { code, devices } = await seat(app.url, ['Ada'])
  const say = (text: string) => attempt(devices[0], { type: 'chat', text })
  expect([await say(' '), await say('x'.repeat(281)), await say('👍🏽'.repeat(280))]).toEqual([
    'invalid_text',
    'invalid_text',
    'ok',
  ])
  const texts = Array.from({ length: 80 }, (_, n) => `<i>${n}</i>`)
  for (const text of texts) await say(text)
  await app.restart()
  const { chat } = await (await visit(app.url, code)).until((state) => state.chat.length > 0)
  expect(chat.map(({ text }) => text)).toEqual(texts.slice(-50))
  expect(chat[0]).toMatchObject({ seat: 1, name: 'Ada' })
})

test('everyone sees the selection of the player to move, and only theirs, and reactions', async () => {
  const { url } = await appFor({ dice: loadedDice([[1, 2, 5, 3, 6]]) })
  const { code, devices } = await begin(url, ['Ada', 'Bo'])
  const [ada, bo] = devices
  const watcher = await wired(url, code)
  await move(ada, 'roll')
  await inStep(devices)
  bo.signal({ type: 'select', step: 2, hold: [1] })
  bo.signal({ type: 'react', reaction: '👏' })
  await expect
    .poll(() => watcher.latest('reaction'))
    .toEqual({ device: idOf(bo), seat: 2, reaction: '👏' })
  expect(watcher.latest('selection')).toBeUndefined()
  ada.signal({ type: 'select', step: 2, hold: [2, 0, 2, 40] })
  await expect.poll(() => bo.state.selection).toEqual([0, 2])
  await (await visit(url, code)).until(({ selection }) => selection.length === 2)
})

test('a device is present while any of its tabs is open', async () => {
  const { url } = await appFor()
  const { code, devices } = await seat(url, ['Ada', 'Bo'])
  const [ada, bo] = devices
  const tab = await visit(url, code, bo.token)
  bo.close()
  await visit(url, code)
  await ada.until(({ room }) => room.watching === 1)
  expect(roomOf(ada).seats[1].present).toBe(true)
  tab.close()
  await ada.until(({ room }) => !room.seats[1].present)
})

test('chat and reactions carry the name of the seat that speaks, or of the watcher', async () => {
  const { url } = await appFor()
  const { code, devices } = await seat(url, ['Ada', 'Bo'])
  await must(devices[0], { type: 'sit', name: 'Cy' })
  const [shared, watcher] = [await wired(url, code, devices[0].token), await wired(url, code)]
  const speakers = [
    [shared, { seat: 3 }],
    [shared, { seat: 2, name: 'Bo' }],
    [watcher, { seat: 1, name: ' Di ' }],
    [watcher, {}],
  ]
  const heard = []
  for (const [sender, speaker] of speakers) {
    sender.socket.emit('signal', { type: 'react', reaction: '👏', ...speaker })
    await sender.send({ type: 'chat', text: 'Hi', ...speaker })
    const [[said], reacted] = [sender.latest('chat'), sender.latest('reaction')]
    heard.push([said.seat, said.name, reacted.seat, reacted.name])
  }
  expect(heard).toEqual([
    [3, 'Cy', 3, undefined],
    [1, 'Ada', 1, undefined],
    [null, 'Di', null, 'Di'],
    [null, null, null, undefined],
  ])
  expect(await watcher.attempt({ type: 'chat', text: 'Hi', name: 'x'.repeat(16) })).toBe(
    'invalid_name',
  )
  expect(await watcher.attempt({ type: 'chat', text: '👨‍👩‍👧‍👦'.repeat(97) }), 'over 2,400 bytes').toBe(
    'invalid_text',
  )
  expect(await watcher.attempt({ type: 'chat', text: '👨‍👩‍👧‍👦'.repeat(96) })).toBe('ok')
})

test('the selection stays when someone is dealt in or quits', async () => {
  const { url } = await appFor({ dice: loadedDice([[1, 1, 1, 2, 3]]) })
  const { code, devices } = await begin(url, ['Ada', 'Bo', 'Cy'])
  const [ada, bo, cy] = devices
  await move(ada, 'roll')
  await must(await visit(url, code), { type: 'reserve', name: 'Di' })
  await must(ada, { type: 'dealIn', seat: 4 })
  ada.signal({ type: 'select', step: 2, hold: [0, 1] })
  await cy.until(({ selection }) => selection.length === 2)
  await must(bo, { type: 'quit', seat: 2 })
  const { selection } = await cy.until(
    (state) => state.game.step === 4 && state.selection.length > 0,
  )
  expect(selection).toEqual([0, 1])
})

test('the coach stays for a game against a bot, whoever books a seat meanwhile', async () => {
  const { url } = await appFor()
  const { code, devices } = await seat(url, ['Ada'], { target: 1000 })
  await must(devices[0], { type: 'addBot', level: 'easy' })
  await must(devices[0], { type: 'start' })
  const bo = await visit(url, code)
  await must(bo, { type: 'reserve', name: 'Bo' })
  expect(roomOf(bo).coach).toBe(true)
  await must(devices[0], { type: 'end', gameId: roomOf(bo).gameId })
  await must(devices[0], { type: 'start' })
  expect(roomOf(devices[0]).coach).toBe(false)
})

test('the host goes back to the lobby after a game, which to older clients is still over', async () => {
  const { url } = await appFor()
  const [ada, bo] = (await begin(url, ['Ada', 'Bo', 'Cy'])).devices
  const { gameId } = roomOf(ada)
  expect(await attempt(ada, { type: 'toLobby' })).toBe('wrong_phase')
  await must(ada, { type: 'end', gameId })
  expect(await attempt(bo, { type: 'toLobby' })).toBe('not_host')
  await must(ada, { type: 'toLobby' })
  expect(roomOf(ada)).toMatchObject({ phase: 'over', inLobby: true, gameId })
  await must(ada, { type: 'start' })
  expect(roomOf(ada).inLobby).toBeUndefined()
})

test('a host who quits a locked table can sit again, and a guest who quits cannot', async () => {
  const { url } = await appFor()
  const [ada, , cy] = (await seat(url, ['Ada', 'Bo', 'Cy'])).devices
  await must(ada, { type: 'configure', locked: true })
  await must(cy, { type: 'quit', seat: 3 })
  await must(ada, { type: 'quit', seat: 1 })
  expect(await attempt(cy, { type: 'sit', name: 'Cy' })).toBe('room_locked')
  await must(ada, { type: 'sit', name: 'Ada' })
})

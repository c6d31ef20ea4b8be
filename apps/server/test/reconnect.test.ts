import { connect } from '@tenk/client'
import { expect, test } from 'vitest'
import { loadedDice } from './support/app.ts'
import { relayTo } from './support/relay.ts'
import { appFor, attempt, begin, gameOf, move, must, roomOf, visit } from './support/table.ts'

const BUST = [2, 3, 4, 6, 6]

test('a command whose answer is lost is sent again, and done once', async () => {
  const relay = await relayTo((await appFor()).port)
  const [ada] = (await begin(relay.url, ['Ada'])).devices
  relay.loseAnswers(() => true)
  await must(ada, { type: 'chat', text: 'Once' })
  await must(ada, { type: 'chat', text: 'Twice' })
  expect(ada.state.chat.map(({ text }) => text)).toEqual(['Once', 'Twice'])
})

test('a tap made offline, arriving after the turn has moved on, is stale', async () => {
  const { url, port } = await appFor({ dice: loadedDice([BUST]) })
  const relay = await relayTo(port)
  const { code, devices } = await begin(relay.url, ['Ada', 'Bo'])
  const tablet = await visit(url, code, devices[0].token)
  relay.freeze()
  await move(tablet, 'roll')
  const tap = attempt(devices[0], { type: 'roll', step: 1, hold: [] })
  devices[0].wake()
  expect(await tap).toBe('stale')
  expect(gameOf(devices[0])).toMatchObject({ step: 2, turn: 1 })
})

test('a host whose link died while the phone slept is current on waking, and still the host', async () => {
  const { url, port } = await appFor()
  const relay = await relayTo(port)
  const { devices } = await begin([relay.url, url], ['Ada', 'Bo'])
  const [ada, bo] = devices
  relay.freeze()
  await must(bo, { type: 'rename', seat: 2, name: 'Bob' })
  ada.wake()
  await ada.until(({ room }) => room.seats[1].name === 'Bob')
  expect(roomOf(ada)).toMatchObject({
    host: ada.state.hello.device,
    seats: [{ present: true }, {}],
  })
})

test('a link to no room ends the connection with the reason', async () => {
  const lost = connect({ url: (await appFor()).url, room: 'AAAAAA' })
  expect(await lost.send({ type: 'start' })).toMatchObject({ code: 'room_not_found' })
  expect(lost.state.status).toBe('refused')
})

import { connect } from '@tenk/client'
import { expect, test } from 'vitest'
import { loadedDice } from '../support/app.ts'
import { relayTo } from '../support/relay.ts'
import { appFor, attempt, begin, gameOf, move, must, roomOf, visit } from '../support/table.ts'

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

// The missed pings would end these links only after the tests have given up.
const BEFORE_PINGS = { timeout: 18_000 }

test('a link that dies during another’s turn is replaced unasked', BEFORE_PINGS, async () => {
  const { url, port } = await appFor({ dice: loadedDice([BUST]) })
  const relay = await relayTo(port)
  const [ada, bo] = (await begin([url, relay.url], ['Ada', 'Bo'])).devices
  // Commands go in order, so after this none is under way that could notice the fault.
  await must(bo, { type: 'chat', text: 'Go on' })
  relay.freeze()
  await move(ada, 'roll')
  await bo.until(({ game }) => game.turn === 1)
  expect(bo.state.status).toBe('online')
})

test('waking on a dead link again and again does not slow its repair', BEFORE_PINGS, async () => {
  const relay = await relayTo((await appFor()).port)
  const [ada] = (await begin(relay.url, ['Ada'])).devices
  for (let wakes = 0; wakes < 4; wakes++) {
    relay.freeze()
    ada.wake()
    await ada.until(({ status }) => status === 'connecting')
    await ada.until(({ status }) => status === 'online')
  }
  expect(await attempt(ada, { type: 'chat', text: 'Back' })).toBe('ok')
})

test('a link that opens and then passes nothing is given up', BEFORE_PINGS, async () => {
  const relay = await relayTo((await appFor()).port)
  const [ada] = (await begin(relay.url, ['Ada'])).devices
  relay.stallHandshake()
  relay.loseAnswers(() => true)
  await must(ada, { type: 'chat', text: 'Through' })
  expect(ada.state.chat).toMatchObject([{ text: 'Through' }])
})

test('closing waits for what is being sent, and says so if it gives up', async () => {
  const relay = await relayTo((await appFor()).port)
  const [ada, bo] = (await begin(relay.url, ['Ada', 'Bo'])).devices
  relay.freeze()
  const sent = [ada, bo].map((device) => attempt(device, { type: 'chat', text: 'Bye' }))
  const closed = [ada.closeWhenSent(60_000), bo.closeWhenSent(1)]
  expect(await Promise.all(closed)).toEqual([true, false])
  expect(await Promise.all(sent)).toEqual(['ok', 'unavailable'])
  expect([ada.state.status, bo.state.status]).toEqual(['closed', 'closed'])
})

test('a link to no room ends the connection with the reason', async () => {
  const lost = connect({ url: (await appFor()).url, room: 'AAAAAA' })
  expect(await lost.send({ type: 'start' })).toMatchObject({ code: 'room_not_found' })
  expect(lost.state.status).toBe('refused')
})

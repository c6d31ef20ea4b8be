import { newToken } from '@tenk/client'
import { ARRIVAL_SECONDS, PLACE_SECONDS } from '@tenk/protocol'
import { PRESETS } from '@tenk/rules'
import { expect, test } from 'vitest'
import { LIMITS } from '../../src/features/limits.ts'
import { MINUTE_MS, SECOND_MS } from '../../src/lib/clock.ts'
import { loadedDice, TestClock, type TestOptions } from '../support/app.ts'
import { count, limited, times } from '../support/limited.ts'
import { tablesWith } from '../support/players.ts'
import { meet, pair, Stranger, strangersAt } from '../support/strangers.ts'
import { appFor, attempt, begin, gameOf, move, must, roomOf, visit } from '../support/table.ts'
import { wire } from '../support/wire.ts'

const BUST = [2, 3, 4, 6, 6, 2]

async function rig(options: TestOptions = {}) {
  const clock = new TestClock()
  const app = await appFor({ clock, ...options })
  const [ada, bo, cy, di] = strangersAt(app.url, 4)
  return { app, clock, ada, bo, cy, di }
}

test.each([
  [{}, true],
  [{ PAIRING: 'off' }, false],
  [{ CREATE_PASSWORD: 'sesame' }, false],
  [{ CREATE_PASSWORD: 'sesame', PAIRING: 'on' }, true],
])('with %o, pairing is %s', async (env, pairing) => {
  const { ada } = await rig({ env })
  expect(await ada.must('GET', 'server')).toMatchObject({ pairing, playing: 0 })
  expect(await ada.queue()).toBe(pairing ? 202 : 403)
})

test('each person who is connected to a game of theirs counts once, and nobody else', async () => {
  const { app, ada } = await rig()
  const playing = async () => (await ada.must('GET', 'server')).playing
  const { code, devices } = await begin(app.url, ['Ada', 'Bo'])
  await visit(app.url, code, devices[0].token)
  await visit(app.url, code)
  await must(devices[0], { type: 'end', gameId: gameOf(devices[0]).id })
  expect(await playing()).toBe(0)
  await must(devices[0], { type: 'addBot', level: 'easy' })
  await must(devices[0], { type: 'sit', name: 'Cy' })
  await must(devices[0], { type: 'start' })
  expect(await playing()).toBe(3)
  expect((await ada.ask('POST', 'pairing')).body).toEqual({ playing: 3 })
  devices[1].close()
  await expect.poll(playing).toBe(2)
})

test('two strangers get a table of their own, which starts when both are there', async () => {
  const { app, clock, ada, bo, cy } = await rig()
  const code = await pair(ada, bo)
  expect(await wire(app.url, { room: code }).admitted).toBe('room_private')
  const first = await ada.sit(code)
  clock.advance(5 * SECOND_MS)
  expect(await attempt(first, { type: 'start' })).toBe('wrong_phase')
  expect(roomOf(first)).toMatchObject({ kind: 'pair', phase: 'lobby', host: null, owner: null })
  expect(roomOf(first)).toMatchObject({ rules: PRESETS.tavern, clockSeconds: 30, coach: false })
  await bo.sit(code)
  await first.until(({ game }) => game !== null)

  await ada.cancel()
  await app.restart()
  expect([await ada.queue(), await bo.queue(), await cy.queue()]).toEqual([code, code, 202])
})

test('a place that is cancelled or has lapsed is paired with nobody', async () => {
  const { clock, ada, bo, cy } = await rig()
  await ada.queue()
  await ada.cancel()
  await ada.cancel()
  expect(await bo.queue()).toBe(202)
  clock.advance(PLACE_SECONDS * SECOND_MS)
  expect(await cy.queue()).toBe(202)
  clock.advance(PLACE_SECONDS * SECOND_MS - 1)
  expect(await ada.queue()).toEqual(expect.any(String))
})

test('nobody is paired with themselves, on a device that is linked before or while it waits', async () => {
  const { ada, bo, cy, di } = await rig()
  await bo.linkTo(ada)
  expect(await times(4, (n) => (n % 2 ? ada : bo).queue())).toEqual([202, 202, 202, 202])
  await ada.cancel()
  await cy.queue()
  await cy.linkTo(ada)
  expect(await ada.queue()).toBe(202)
  const code = await di.queue()
  expect([await ada.queue(), await bo.queue(), await cy.queue()]).toEqual([code, code, code])
})

test.each([0, 1])('linked devices finish both their games before a third, %i first', async (n) => {
  const { app, clock, ada, bo, cy, di } = await rig()
  const games = [await meet(ada, cy)]
  clock.advance(SECOND_MS)
  games.push(await meet(bo, di))
  await bo.linkTo(ada)
  const [first, second] = n ? games.toReversed() : games
  const finish = ({ code }: typeof first) =>
    ada.sit(code).then((own) => must(own, { type: 'quit', seat: 1 }))
  const third = new Stranger(app.url)
  expect(await third.queue()).toBe(202)

  await finish(first)
  expect([await ada.queue(), await bo.queue()]).toEqual([second.code, second.code])
  await finish(second)
  expect(await ada.queue()).toBe(await third.queue())
})

test('linked devices give up both their seats with strangers before they wait again', async () => {
  const ones = Array(6).fill(1)
  const { ada, bo, cy, di } = await rig({ dice: loadedDice([ones, ones]) })
  const games = [await meet(ada, cy), await meet(bo, di)]
  for (const { devices } of games) {
    await move(devices[0], 'roll')
    await move(devices[0], 'bank', [0, 1, 2, 3, 4, 5])
    await must(devices[0], { type: 'start' })
  }
  await bo.linkTo(ada)
  expect(await ada.queue()).toBe(202)
  for (const { devices } of games)
    expect(await attempt(devices[1], { type: 'start' })).toBe('wrong_phase')
})

test.each(['does not come', 'cancels'])('if one %s, the other goes to the front', async (how) => {
  const { clock, ada, bo, cy, di } = await rig()
  // Cy will wait beside Ada, whom they avoid, and be the first to ask.
  await cy.must('PUT', `pairing/avoided/${await pair(cy, ada)}`)
  await ada.queue()
  const code = await bo.queue()
  const device = await ada.sit(code)
  if (how === 'cancels') await bo.cancel()
  else clock.advance(ARRIVAL_SECONDS * SECOND_MS)
  await device.until(({ room }) => room.seats[1].left)

  clock.advance(SECOND_MS)
  expect(await cy.queue()).toBe(202)
  clock.advance(SECOND_MS)
  expect(await ada.queue()).toBe(202)
  const next = await di.queue()
  expect([await ada.queue(), await cy.queue()]).toEqual([next, 202])
  expect(next).not.toBe(code)
  for (const it of [ada, bo]) expect((await it.must('GET', 'me/games')).games).toEqual([])
  expect((await bo.must('GET', 'me')).tables).toEqual([])
})

test('a table that neither comes to lets both go', async () => {
  const { clock, ada, bo } = await rig()
  await pair(ada, bo)
  clock.advance(MINUTE_MS)
  await expect.poll(() => ada.queue()).toBe(202)
})

test('whoever quits loses, even before the first throw, and both have the game', async () => {
  const { ada, bo } = await rig()
  const { devices } = await meet(ada, bo)
  await must(devices[0], { type: 'quit', seat: 1 })
  await devices[1].until(({ game }) => game.over)
  expect(gameOf(devices[1]).winner).toBe(1)
  expect(await attempt(devices[1], { type: 'start' })).toBe('wrong_phase')
  await bo.must('PATCH', 'me/profile', { name: 'Bo' })
  expect((await ada.must('GET', 'me/figures')).people).toMatchObject([{ games: 1, wins: 0 }])
  expect((await bo.must('GET', 'me/figures')).people).toMatchObject([
    { name: 'Bo', games: 1, wins: 1 },
  ])
})

test('a game counts for whoever is named on a shared device', async () => {
  const { ada, bo } = await rig()
  await ada.must('PATCH', 'me/profile', { name: 'Ada' })
  await ada.queue({ name: 'Gran' })
  await must((await meet(ada, bo)).devices[1], { type: 'quit', seat: 2 })
  expect((await ada.must('GET', 'me/figures')).people).toMatchObject([{ name: 'Gran', wins: 1 }])
})

test('one who leaves loses at their second turn, and costs the other under a minute', async () => {
  const dice = loadedDice([BUST, BUST])
  const { clock, ada, bo } = await rig({ dice, env: { BOT_PACE_MS: '900' } })
  const [leaver, stayer] = (await meet(ada, bo)).devices
  leaver.close()
  const from = clock.elapsed()
  clock.advance(30 * SECOND_MS)
  await stayer.until(({ room }) => room.pair.missed.length === 1)
  clock.advance(400)
  await stayer.until(({ game }) => game.turn === 1)
  expect(gameOf(stayer).last.by).toBe('standIn')
  expect(await move(stayer, 'roll')).toBe('ok')
  clock.advance(20 * SECOND_MS)
  await stayer.until(({ game }) => game.over)
  expect(gameOf(stayer).winner).toBe(1)
  expect(clock.elapsed() - from).toBeLessThan(MINUTE_MS)
})

test('the clock of one who has left runs on while the other reloads', async () => {
  const { clock, ada, bo } = await rig({ dice: loadedDice([BUST]) })
  const { code, devices } = await meet(ada, bo)
  devices[0].close()
  await devices[1].until(({ room }) => !room.seats[0].present)
  clock.advance(20 * SECOND_MS)
  devices[1].close()
  await expect.poll(async () => (await bo.must('GET', 'server')).playing).toBe(0)
  const back = await bo.sit(code)
  clock.advance(10 * SECOND_MS)
  await back.until(({ room }) => room.pair.missed.length === 1)
})

test('two missed turns lose even with a turn played between them', async () => {
  const { clock, ada, bo } = await rig({ dice: loadedDice(Array(4).fill(BUST)) })
  const [slow, other] = (await meet(ada, bo)).devices
  clock.advance(30 * SECOND_MS)
  for (const [device, turn] of [
    [other, 1],
    [slow, 0],
    [other, 1],
  ] as const) {
    await device.until(({ game }) => game.turn === turn)
    expect(await move(device, 'roll')).toBe('ok')
  }
  clock.advance(30 * SECOND_MS)
  await other.until(({ game }) => game.over)
  expect(gameOf(other).winner).toBe(1)
})

test('a game that both have left ends by itself', async () => {
  const { clock, ada, bo } = await rig({ dice: loadedDice([BUST, BUST]) })
  for (const device of (await meet(ada, bo)).devices) device.close()
  await expect
    .poll(() => (clock.advance(30 * SECOND_MS), ada.queue()), { interval: 10, timeout: 5000 })
    .toBe(202)
  expect((await bo.must('GET', 'me/games')).games).toMatchObject([{ winner: 1 }])
})

test('a rematch needs both, and neither can be in another game', async () => {
  const ones = Array(6).fill(1)
  const { ada, bo, cy } = await rig({ dice: loadedDice([ones, ones]) })
  const { code, devices } = await meet(ada, bo)
  async function win(device: (typeof devices)[0]) {
    await move(device, 'roll')
    await move(device, 'bank', [0, 1, 2, 3, 4, 5])
    await Promise.all(devices.map((each) => each.until(({ game }) => game.over)))
  }
  await win(devices[0])
  await must(devices[0], { type: 'start' })
  await must(devices[0], { type: 'start' })
  expect(roomOf(devices[0])).toMatchObject({ phase: 'over', pair: { again: [1] } })
  await must(devices[1], { type: 'start' })
  await Promise.all(devices.map((each) => each.until(({ game }) => !game.over)))
  expect(await ada.queue()).toBe(code)

  await win(devices[1])
  await must(devices[0], { type: 'start' })
  await pair(ada, cy)
  expect(await attempt(devices[1], { type: 'start' })).toBe('wrong_phase')
})

test('two who are not to meet again do not, on any device, until that is forgotten', async () => {
  const { app, ada, bo, cy, di } = await rig()
  const code = await pair(ada, bo)
  expect((await cy.ask('PUT', `pairing/avoided/${code}`)).status).toBe(404)
  await ada.must('PUT', `pairing/avoided/${code}`)
  await ada.must('PUT', `pairing/avoided/${code}`)
  expect((await ada.must('GET', 'me/export')).pairing.avoided).toMatchObject([{ table: code }])
  expect((await bo.must('GET', 'me/export')).pairing.avoided).toEqual([])

  await bo.linkTo(cy)
  const { main } = await ada.profile()
  expect(await di.claim((await ada.must('POST', `me/people/${main}/move`)).key)).toBe('ok')
  expect([await cy.queue(), await di.queue(), await cy.queue()]).toEqual([202, 202, 202])
  await di.must('DELETE', 'pairing/avoided')
  const again = await di.queue()
  await cy.must('PUT', `pairing/avoided/${again}`)

  const id = await di.id()
  await di.must('DELETE', 'me')
  expect(tablesWith(app.dataDir, id).filter((name) => name.startsWith('pairing'))).toEqual([])
})

test('a player can avoid only so many', async () => {
  const { ada, bo, cy } = await rig({ limits: { avoidedPerPlayer: 1 } })
  await ada.must('PUT', `pairing/avoided/${await pair(ada, bo)}`)
  const refused = await ada.ask('PUT', `pairing/avoided/${await pair(ada, cy)}`)
  expect(refused.body.code).toBe('limit_reached')
})

test('one address gets only so many places, and may keep asking for those that it has', async () => {
  const clock = new TestClock()
  const { url } = await limited({ clock }, { TRUST_PROXY: 'loopback' })
  const { burst } = LIMITS.placesPerAddress
  const crowd = strangersAt(url, burst + 10)
  const answers = await times(crowd.length, (n) => crowd[n].queue())
  expect(count(answers, 429)).toBe(10)
  const admitted = crowd.filter((_, n) => answers[n] !== 429)
  expect(new Set(await times(burst, (n) => admitted[n].queue())).size).toBe(burst / 2)

  const elsewhere = new Stranger(url, newToken(), { 'x-forwarded-for': '10.0.0.1' })
  for (let second = 0; second < 100; second++) {
    expect(await elsewhere.queue()).toBe(202)
    clock.advance(SECOND_MS)
  }
})

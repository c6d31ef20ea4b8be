import { isOwnTurn } from '@tenk/client'
import type { CreatedClub } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/lib/clock.ts'
import { alertRig } from '../support/alert-rig.ts'
import {
  BUST,
  dropIn,
  gameOf,
  playWeek,
  SLOW,
  subscribe,
  weekDice,
  WIN,
} from '../support/alerts.ts'
import { loadedDice } from '../support/app.ts'
import { Caller, clubOf } from '../support/clubs.ts'
import { arriveAt, nightOf } from '../support/nights.ts'
import { must } from '../support/table.ts'
import { wired } from '../support/wire.ts'

test('a slow turn, its reminder and the end of the game are told in the player’s language', async () => {
  const dice = loadedDice([[1, 1, 1, 2, 3], BUST, WIN])
  const { service, ada, bo, inbox, settled, pass } = await alertRig({ dice })
  const german = await subscribe(service, bo, { language: 'de-AT' })
  const code = await gameOf([ada, bo])
  await dropIn(ada, code, 'roll', { type: 'bank', step: 2, hold: [0, 1, 2] })
  await settled()
  expect(german.accepted).toEqual([
    {
      kind: 'turn',
      code,
      title: 'Du bist dran',
      body: 'Gegen Ada · Ada hat 1.000 gesichert',
      language: 'de',
      path: `r/${code}`,
      waiting: 1,
    },
  ])
  expect(german.attempts[0].headers.ttl).toBe(String(24 * 60 * 60))

  await bo.must('PATCH', 'me/alerts', { language: 'en' })
  await pass(18 * HOUR_MS)
  await dropIn(bo, code, 'roll')
  await dropIn(ada, code, 'roll')
  await pass(48 * HOUR_MS)
  expect(inbox.accepted.slice(1)).toMatchObject([
    { kind: 'reminder', body: 'Against Ada · In about 6 h a bot plays this turn for you' },
    { kind: 'over', title: 'Ada wins', waiting: 0 },
  ])
  expect(new Set(inbox.attempts.map(({ headers }) => headers.topic)).size).toBe(1)
})

test('someone who has given no name is called in the reader’s language', async () => {
  const { app, service, bo, settled } = await alertRig()
  const [nameless, german] = [
    new Caller(app.url, ''),
    await subscribe(service, bo, { language: 'de' }),
  ]
  await dropIn(nameless, await gameOf([nameless, bo]), 'roll')
  await settled()
  expect(german.accepted).toMatchObject([
    { body: 'Gegen Spieler 1 · Spieler 1 hatte einen Fehlwurf' },
  ])
})

test('a page in view silences a turn, and a forgotten tab does not', async () => {
  const { app, ada, bo, inbox, settled, pass } = await alertRig()
  const code = await gameOf([ada, bo])
  const page = await wired(app.url, code, bo.token)
  const view = async (visible: boolean) => {
    page.socket.emit('signal', { type: 'view', visible })
    await page.send({ type: 'chat', text: 'Hello' })
  }
  await dropIn(ada, code, 'roll')
  await pass(MINUTE_MS)
  await view(false)
  await pass(HOUR_MS)
  expect(inbox.kinds).toEqual([])

  await dropIn(bo, code, 'roll')
  await dropIn(ada, code, 'roll')
  await settled()
  expect(inbox.kinds).toEqual(['turn'])

  // This page seemed to be in view, but its line had died.
  await view(true)
  await dropIn(bo, code, 'roll')
  await dropIn(ada, code, 'roll')
  await settled()
  await view(false)
  expect(inbox.kinds).toEqual(['turn'])
  await pass(MINUTE_MS)
  expect(inbox.kinds).toEqual(['turn', 'turn'])
})

test('the end of a slow game reaches a phone whose line had died', async () => {
  const { app, ada, bo, inbox, settled, pass } = await alertRig({ dice: loadedDice([WIN]) })
  const code = await gameOf([ada, bo])
  const page = await wired(app.url, code, bo.token)
  await dropIn(ada, code, 'roll')
  await settled()
  page.socket.emit('signal', { type: 'view', visible: false })
  await page.send({ type: 'chat', text: 'Hello' })
  expect(inbox.kinds).toEqual([])
  await pass(MINUTE_MS)
  expect(inbox.kinds).toEqual(['over'])
})

test('a live table alerts after 30 idle seconds, and queues nothing for a player without alerts', async () => {
  const dice = loadedDice([BUST, [1, 2, 3, 4, 6], [2, 3, 4, 6], BUST])
  const { app, db, ada, bo, inbox, pass } = await alertRig({ dice })
  await app.restart()
  const code = await gameOf([ada, bo], [])
  expect(db.prepare(`select * from jobs where kind in ('alert', 'push')`).all()).toEqual([])

  await dropIn(ada, code, 'roll')
  await pass(20 * SECOND_MS)
  await dropIn(bo, code, 'roll')
  await pass(29 * SECOND_MS)
  expect(inbox.kinds).toEqual([])
  await pass(SECOND_MS)
  expect(inbox.kinds).toEqual(['turn'])
})

test('a device that is linked later gets the alerts of the seats that it gains', async () => {
  const { app, ada, bo, inbox, pass } = await alertRig()
  const laptop = new Caller(app.url, 'Bo')
  const code = await gameOf([ada, laptop], [])
  await bo.must('POST', 'me/links/claim', await laptop.must('POST', 'me/links'))
  await dropIn(ada, code, 'roll')
  await pass(30 * SECOND_MS)
  expect(inbox.accepted).toMatchObject([{ kind: 'turn', code, waiting: 1 }])
})

test('linking in the middle of a slow turn repeats no alert, and loses no reminder', async () => {
  const { app, ada, bo, inbox, settled, pass } = await alertRig()
  const laptop = new Caller(app.url, 'Bo')
  await dropIn(ada, await gameOf([ada, bo]), 'roll')
  await settled()
  await bo.must('POST', 'me/links/claim', await laptop.must('POST', 'me/links'))
  await pass(18 * HOUR_MS)
  expect(inbox.kinds).toEqual(['turn', 'reminder'])
})

test('organisers who stay away are told before a member may take over, whatever their switches', async () => {
  const { app, service, pass } = await alertRig()
  const { club, people } = await clubOf(app.url, ['Mum', 'Tom'])
  const choices = { kinds: { club: false } }
  const [mums, toms] = await Promise.all(people.map((it) => subscribe(service, it, choices)))
  await pass(52 * DAY_MS)
  expect(mums.accepted).toEqual([])
  await pass(2 * DAY_MS)
  expect(mums.accepted).toMatchObject([{ title: 'The Family', path: `c/${club.code}` }])
  expect(toms.attempts).toEqual([])
})

test('a kind that is switched off is not sent, and the others still are', async () => {
  const { ada, bo, inbox, pass } = await alertRig()
  await bo.must('PATCH', 'me/alerts', { kinds: { turn: false } })
  const code = await gameOf([ada, bo])
  await dropIn(ada, code, 'roll')
  await pass(18 * HOUR_MS)
  expect(inbox.kinds).toEqual(['reminder'])
})

test('a request for a seat is told at a slow table, and not at a live one', async () => {
  const { app, ada, bo, inbox, settled } = await alertRig()
  const stranger = new Caller(app.url, 'Cy')
  const [slow, live] = [await gameOf([ada, bo]), await gameOf([ada, bo], [])]
  for (const code of [live, slow]) await dropIn(stranger, code, { type: 'askSeat', seat: 2 })
  await settled()
  expect(inbox.accepted).toMatchObject([{ kind: 'seat', code: slow }])
})

test('requests for one seat are told once an hour', async () => {
  const { app, ada, bo, inbox, pass } = await alertRig({ env: { RATE_LIMITS: 'on' } })
  const code = await gameOf([ada, bo])
  for (const name of ['Cy', 'Di', 'Ed']) {
    await dropIn(new Caller(app.url, name), code, { type: 'askSeat', seat: 2 })
    await pass(MINUTE_MS)
  }
  expect(inbox.kinds).toEqual(['seat'])
  await pass(HOUR_MS)
  expect(inbox.kinds).toEqual(['seat', 'seat'])
})

test('a club’s members hear of its tables and nights, but for the opener and a former member', async () => {
  const { app, service, inbox: stranger, settled } = await alertRig()
  const { club, people, path } = await clubOf(app.url, ['Mum', 'Tom', 'Lena'])
  const [mum, tom, lena] = people
  const [mums, toms, lenas] = await Promise.all(people.map((it) => subscribe(service, it)))
  await mum.must('DELETE', `${path}/members/${lena.id}`)

  const { code } = await tom.must<CreatedClub>('POST', 'rooms', { club: club.code })
  await settled()
  await mum.must('POST', `${path}/night`, { rounds: 1, tableSize: 4 })
  await settled()
  expect(mums.accepted).toMatchObject([
    { kind: 'club', code, title: 'The Family', body: 'Tom has opened a table' },
  ])
  expect(toms.accepted).toMatchObject([{ kind: 'club', path: `night/${club.code}` }])

  for (const person of [mum, tom]) await person.must('POST', `${path}/night/checkin`)
  await mum.must('POST', `${path}/night/next`)
  await settled()
  expect(toms.accepted.slice(1)).toMatchObject([{ title: 'Round 1: your table is ready' }])
  expect([lenas.attempts, stranger.attempts]).toEqual([[], []])
})

test('a latecomer who is seated hears that their table is ready, and nobody else again', async () => {
  const { app, service, bo, inbox, settled } = await alertRig()
  const { club, organiser, path, next } = await nightOf(app.url, 2, 1, 4)
  await settled()
  const organisers = await subscribe(service, organiser)
  const [{ code }] = (await next()).tables
  await settled()
  await organiser.must('POST', `${path}/seats`, { member: await bo.join(club) })
  await settled()
  for (const { accepted } of [inbox, organisers])
    expect(accepted).toMatchObject([{ code, title: 'Round 1: your table is ready' }])
})

test('a night’s game that is left to someone who never played is no win in their alert', async () => {
  const { app, service, pass } = await alertRig()
  const { people, next } = await nightOf(app.url, 2, 1, 4)
  const [table] = (await next()).tables
  const devices = await arriveAt(table, people)
  const { game, room } = devices[0].state
  const seat = room.seats.find(({ id }) => id === game.seats[game.turn])
  const [mover, other] = isOwnTurn(devices[0].state) ? devices : devices.toReversed()
  other.close()
  const absent = people.find(({ token }) => token === other.token)
  const inbox = await subscribe(service, absent)
  await must(mover, { type: 'roll', step: game.step, hold: [] })
  await must(mover, { type: 'quit', seat: seat.id })
  await pass(MINUTE_MS)
  const title = () => inbox.accepted.find(({ kind }) => kind === 'over')?.title
  await expect.poll(title).toBe('The game was ended')
})

test('the opening of a night is not tried again once the night is cancelled', async () => {
  const { app, service, settled, pass } = await alertRig()
  const { people, path } = await clubOf(app.url, ['Mum', 'Tom'])
  const [mum, tom] = people
  const toms = await subscribe(service, tom)
  toms.replies.push(500)
  await mum.must('POST', `${path}/night`, { rounds: 1, tableSize: 4 })
  await settled()
  await mum.must('DELETE', `${path}/night`)
  await pass(MINUTE_MS)
  expect([toms.attempts.length, toms.accepted]).toEqual([1, []])
})

test('a game that is made slow in the middle alerts whoever is to move', async () => {
  const { ada, bo, inbox, settled } = await alertRig()
  const code = await gameOf([ada, bo], [])
  await dropIn(ada, code, 'roll', SLOW)
  await settled()
  expect(inbox.kinds).toEqual(['turn'])
})

test('a week-long game through restarts loses no alert, and sends none twice', async () => {
  const { app, service, clock, settled } = await alertRig({ dice: weekDice() })
  const restart = (downMs: number) => app.restart(() => clock.advance(downMs))
  await playWeek(service, { urls: [app.url], clock, settled, restart })
})

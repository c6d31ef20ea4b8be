import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  adviceRequestFor,
  holdOnTable,
  recordSchema,
  type Advice,
  type DailyClubs,
  type DailyWeek,
  type Profile,
} from '@tenk/protocol'
import { commitmentOf, DAILY_RULES, resolveRules, verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { verify } from '../src/cli/verify.ts'
import { DAY_MS, HOUR_MS } from '../src/lib/clock.ts'
import { seededDice, TestClock } from './support/app.ts'
import { Caller, clubOf } from './support/clubs.ts'
import {
  DATE,
  DATE_LEFT_MS,
  dayOf,
  openingsOf,
  playDaily,
  playDailyBy,
  recordOf,
  sitAtDaily,
  startDaily,
} from './support/daily.ts'
import { reachInto } from './support/sqlite.ts'
import { appFor, attempt, folderFor, gameOf, move, must, roomOf } from './support/table.ts'
import { post, wire, wired } from './support/wire.ts'

async function dailyApp() {
  const clock = new TestClock()
  const app = await appFor({ clock, dice: seededDice('daily') })
  const [ana, ben, stranger] = ['Ana', 'Ben', 'Sam'].map((name) => new Caller(app.url, name))
  return { app, clock, ana, ben, stranger }
}

function verified(record: object) {
  const file = join(folderFor(), 'daily.json')
  writeFileSync(file, JSON.stringify(record))
  return verify(file)
}

async function link(first: Caller, second: Caller) {
  await second.must('POST', 'me/links/claim', await first.must('POST', 'me/links'))
}

test('a date must be today somewhere, and a player has one table for it', async () => {
  const { app, ana, ben } = await dailyApp()
  expect((await post(app.url, 'api/daily', { date: DATE })).status).toBe(401)
  for (const date of ['2029-12-30', '2030-01-02', '2030-02-30', '1.1.2030', 20300101, undefined]) {
    expect(await ana.attempt('POST', 'daily', { date }), `${date}`).toBe('400 bad_request')
  }
  expect(await ana.attempt('POST', 'daily', { date: DATE, name: 'x'.repeat(16) })).toMatch(/^400/)
  expect(await dayOf(ana)).toMatchObject({ open: true, game: null, commitment: null })

  const codes = await Promise.all([ana, ana, ana, ben].map((player) => startDaily(player)))
  expect(new Set(codes.slice(0, 3)).size).toBe(1)
  expect(new Set([...codes, await startDaily(ana, '2029-12-31')]).size).toBe(3)
  const { tables } = await ana.must<{ tables: unknown[] }>('GET', 'me/export')
  expect(tables).toHaveLength(2)

  await app.restart()
  expect(await ana.must('POST', 'daily', { date: DATE })).toEqual({ code: codes[0] })
})

test('after linking, the game that was started first counts', async () => {
  const { clock, ana, ben } = await dailyApp()
  const first = await startDaily(ben)
  clock.advance(1000)
  await startDaily(ana)
  await link(ana, ben)
  expect([await startDaily(ana), await startDaily(ben)]).toEqual([first, first])
})

test('its table is for one, and takes only roll, bank and quit', async () => {
  const { app, ana, stranger } = await dailyApp()
  const device = await sitAtDaily(ana)
  await device.until(({ game }) => game)
  const { code, phase, rules, coach } = roomOf(device)
  expect([phase, rules, coach]).toEqual(['playing', resolveRules(DAILY_RULES).rules, false])
  expect(await wire(app.url, { room: code }).admitted).not.toBe('ok')
  expect(await stranger.attempt('GET', `rooms/${code}`)).toMatch(/^40[34]/)
  expect(await attempt(device, { type: 'configure', coach: true })).not.toBe('ok')
  expect(await attempt(device, { type: 'sit', name: 'Two' })).not.toBe('ok')

  expect(await move(device, 'roll')).toBe('ok')
  await must(device, { type: 'quit', seat: roomOf(device).seats[0].id })
  expect(await attempt(device, { type: 'start' })).not.toBe('ok')
  expect((await dayOf(ana)).game).toMatchObject({ code, over: true, finished: false })
  expect(await startDaily(ana)).toBe(code)
  expect((await recordOf(ana)).over).toBe(true)
})

test('all get the same dice, and nobody the secret until the date has ended everywhere', async () => {
  const { app, clock, ana, ben, stranger } = await dailyApp()
  const idle = new Caller(app.url, 'Ida')
  await startDaily(idle)
  const listener = await wired(app.url, await startDaily(ana), ana.token)
  const devices = [await sitAtDaily(ana), await sitAtDaily(ben)]
  await Promise.all([playDaily(devices[0], 50), playDaily(devices[1], 350)])

  const [timid, bold] = [await recordOf(ana), await recordOf(ben)]
  const turns = Math.min(openingsOf(timid).length, openingsOf(bold).length)
  expect(openingsOf(timid).slice(0, turns)).toEqual(openingsOf(bold).slice(0, turns))
  expect(timid.moves.map(({ type }) => type)).not.toEqual(bold.moves.map(({ type }) => type))
  expect(recordSchema.parse(timid)).toMatchObject({ format: 2, date: DATE, winner: 0 })
  expect((await dayOf(ana)).game).toMatchObject({ finished: true, turns: openingsOf(timid).length })
  await expect(verified(timid)).rejects.toThrow('published at 2030-01-02 12:00 UTC')

  clock.advance(DATE_LEFT_MS - 1)
  const paths = [`games/${timid.id}`, `games/${timid.id}/review`]
  for (const path of paths) {
    for (const other of [ben, stranger]) expect(await other.attempt('GET', path)).toMatch(/^403/)
    expect((await fetch(`${app.url}api/${path}`)).status).toBe(403)
  }
  const code = roomOf(devices[0]).code
  const own = [...paths, 'me', 'me/games', 'me/export', `daily/${DATE}`, `rooms/${code}`]
  const pages = await Promise.all(
    [`g/${timid.id}`, `r/${code}`].map(async (path) => (await fetch(app.url + path)).text()),
  )
  expect(pages.join()).not.toContain('Ana')
  const shown = await Promise.all(own.map(async (path) => (await ana.fetch('GET', path)).text()))

  await app.restart(() => clock.advance(1))
  await expect.poll(async () => (await dayOf(stranger)).secret).not.toBeNull()
  const { secret, commitment, open } = await dayOf(stranger)
  expect([commitmentOf(secret), commitment]).toEqual(Array(2).fill(timid.fairness.commitment))
  expect(JSON.stringify([shown, pages, listener.heard, app.logged])).not.toContain(secret)
  expect([open, await stranger.attempt('POST', 'daily', { date: DATE })]).toEqual([
    false,
    '400 bad_request',
  ])

  const published = await stranger.must('GET', paths[0])
  expect(await verified(published as object)).toMatch(/^Verified.*daily game of 2030-01-01/s)
  const ended = await recordOf(idle)
  expect([ended.over, ended.winner, verifyRecord(ended)]).toEqual([true, null, []])

  clock.shiftDate(-DATE_LEFT_MS)
  expect(await stranger.attempt('POST', 'daily', { date: DATE })).toBe('400 bad_request')
})

test('clubs see their members’ results, and a finished game is held against perfect play', async () => {
  const { app, clock, stranger } = await dailyApp()
  const { people, path } = await clubOf(app.url, ['Ana', 'Ben', 'Cem', 'Dan'])
  const [ana, ben, cem, dan] = people
  const laptop = new Caller(app.url, 'Ben')
  await playDaily(await sitAtDaily(ana), 1000)
  await playDaily(await sitAtDaily(laptop), 300)
  await link(laptop, ben)
  await startDaily(cem)
  const quitter = await sitAtDaily(dan)
  await must(quitter, { type: 'quit', seat: roomOf(quitter).seats[0].id })

  const clubsOf = async (player: Caller) =>
    (await player.must<DailyClubs>('GET', `daily/${DATE}/clubs`)).clubs
  const [{ results }] = await clubsOf(ben)
  expect(results.map(({ name, you, finished }) => [name, you, finished])).toEqual([
    ['Ben', true, true],
    ['Ana', false, true],
    ['Dan', false, false],
  ])
  expect(results[0].turns).toBe((await dayOf(ben)).game.turns)
  await ana.must('DELETE', `${path}/members/${dan.id}`)
  expect([await clubsOf(dan), await clubsOf(stranger)]).toEqual([[], []])
  expect((await clubsOf(cem))[0].results).toHaveLength(2)

  const perfect = `daily/${DATE}/perfect`
  for (const early of [cem, stranger]) expect(await early.attempt('GET', perfect)).toMatch(/^409/)
  await expect.poll(() => ana.attempt('GET', perfect), { timeout: 60_000 }).toBe('200')

  const device = await sitAtDaily(cem)
  await playDailyBy(device, async (game) => {
    if (game.dice.length === 0) return { type: 'roll', hold: [] }
    const question = adviceRequestFor(roomOf(device).rules, game, [])
    const [{ hold, then }] = (await cem.must<Advice>('POST', 'advice', question)).choices
    return { type: then, hold: holdOnTable(game, hold) }
  })
  expect(await ben.must('GET', perfect)).toEqual({ turns: (await dayOf(cem)).game.turns })
  const accuracyOfCem = async () => {
    clock.advance(2000)
    return (await clubsOf(ana))[0].results.find(({ name }) => name === 'Cem').accuracy
  }
  await expect.poll(accuracyOfCem, { timeout: 60_000, interval: 250 }).toBe(1)
}, 150_000)

test('everyone’s turns are shown to those who have played, and to all once the day has closed', async () => {
  const { app, clock, ana, ben, stranger } = await dailyApp()
  const [twin, quitter] = [new Caller(app.url, 'Cem'), new Caller(app.url, 'Dan')]
  const all = `daily/${DATE}/all`
  const withoutToken = async (path: string) => (await fetch(`${app.url}api/${path}`)).status
  expect(await ana.attempt('GET', all)).toBe('409 wrong_phase')
  await playDaily(await sitAtDaily(ana), 1000)
  for (const player of [ben, twin]) await playDaily(await sitAtDaily(player), 300)
  const device = await sitAtDaily(quitter)
  await must(device, { type: 'quit', seat: roomOf(device).seats[0].id })
  await startDaily(stranger)

  const [slow, quick] = [(await dayOf(ana)).game.turns, (await dayOf(ben)).game.turns]
  const turns = [
    { turns: quick, players: 2 },
    { turns: slow, players: 1 },
  ]
  for (const player of [ana, quitter])
    expect(await player.must('GET', all)).toEqual({ players: 3, turns })
  expect([await stranger.attempt('GET', all), await withoutToken(all)]).toEqual([
    '409 wrong_phase',
    409,
  ])
  expect(await ana.must('GET', 'daily/2029-12-01/all')).toEqual({ players: 0, turns: [] })
  expect(await ana.attempt('GET', 'daily/2030-02-30/all')).toBe('400 bad_request')

  await link(ben, twin)
  expect(await ana.must('GET', all)).toMatchObject({ players: 2 })
  clock.advance(DATE_LEFT_MS)
  await expect.poll(() => withoutToken(all)).toBe(200)
})

test('a week has seven days up to its date, and the best may lie before it', async () => {
  const { clock, ana } = await dailyApp()
  await playDaily(await sitAtDaily(ana), 300)
  const { turns, person } = (await dayOf(ana)).game
  const best = { date: DATE, turns }
  clock.advance(2 * DAY_MS)
  await startDaily(ana, '2030-01-03')
  const weekTo = (date: string, query = '') =>
    ana.must<DailyWeek>('GET', `daily/${date}/week${query}`)

  const { days } = await weekTo('2030-01-03', `?person=${person}`)
  expect(days.map((day) => day.turns)).toEqual([null, null, null, null, turns, null, null])
  expect([days[0].date, days[6].date]).toEqual(['2029-12-28', '2030-01-03'])
  expect(await weekTo('2030-01-08')).toMatchObject({ days: Array(7).fill({ turns: null }), best })
  const { people } = await ana.must<Profile>('POST', 'me/people', { name: 'Gran' })
  expect((await weekTo(DATE, `?person=${people[1].id}`)).best).toBeNull()
})

test('of two devices’ games the first to end counts once they are linked, and the other is closed', async () => {
  const { app, ana: phone } = await dailyApp()
  for (const order of [1, -1]) {
    const [laptop, own] = [new Caller(app.url, 'Ana'), new Caller(app.url, 'Ana')]
    const idle = await sitAtDaily(laptop)
    await playDaily(await sitAtDaily(own), 300)
    const played = (await dayOf(own)).game
    await (order > 0 ? link(laptop, own) : link(own, laptop))
    const game = { ...played, person: (await own.must<{ main: string }>('GET', 'me/profile')).main }
    expect([(await dayOf(laptop)).game, await startDaily(laptop)]).toEqual([game, game.code])
    await idle.until(({ game }) => game?.over && game.winner === null)
    expect((await dayOf(own)).game).toEqual(game)
  }

  const laptop = new Caller(app.url, 'Ana')
  await startDaily(laptop)
  const further = await sitAtDaily(phone)
  await further.until(({ game }) => game)
  expect(await move(further, 'roll')).toBe('ok')
  await link(laptop, phone)
  expect((await dayOf(laptop)).game).toMatchObject({ code: roomOf(further).code, over: false })
})

test('a wrong date closes no day, and the day ends on time once it is right', async () => {
  const { app, clock, ana, ben } = await dailyApp()
  const code = await startDaily(ana)
  const closing = reachInto(app.dataDir).prepare(
    "select attempts from jobs where kind = 'closeDay' and running = 0",
  )
  await app.restart(() => clock.shiftDate(365 * DAY_MS))
  clock.advance(HOUR_MS)
  expect(await startDaily(ana)).toBe(code)
  await app.restart(() => clock.shiftDate(-2 * 365 * DAY_MS))
  clock.advance(DATE_LEFT_MS - HOUR_MS)
  await expect.poll(() => closing.pluck().all()).toEqual([1])
  expect(await dayOf(ana)).toMatchObject({ open: true, secret: null, game: { over: false } })

  await app.restart(() => clock.shiftDate(365 * DAY_MS))
  expect(await ben.attempt('POST', 'daily', { date: DATE })).toBe('400 bad_request')
  clock.advance(HOUR_MS)
  await expect.poll(async () => (await dayOf(ben)).secret).not.toBeNull()
  expect(await dayOf(ana)).toMatchObject({ open: false, game: { over: true } })
})

test('an unlinked device loses the game, and erasing leaves nothing of it', async () => {
  const { clock, ana, ben: laptop } = await dailyApp()
  await link(ana, laptop)
  const device = await sitAtDaily(ana)
  await device.until(({ game }) => game)
  const record = `games/${gameOf(device).id}`
  expect(await laptop.attempt('GET', record)).toBe('200')
  const { devices } = await ana.must<{ devices: { id: string; current: boolean }[] }>(
    'GET',
    'me/devices',
  )
  await ana.must('DELETE', `me/devices/${devices.find(({ current }) => !current).id}`)
  expect(await laptop.attempt('GET', record)).toBe('403 forbidden')
  expect((await dayOf(laptop)).game).toBeNull()

  expect(await ana.must('GET', 'me/export')).toMatchObject({ dailyGames: [{ date: DATE }] })
  await ana.must('DELETE', 'me')
  expect(await ana.must('GET', 'me/export')).toMatchObject({ dailyGames: [] })
  expect(await ana.attempt('GET', record)).toBe('403 forbidden')
  clock.advance(DATE_LEFT_MS)
  await expect.poll(() => laptop.attempt('GET', record)).toBe('200')
  await expect.poll(async () => (await laptop.fetch('GET', record)).text()).not.toContain('Ana')
})

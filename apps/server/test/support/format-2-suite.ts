import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fetchRecord } from '@tenk/client'
import { verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { TestClock } from './app.ts'
import { Caller } from './clubs.ts'
import { dayOf, playDaily } from './daily.ts'
import { arriveAt } from './nights.ts'
import { glance } from './slow.ts'
import { appFor, gameOf, playOut, roomOf, visit } from './table.ts'

/** What version 1.1 stored. It was stopped at the date at which a `TestClock` starts. */
export const FORMAT_2 = join(import.meta.dirname, '../fixtures/format-2')
export const readFormat2 = (name: string) => JSON.parse(readFileSync(join(FORMAT_2, name), 'utf8'))

const known = readFormat2('known.json')
const CLUB = `clubs/${known.club.code}`

const pick = (from: object, fields: string) =>
  Object.fromEntries(fields.split(' ').map((field) => [field, from[field]]))
const pickEach = (list: object[], fields: string) => list.map((each) => pick(each, fields))
const sorted = (list: object[]) => list.map((each) => JSON.stringify(each)).sort()

const standingsIn = ({ standings }) => pickEach(standings, 'member games wins fairShare accuracy')
const nightIn = (night) => ({
  ...pick(night, 'id openedAt round'),
  standings: pickEach(night.standings, 'member name points place games'),
})

/** The part of each answer that people made, and would miss. Other fields may come and go. */
const KEPT: Record<string, (answer) => unknown> = {
  me: ({ name, tables, clubs }) => ({
    name,
    tables: sorted(pickEach(tables, 'code name phase yourTurn')),
    clubs: pickEach(clubs, 'code name rank games'),
  }),
  'me/profile': (profile) => pick(profile, 'name look'),
  'me/games': ({ games }) => pickEach(games, 'id endedAt players scores winner you kind hasRecord'),
  'me/figures': ({ people }) => sorted(pickEach(people, 'name games wins bestTurn accuracy')),
  'me/devices': ({ devices, recoveryMadeAt }) => [devices.length, recoveryMadeAt],
  'me/alerts': ({ on, language, kinds }) => [on, language, pick(kinds, 'turn over')],
  ...Object.fromEntries(
    ['daily/2029-12-27', 'daily/2030-01-01'].map((path) => [
      path,
      ({ game, commitment, secret }) => [game && pick(game, 'gameId turns'), commitment, secret],
    ]),
  ),
  [CLUB]: (club) => ({
    ...pick(club, 'name invite timeZone organiser firstMonth'),
    members: pickEach(club.members, 'id name organiser you mergedInto'),
    ruleSets: pickEach(club.ruleSets, 'name rules'),
    tables: sorted(
      pickEach(
        club.tables.filter(({ phase }) => phase !== 'over'),
        'code players member',
      ),
    ),
    standings: standingsIn(club),
  }),
  [`${CLUB}/games`]: ({ games }) => pickEach(games, 'id members scores winner counted realDice'),
  [`${CLUB}/records`]: ({ records }) => pickEach(records, 'kind member value game'),
  [`${CLUB}/standings?period=2029-12`]: standingsIn,
  [`${CLUB}/night`]: ({ night, tvKey }) => [
    nightIn(night),
    pickEach(night.tables, 'code members phase'),
    tvKey,
  ],
  [`${CLUB}/nights`]: ({ nights }) => {
    const [finished] = known.answers.ana[`${CLUB}/nights`].nights
    return nightIn(nights.find(({ id }) => id === finished.id))
  },
}

/** `envFor` gives the settings for a new copy of that version's database. */
export function format2Suite(envFor: () => Promise<Record<string, string>>) {
  async function start() {
    const { url } = await appFor({ env: await envFor(), clock: new TestClock() })
    return { url, as: (who: string) => new Caller(url, who, known.tokens[who]) }
  }

  test('each device of a format-2 database finds its tables, games, figures and club', async () => {
    const { url, as } = await start()
    for (const [who, answers] of Object.entries(known.answers)) {
      for (const [path, was] of Object.entries(answers)) {
        const now = await as(who).must('GET', path)
        expect.soft(KEPT[path](now), `${who}: ${path}`).toEqual(KEPT[path](was))
      }
    }
    const { people } = await as('ana').must<{ people }>('GET', 'me/profile')
    expect(people.map(({ name }) => name)).toEqual(['Ana', 'Mia'])
    expect(await as('ana').must('GET', 'server')).toMatchObject({ pushKey: known.pushKey })
    const daily = await fetchRecord(url, known.games.dailyFinished)
    expect(daily.value).toMatchObject(readFormat2('daily-record.json'))

    const newPhone = new Caller(url, 'Ben')
    await newPhone.must('POST', 'me/recovery/claim', { secret: known.recovery })
    const games = KEPT['me/games']
    expect(games(await newPhone.must('GET', 'me/games'))).toEqual(
      games(known.answers.ben['me/games']),
    )
  })

  test('the tables of a format-2 database are as they were left, and their games go on', async () => {
    const { url, as } = await start()
    const { tables, tokens, rooms } = known
    const at = (table: string, who: string) => visit(url, tables[table], tokens[who])
    // Its turn includes five hours in which no server ran.
    const { deadline } = known.answers.ana.me.tables.find(({ code }) => code === tables.slow)
    const leftMs = Date.parse(deadline) - Date.parse(known.stoppedAt)
    expect((await glance(url, tables.slow)).remainingMs).toBe(leftMs)
    expect(await as('eli').attempt('GET', `rooms/${tables.private}`)).toBe('403 room_private')

    // Each is opened by a device that was linked to the one that sat down.
    const visitors = { live: 'anaLaptop', slow: 'benTablet', coached: 'benTablet', private: 'dana' }
    for (const [table, who] of Object.entries({ ...visitors, lobby: 'anaLaptop' })) {
      const [device, { room, game, chat }] = [await at(table, who), rooms[table]]
      const settings = 'phase rules coach pace turnHours name'
      expect(pick(roomOf(device), settings)).toEqual(pick(room, settings))
      if (room.key) expect(roomOf(device).key).toBe(room.key)
      const seats = 'id name bot wins emoji'
      expect(pickEach(roomOf(device).seats, seats)).toEqual(pickEach(room.seats, seats))
      await expect.poll(() => device.state).toMatchObject({ game })
      expect(pickEach(device.state.chat, 'name text')).toEqual(pickEach(chat, 'name text'))
    }

    // The club's table had no key, and gets one.
    expect(await as('guest').attempt('GET', `rooms/${tables.live}`)).toBe('403 room_private')
    const member = await at('live', 'dana')
    await member.until(({ room }) => room.key)
    const invited = `rooms/${tables.live}?key=${roomOf(member).key}`
    expect(await as('guest').attempt('GET', invited)).toBe('200')

    for (const [table, ...people] of [
      ['live', 'anaLaptop', 'cy'],
      ['slow', 'benTablet', 'ana'],
    ]) {
      const devices = await Promise.all(people.map((who) => at(table, who)))
      await playOut(devices)
      expect(verifyRecord((await fetchRecord(url, gameOf(devices[0]).id)).value)).toEqual([])
    }
    await playDaily(await at('dailyOpen', 'benTablet'), 300)
    expect((await dayOf(as('ben'))).game).toMatchObject({
      gameId: known.games.dailyOpen,
      over: true,
    })

    const { members, night } = known.answers.ana[CLUB]
    const guests = ['Ben', 'Dana', 'Cy', 'Eli'].map((name) =>
      Object.assign(as(name.toLowerCase()), { id: members.find((it) => it.name === name).id }),
    )
    for (const table of night.tables) await playOut(await arriveAt(table, guests))
    expect(await as('ana').must('GET', `${CLUB}/night`)).toMatchObject({
      night: { over: true, standings: Array(4).fill({ games: 2 }) },
    })
  })
}

import { readFileSync } from 'node:fs'
import type { CreatedClub, Me, Night, PastGames } from '@tenk/protocol'
import { choicesOf } from '@tenk/rules'
import { expect, test } from 'vitest'
import { fingerprint } from '../src/lib/fingerprint.ts'
import { sqlitePath } from '../src/store/sqlite.ts'
import { Caller, clubOf, SHORT } from './support/clubs.ts'
import { link } from './support/linked.ts'
import { copyReleasedData, readFixture } from './support/released-data.ts'
import { reachInto } from './support/sqlite.ts'
import { appFor, folderFor } from './support/table.ts'
import { wired } from './support/wire.ts'

// Players, clubs and nights as a program meets them: bare sockets, the least bodies, no profiles.

type Wire = Awaited<ReturnType<typeof wired>>
const soon = <T>(read: () => T) => expect.poll(read, { interval: 10, timeout: 20_000 })

const openTable = async (member: Caller, club: CreatedClub) =>
  (await member.must<{ code: string }>('POST', 'rooms', { rules: SHORT, club: club.code })).code

async function sitAt(code: string, { url, token, name }: Caller) {
  const wire = await wired(url, code, token)
  expect(await wire.attempt({ type: 'sit', name })).toBe('ok')
  return wire
}

/** Each banks as soon as they can, until the game that is on, or about to start, is over. */
const playOut = (wires: Wire[]) =>
  Promise.all(
    wires.map(
      (wire) =>
        new Promise<void>((resolve) => {
          function look() {
            const [game, room] = [wire.latest('game'), wire.latest('room')]
            if (game?.over) return resolve()
            const mover = room.seats.find(({ id }) => id === game?.seats[game.turn])
            if (mover?.device !== wire.latest('hello').device) return
            const [{ hold, bank }] = choicesOf(room.rules, game)
            const type = typeof bank === 'number' && bank > 0 ? 'bank' : 'roll'
            void wire.send({ type, step: game.step, hold })
          }
          wire.socket.on('game', look)
          look()
        }),
    ),
  )

test('a club plays a game and a night, and a member is then erased from the files', async () => {
  const { url, dataDir } = await appFor()
  const [boss, ...people] = ['Boss', 'Quillon', 'Bo', 'Cy', 'Di'].map((it) => new Caller(url, it))
  const [quillon, bo] = people
  expect(await boss.must('GET', 'me')).toMatchObject({ name: '', tables: [], clubs: [] })
  expect(await boss.must('GET', 'me/games')).toEqual({ games: [], next: null })
  expect(await boss.attempt('POST', 'me/links/claim', { key: 'nope' })).toBe('400 invalid_key')
  const club = await boss.must<CreatedClub>('POST', 'clubs', { name: 'Family' })
  const path = `clubs/${club.code}`
  // He joins with an id and sits without one.
  const joining = { name: 'Quillon', invite: club.invite, person: 'first' }
  const { id } = await quillon.must<{ id: string }>('POST', `${path}/members`, joining)
  for (const person of people) await person.join(club)
  expect(quillon.id).toBe(id)
  expect(await bo.must('GET', 'me')).toMatchObject({ name: 'Bo' })

  const code = await openTable(bo, club)
  const wires = [await sitAt(code, quillon), await sitAt(code, bo)]
  await wires[0].send({ type: 'chat', text: 'Quillon says hello' })
  await wires[0].send({ type: 'start' })
  await playOut(wires)
  expect((await boss.see(club)).standings.map(({ games }) => games)).toEqual([1, 1, 0, 0])
  expect(await quillon.must('GET', 'me')).toMatchObject({
    name: 'Quillon',
    tables: [{ code, phase: 'over', yourTurn: false }],
    clubs: [{ code: club.code, name: 'Family' }],
  })
  const { games } = await boss.must<PastGames>('GET', `rooms/${code}/games`)
  expect(games).toMatchObject([{ players: ['Quillon', 'Bo'], you: [] }])

  await boss.must('POST', `${path}/night`, { rounds: 1, tableSize: 2, rules: SHORT })
  for (const person of people) await person.must('POST', `${path}/night/checkin`)
  const { tables } = await boss.must<Night>('POST', `${path}/night/next`)
  expect(await boss.attempt('POST', `${path}/night/next`)).toBe('409 wrong_phase')
  const tableOf = ({ id }: Caller) => tables.find(({ members }) => members.includes(id)).code
  await playOut(await Promise.all(people.map((it) => wired(url, tableOf(it), it.token))))
  const { night } = await boss.must<{ night: Night }>('GET', path)
  expect([night.over, night.standings.map(({ points }) => points)]).toEqual([true, [1, 1, 0, 0]])

  expect(await quillon.attempt('DELETE', 'me')).toBe('204')
  for (const ending of ['', '-wal']) {
    expect(readFileSync(sqlitePath(dataDir) + ending).includes('Quillon'), ending).toBe(false)
  }
  // His leaving brings no finished table of the night back to his rival's home page.
  for (const person of people.slice(1)) {
    const listed = (await person.must<Me>('GET', 'me')).tables.map((it) => it.code)
    expect(listed).toEqual(person === bo ? [code] : [])
  }
})

test('someone who joined on two devices and linked them is seated once, and removed once', async () => {
  const { url } = await appFor()
  const { club, people, path } = await clubOf(url, ['Ana', 'Bo', 'Bo'])
  const [ana, phone, laptop] = people
  await link(phone, laptop)
  await ana.must('POST', `${path}/night`, { rounds: 1, tableSize: 2 })
  const night = await laptop.must<Night>('POST', `${path}/night/checkin`)
  expect(night.standings).toMatchObject([{ member: phone.id }])
  expect(await laptop.must('GET', `${path}/night`)).toMatchObject({ own: [{ id: phone.id }] })

  const code = await openTable(ana, club)
  const host = await sitAt(code, ana)
  await host.send({ type: 'configure', private: true })
  const watcher = await wired(url, code, laptop.token)
  await ana.must('DELETE', `${path}/members/${phone.id}`)
  expect(await laptop.attempt('GET', path)).toBe('403 not_member')
  await soon(() => watcher.socket.connected).toBe(false)

  await ana.must('DELETE', path)
  await soon(() => host.latest('room').club).toBeUndefined()
  expect(await host.attempt({ type: 'start' })).toBe('ok')
})

test('the role passes on when no device or recovery link leads to the last organiser', async () => {
  const { url } = await appFor()
  const { club, people } = await clubOf(url, ['Ana', 'Bo', 'Cy'])
  const [ana, bo, cy] = people
  const organisers = async () =>
    (await cy.see(club)).members.filter((it) => it.organiser).map((it) => it.name)
  await ana.must('POST', 'me/forget')
  expect(await organisers()).toEqual(['Bo'])
  await bo.must('POST', 'me/recovery')
  await bo.must('POST', 'me/forget')
  expect(await organisers()).toEqual(['Bo'])
})

test('erasing reaches a released row that names someone who has left the table', async () => {
  const DATA_DIR = folderFor()
  copyReleasedData(DATA_DIR)
  const was = readFixture('room.json')
  const gone = new Caller('', 'Quillon')
  const db = reachInto(DATA_DIR)
  const [snapshot] = db.prepare('select snapshot from rooms').pluck().all()
  const [last] = db.prepare('select max(seq) from log').pluck().all()
  const { seats } = JSON.parse(String(snapshot)).table
  const seat = { ...seats[0], id: 99, name: gone.name, device: fingerprint(gone.token) }
  const insert = db.prepare('insert into log values (?, ?, 0, null, 1, ?)')
  for (const [at, each] of [[...seats, seat], seats].entries()) {
    insert.run(was.room.code, Number(last) + 1 + at, JSON.stringify({ table: { seats: each } }))
  }
  const { url } = await appFor({ env: { DATA_DIR } })
  await gone.at(url).must('DELETE', 'me')
  expect(db.prepare("select seq from log where body like '%Quillon%'").all()).toEqual([])
})

test.each([
  ['DELETE', 'me'],
  ['POST', 'me/forget'],
])('after %s %s the role passes over a member whom no device can act for', async (method, path) => {
  const { club, people } = await clubOf((await appFor()).url, ['Ana', 'Bo', 'Cy'])
  const [ana, bo, cy] = people
  await bo.must('POST', 'me/forget')
  await ana.must(method, path)
  expect((await cy.see(club)).members.filter((it) => it.organiser)).toMatchObject([{ name: 'Cy' }])
})

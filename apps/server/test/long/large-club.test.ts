import type { CreatedClub, HeadToHead, PeriodStandings } from '@tenk/protocol'
import { expect, onTestFinished, test } from 'vitest'
import { Caller, clubOf, startGame, tableOf } from '../support/clubs.ts'
import { limited, times } from '../support/limited.ts'
import { ServerProcess } from '../support/process.ts'
import { reachInto } from '../support/sqlite.ts'
import { gameOf, move, must, roomOf } from '../support/table.ts'

const GAMES = 5000

/** Ana has beaten Bo, Opa and Cy in all its games, late on the last day of 2020 in UTC. */
async function largeClub() {
  const server = await ServerProcess.start()
  onTestFinished(() => server.stop())
  const made = await clubOf(server.url, ['Ana', 'Bo', 'Opa', 'Cy'])
  await made.people[0].enter(made.club, made.people, { endedAt: '2020-12-31T23:00:00Z' })
  const db = reachInto(server.env.DATA_DIR)
  const copies = `with recursive copies(n) as (select 1 union all
    select n + 1 from copies where n + 1 < ${GAMES})`
  for (const table of ['club_games', 'club_players']) {
    const columns = db.prepare(`select name from pragma_table_info('${table}')`).pluck().all()
    const values = columns.map((name) => (name === 'game' ? "printf('%024d', n)" : name))
    db.exec(`${copies} insert into ${table} select ${values.join()} from copies, ${table}`)
  }
  db.exec(`update club_totals set games = games * ${GAMES}, wins = wins * ${GAMES},
      shares = shares * ${GAMES};
    update club_pairs set games = games * ${GAMES}, ahead = ahead * ${GAMES},
      behind = behind * ${GAMES}`)
  const reached = () => db.prepare('select recount from clubs').pluck().all()[0]
  return { ...made, server, reached }
}

test('tables play on during a recount, which outlasts a crash and counts games that end meanwhile', async () => {
  const { server, club, path, people, reached } = await largeClub()
  const [ana, bo, opa, cy] = people
  const { devices } = await tableOf([ana, opa], club)
  await startGame(devices)
  await move(devices[gameOf(devices[0]).turn], 'roll')
  const changes = [
    ana.attempt('PATCH', path, { timeZone: 'Asia/Tokyo' }),
    ana.attempt('PATCH', `${path}/members/${opa.id}`, { mergedInto: bo.id }),
  ].map((answer) => answer.catch(() => 'lost'))
  const isMerged = async () => (await ana.see(club)).standings.length === 3
  await expect.poll(isMerged, { interval: 1 }).toBe(true)
  await must(devices[1], { type: 'quit', seat: roomOf(devices[1]).seats[1].id })
  await server.kill()
  expect([reached(), await Promise.all(changes)]).toEqual([expect.any(String), ['lost', 'lost']])

  await server.restart()
  await expect.poll(reached, { timeout: 60_000 }).toBeNull()
  const gamesIn = async (period: string) => {
    const asked = `${path}/standings?period=${period}`
    const { standings } = await ana.must<PeriodStandings>('GET', asked)
    return [ana, bo, cy].map(({ id }) => standings.find(({ member }) => member === id).games)
  }
  expect([await gamesIn('2020'), await gamesIn('2021-01'), await gamesIn('all')]).toEqual([
    [0, 0, 0],
    [GAMES, GAMES, GAMES],
    [GAMES + 1, GAMES + 1, GAMES],
  ])
  expect((await cy.must<HeadToHead>('GET', `${path}/members/${cy.id}/rivals`)).rivals).toEqual(
    expect.arrayContaining([{ member: bo.id, games: GAMES, ahead: 0, behind: GAMES }]),
  )

  // However many changes overlap, each is answered once the standings have followed.
  const zones = ['Europe/Berlin', 'America/Lima']
  await times(10, (n) => ana.must('PATCH', path, { timeZone: zones[n % 2] }))
  await ana.must('PATCH', path, { timeZone: 'UTC' })
  await ana.must('PATCH', `${path}/members/${opa.id}`, { mergedInto: null })
  expect(await gamesIn('2020-12')).toEqual([GAMES, GAMES, GAMES])
  expect((await ana.tally(club)).Opa[0]).toBe(GAMES + 1)
}, 120_000)

test('sixty people on one address meet none of the clubs’ limits', async () => {
  const { url } = await limited()
  const { club, path, people } = await clubOf(url, ['Host'])
  await times(60, async (n) => {
    const person = new Caller(url, `Guest ${n}`)
    for (let look = 0; look < 3; look++) await person.must('POST', `${path}/preview`, club)
    await person.join(club)
    await person.enter(club, [person, people[0]])
    for (const rest of ['', '/claims', '', '/claims', '/standings.csv', '/games.csv']) {
      expect(await person.attempt('GET', path + rest), rest).toBe('200')
    }
    await person.must<CreatedClub>('POST', 'clubs', { name: 'My own' })
  })
}, 60_000)

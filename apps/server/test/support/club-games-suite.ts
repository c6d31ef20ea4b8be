import { fetchRecord, request } from '@tenk/client'
import type { ClubGames, ClubRecords, CreatedClub, TableClub } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { seededDice, TestClock } from './app.ts'
import { Caller, clubOf, playGame, startGame, tableOf } from './clubs.ts'
import { appFor, gameOf, inStep, must, plainMove, roomOf } from './table.ts'

const DAY_MS = 24 * 3600_000

/** What `tally` gives once these members have all played in all these games. */
const tallyOf = (names: string[], games: { winner: string }[]) =>
  Object.fromEntries(
    names.map((name) => [
      name,
      [games.length, games.filter(({ winner }) => winner === name).length],
    ]),
  )

/** How games that are played at tables come into a club, in any database. */
export function clubGamesSuite(envFor: () => Promise<Record<string, string>>) {
  async function start(env: Record<string, string> = {}) {
    const clock = new TestClock()
    const app = await appFor({ env: { ...(await envFor()), ...env }, clock, dice: seededDice(1) })
    return { app, clock, url: app.url }
  }

  test('a game with a head start counts only if an organiser says so, and its scores set no record', async () => {
    const { url } = await start()
    const { club, people } = await clubOf(url, ['Ana', 'Bo'])
    const [ana] = people
    const { devices } = await tableOf(people, club)
    await must(devices[0], { type: 'setHeadStart', seat: 2, points: 200 })
    const game = await playGame(devices)
    const { games } = await ana.must<ClubGames>('GET', `clubs/${club.code}/games`)
    expect(games).toMatchObject([{ id: game.id, counted: false, leftOut: true }])

    await ana.must('PATCH', `clubs/${club.code}/games/${game.id}`, { leftOut: false })
    expect(await ana.tally(club)).toEqual(tallyOf(['Ana', 'Bo'], [game]))
    const { records } = await ana.must<ClubRecords>('GET', `clubs/${club.code}/records`)
    expect(records.filter(({ kind }) => kind !== 'bestTurn')).toEqual([])
  })

  test('a game counts as it ends, if it has a winner and two members played', async () => {
    const { url } = await start({ CREATE_PASSWORD: 'sesame' })
    const {
      club,
      people: [ana, bo],
    } = await clubOf(url, ['Ana', 'Bo'], { password: 'sesame' })
    const { code, devices } = await tableOf([ana, bo], club)
    await startGame(devices)
    expect((await bo.see(club)).tables).toMatchObject([{ code, phase: 'playing', seated: true }])
    await must(devices[0], { type: 'end', gameId: gameOf(devices[0]).id })
    const first = await playGame(devices)
    expect(await ana.tally(club)).toEqual(tallyOf(['Ana', 'Bo'], [first]))

    // Bo's laptop is a guest until it is linked.
    const laptop = new Caller(url, 'Bo')
    const second = await playGame((await tableOf([ana, laptop], club)).devices)
    expect(await ana.tally(club)).toEqual(tallyOf(['Ana', 'Bo'], [first]))
    await laptop.must('POST', 'me/links/claim', await bo.must<object>('POST', 'me/links'))
    expect(await ana.tally(club)).toEqual(tallyOf(['Ana', 'Bo'], [first, second]))

    // His tablet joins before it is linked, and is still the same person.
    const tablet = new Caller(url, 'Bo')
    await tablet.join(club)
    await tablet.must('POST', 'me/links/claim', await bo.must<object>('POST', 'me/links'))
    const third = await playGame((await tableOf([tablet, ana], club)).devices)
    expect(await ana.tally(club)).toEqual(tallyOf(['Ana', 'Bo'], [first, second, third]))
    expect((await ana.see(club)).standings).toHaveLength(2)
    expect(await tablet.join(club)).toBe(bo.id)
  })

  test('a club made from a table counts its past games as each player joins', async () => {
    const { url } = await start()
    const [ana, bo, cy, stranger] = ['Ana', 'Bo', 'Cy', 'Eve'].map((name) => new Caller(url, name))
    const { code: table, devices } = await tableOf([ana, bo, cy])
    const games = [await playGame(devices), await playGame(devices)]
    await must(devices[2], { type: 'quit', seat: roomOf(devices[2]).seats[2].id })
    const wanted = { name: 'Sundays', table, id: 'one-and-only', rulesName: 'Our rules' }
    expect(await stranger.attempt('POST', 'clubs', wanted)).toBe('403 forbidden')
    const [club] = await Promise.all(
      [1, 2].map(() => ana.must<CreatedClub>('POST', 'clubs', wanted)),
    )
    expect(await bo.attempt('POST', 'clubs', wanted)).toBe('403 forbidden')
    const second = { ...wanted, id: 'a-second-one' }
    expect(await ana.attempt('POST', 'clubs', second)).toBe('409 table_in_club')
    expect(await ana.must('GET', 'me')).toMatchObject({ clubs: [{ code: club.code }] })
    expect(await bo.must('GET', 'me')).toMatchObject({ clubs: [] })
    expect(await ana.tally(club)).toEqual({ Ana: [0, 0] })
    expect((await ana.see(club)).ruleSets).toMatchObject([
      { name: 'Our rules', rules: { target: 1000 } },
    ])

    const offer = `rooms/${table}/club`
    const withKey = `${offer}?key=${roomOf(devices[0]).key}`
    const nothing = { inClub: true, club: null, invited: [], clubs: [], owner: false }
    expect(await stranger.attempt('GET', offer)).toBe('403 room_private')
    expect(await stranger.must('GET', withKey)).toEqual(nothing)
    const offered = async (who: Caller) => (await who.must<TableClub>('GET', withKey)).invited[0]
    const members = `clubs/${club.code}/members`
    expect(await stranger.attempt('POST', members, await offered(bo))).toBe('403 wrong_invite')
    expect(await bo.attempt('GET', `clubs/${club.code}`)).toBe('403 not_member')
    const accepted = await offered(bo)
    const { id } = await bo.must<{ id: string }>('POST', members, accepted)
    expect(await ana.tally(club)).toEqual(tallyOf(['Ana', 'Bo'], games))
    await cy.must('POST', members, await offered(cy))
    expect(await ana.tally(club)).toEqual(tallyOf(['Ana', 'Bo', 'Cy'], games))

    await ana.must('DELETE', `${members}/${id}`)
    await expect.poll(() => bo.attempt('GET', withKey)).toBe('403 room_private')
    expect(await bo.attempt('POST', members, accepted)).toBe('403 wrong_invite')

    // A closed club frees its tables.
    await ana.must('DELETE', `clubs/${club.code}`)
    const other = await clubOf(url, ['Di'])
    for (const person of [ana, bo]) await person.join(other.club)
    await ana.must('POST', `${other.path}/tables`, { table })
    expect(await ana.tally(other.club)).toEqual({ ...tallyOf(['Ana', 'Bo'], games), Di: [0, 0] })
  })

  test('accuracy follows a restart, leaves out advised moves, and outlasts the record', async () => {
    const { app, url, clock } = await start({ RETENTION_DAYS: '1' })
    const { club, path, people } = await clubOf(url, ['Ana', 'Bo', 'Cy'])
    const { devices } = await tableOf(people, club, { preset: 'classic', target: 2000, opening: 0 })
    const plain = await playGame(devices)
    clock.advance(1)
    await startGame(devices)
    while (!gameOf(devices[0]).over) {
      const mover = devices[gameOf(devices[0]).turn]
      await must(mover, { ...plainMove(mover), advised: true })
      await inStep(devices)
    }
    const coached = gameOf(devices[0])
    for (const device of devices) device.close()
    const { value: review } = await request(url, 'GET /api/games/:id/review', { id: plain.id })
    const expected = review.players.map(
      ({ accuracy: { best, choices } }) => Math.round((best / choices) * 1e4) / 1e4,
    )
    const moves = await Promise.all(
      [plain, coached].map(async ({ id }) => (await fetchRecord(url, id)).value.moves),
    )
    const bestTurn = Math.max(...moves.flat().map(({ points }) => points))

    const accuracies = async () => {
      const { standings } = await people[0].see(club)
      return people.map(({ id }) => standings.find(({ member }) => member === id).accuracy)
    }
    expect(await accuracies()).toEqual([null, null, null])
    await app.restart(() => clock.advance(10_000))
    const gamesFile = async () => (await people[0].fetch('GET', `${path}/games.csv`)).text()
    await expect.poll(gamesFile).toMatch(/^.*\r\n(.*,(yes|no),\d+,\d+,.*\r\n){6}$/)
    expect(await accuracies()).toEqual(
      expected.map((share) => (Number.isNaN(share) ? null : share)),
    )
    const { records } = await people[0].must<ClubRecords>('GET', `${path}/records`)
    expect(records[0]).toMatchObject({ kind: 'bestTurn', value: bestTurn })

    const { standings } = await people[0].see(club)
    await app.restart(() => clock.advance(2 * DAY_MS))
    const kept = async () => {
      clock.advance(3600_000)
      return (await people[0].must<ClubGames>('GET', `${path}/games`)).games.map(
        ({ hasRecord }) => hasRecord,
      )
    }
    await expect.poll(kept).toEqual([false, false])
    expect((await people[0].see(club)).standings).toEqual(standings)
  })
}

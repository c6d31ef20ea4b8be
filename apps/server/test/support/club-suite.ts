import type { ClubGames, ClubRecords, HeadToHead, PeriodStandings } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { TestClock } from './app.ts'
import { clubOf, realDice } from './clubs.ts'
import { appFor } from './table.ts'

/** The sums behind a club's standings, which must come out the same in every database. */
export function standingsSuite(envFor: () => Promise<Record<string, string>>) {
  const start = async () => (await appFor({ env: await envFor(), clock: new TestClock() })).url

  test('standings go by the months and years of the club’s own time zone', async () => {
    const made = await clubOf(await start(), ['Ana', 'Bo', 'Cy'], { timeZone: 'America/New_York' })
    const {
      club,
      path,
      people: [ana, bo, cy],
    } = made
    const wins = async (period: string) => {
      const { standings } = await ana.must<PeriodStandings>(
        'GET',
        `${path}/standings?period=${period}`,
      )
      return [ana, bo, cy].map(({ id }) => standings.find(({ member }) => member === id).wins)
    }
    await ana.enter(club, [ana, bo], { endedAt: '2029-01-01T03:00:00Z' })
    await ana.enter(club, [bo, ana, cy, 'Uncle', 'Aunt', 'Cousin'], {
      endedAt: '2029-12-20T12:00:00+01:00',
    })
    expect([await wins('2028-12'), await wins('2028'), await wins('2029')]).toEqual([
      [1, 0, 0],
      [1, 0, 0],
      [0, 1, 0],
    ])

    // It is the first moment of 2030 in UTC, and still December in New York.
    const { month, year, standings } = await ana.see(club)
    expect([month.period, year.period]).toEqual(['2029-12', '2029'])
    expect(month.standings[0]).toEqual({
      member: bo.id,
      games: 1,
      wins: 1,
      fairShare: 0.1667,
      accuracy: null,
    })
    expect(standings.map(({ games, fairShare }) => [games, fairShare])).toEqual([
      [2, 0.6667],
      [2, 0.6667],
      [1, 0.1667],
    ])

    await ana.must('PATCH', path, { timeZone: 'Europe/Berlin' })
    expect([await wins('2028'), await wins('2029-01'), await wins('all')]).toEqual([
      [0, 0, 0],
      [1, 0, 0],
      [1, 1, 0],
    ])
    expect(await ana.attempt('GET', `${path}/standings?period=2029-13`)).toBe('400 bad_request')
  })

  test('a game with real dice counts once, can be corrected, and can be taken out', async () => {
    const {
      club,
      path,
      people: [ana, bo],
    } = await clubOf(await start(), ['Ana', 'Bo'])
    const put = (game: object) => bo.attempt('PUT', `${path}/real-dice/from-the-pad`, game)
    const game = realDice([ana, bo])
    for (const bad of [realDice([ana, 'Uncle']), realDice([ana, ana]), { ...game, winner: 2 }]) {
      expect(await put(bad)).toBe('400 bad_request')
    }
    expect(await Promise.all([put(game), put(game), put(game)])).toEqual(['200', '200', '200'])
    expect(await ana.tally(club)).toEqual({ Ana: [1, 1], Bo: [1, 0] })
    await put(realDice([bo, ana]))
    expect(await ana.tally(club)).toEqual({ Ana: [1, 0], Bo: [1, 1] })
    const { games } = await bo.see(club)
    expect(games).toMatchObject([
      { players: ['Bo', 'Ana'], realDice: true, counted: true, removable: true, hasRecord: false },
    ])

    const check = () => bo.must('GET', `${path}/real-dice/from-the-pad`)
    expect(await check()).toEqual({ inClub: true, removable: true })
    for (const id of [games[0].id, 'from-the-pad'])
      await bo.must('DELETE', `${path}/real-dice/${id}`)
    expect(await check()).toEqual({ inClub: false, removable: false })
    expect(await ana.tally(club)).toEqual({ Ana: [0, 0], Bo: [0, 0] })
    expect(await ana.must('GET', `${path}/members/${ana.id}/rivals`)).toEqual({ rivals: [] })
    expect(await ana.must('GET', `${path}/records`)).toEqual({ records: [] })
  })

  test('whoever left a game with real dice is behind those who stayed, and cannot have won', async () => {
    const { club, path, people } = await clubOf(await start(), ['Ana', 'Bo', 'Cy'])
    const [ana, bo, cy] = people
    const players = realDice(people).players.map((it) => ({ ...it, quit: it.member === bo.id }))
    await ana.enter(club, people, { players })
    const { rivals } = await ana.must<HeadToHead>('GET', `${path}/members/${bo.id}/rivals`)
    expect(rivals).toContainEqual({ member: cy.id, games: 1, ahead: 0, behind: 1 })
    expect(await ana.attempt('PUT', `${path}/real-dice/from-the-pad`, { players, winner: 1 })).toBe(
      '400 bad_request',
    )
  })

  test('merging joins standings and nothing else, and removing the one line removes the person', async () => {
    const {
      club,
      path,
      people: [ana, old, young],
    } = await clubOf(await start(), ['Ana', 'Grandpa', 'Opa'])
    await ana.enter(club, [old, ana])
    await ana.enter(club, [young, ana, old])
    await ana.enter(club, [young, old])
    await ana.enter(club, [ana, young])
    const apart = { Ana: [3, 1], Grandpa: [3, 1], Opa: [3, 2] }
    expect(await ana.tally(club)).toEqual(apart)

    const merge = (mergedInto: string | null) =>
      ana.must('PATCH', `${path}/members/${young.id}`, { mergedInto })
    await merge(old.id)
    await ana.must('PATCH', `${path}/members/${old.id}`, { mergedInto: young.id })
    expect(await ana.tally(club)).toEqual({ Ana: [3, 1], Grandpa: [3, 2] })
    expect(await ana.must<HeadToHead>('GET', `${path}/members/${young.id}/rivals`)).toEqual({
      rivals: [{ member: ana.id, games: 3, ahead: 2, behind: 1 }],
    })
    expect((await young.see(club)).members.map(({ you }) => you)).toEqual([false, false, true])
    await merge(null)
    expect(await ana.tally(club)).toEqual(apart)

    await merge(old.id)
    const { invite } = await young.see(club)
    const { id } = young
    await ana.must('DELETE', `${path}/members/${old.id}`)
    expect(await ana.tally(club)).toEqual({ Ana: [3, 1] })
    for (const gone of [old, young]) expect(await gone.attempt('GET', path)).toBe('403 not_member')
    expect(await young.attempt('POST', `${path}/members`, { name: 'Opa', invite })).toBe(
      '403 wrong_invite',
    )
    expect(await young.join(await ana.see(club))).toBe(id)
    expect(await ana.tally(club)).toEqual({ Ana: [3, 1], Opa: [3, 2] })
  })

  test('an organiser leaves a game out of the standings and records, and puts it back', async () => {
    const { club, path, people } = await clubOf(await start(), ['Ana', 'Bo'])
    const [ana, bo] = people
    await ana.enter(club, [ana, bo], { endedAt: '2029-01-01T00:00:00Z' })
    const trial = realDice([bo, ana])
    trial.players[0].score = 20_000
    const put = () => bo.must<{ id: string }>('PUT', `${path}/real-dice/the-trial`, trial)
    const game = `${path}/games/${(await put()).id}`
    const seen = async () => ({
      tally: await bo.tally(club),
      best: (await bo.must<ClubRecords>('GET', `${path}/records`)).records[0].value,
      game: (await bo.see(club)).games[0],
    })
    const before = await seen()
    expect(before).toMatchObject({ best: 20_000, game: { counted: true, leftOut: false } })

    expect(await bo.attempt('PATCH', game, { leftOut: true })).toBe('403 not_organiser')
    for (let tap = 0; tap < 2; tap++) await ana.must('PATCH', game, { leftOut: true })
    // Neither sending it again nor a recount brings it back.
    await put()
    await ana.must('PATCH', path, { timeZone: 'Asia/Tokyo' })
    expect(await seen()).toEqual({
      tally: { Ana: [1, 1], Bo: [1, 0] },
      best: 10_000,
      game: { ...before.game, counted: false, leftOut: true },
    })
    await ana.must('PATCH', game, { leftOut: false })
    expect(await seen()).toEqual(before)

    const other = await clubOf(ana.url, ['Eve'])
    const elsewhere = game.replace(path, other.path)
    expect(await other.people[0].attempt('PATCH', elsewhere, { leftOut: true })).toBe(
      '404 not_found',
    )
  })

  test('games come in pages, with records, and as files in which names stay text', async () => {
    const {
      club,
      path,
      people: [ana, sum],
    } = await clubOf(await start(), ['Zoë "Z"', '=1+1'])
    for (let n = 0; n < 21; n++)
      await ana.enter(club, [ana, sum], { endedAt: '2029-06-01T10:00:00Z' })
    const players = [
      { name: '', member: sum.id, score: 11_500, turns: 14, bestTurn: 3000 },
      { name: '', member: ana.id, score: -500 },
      { name: 'a;@b', score: 50 },
    ]
    await ana.enter(club, [], { players, endedAt: '2029-07-01T10:00:00Z' })

    const first = await ana.must<ClubGames>('GET', `${path}/games`)
    const second = await ana.must<ClubGames>('GET', `${path}/games?before=${first.next}`)
    expect([first.games.length, second.games.length, second.next]).toEqual([20, 2, null])
    expect(new Set([...first.games, ...second.games].map(({ id }) => id)).size).toBe(22)
    const { records } = await ana.must<ClubRecords>('GET', `${path}/records`)
    expect(records.map(({ kind, member, value }) => [kind, member, value])).toEqual([
      ['bestTurn', sum.id, 3000],
      ['highestScore', sum.id, 11_500],
      ['widestWin', sum.id, 11_450],
      ['fewestTurns', sum.id, 14],
    ])

    const file = async (name: string) =>
      Buffer.from(await (await ana.fetch('GET', `${path}/${name}`)).arrayBuffer())
        .toString()
        .split('\r\n')
    const games = await file('games.csv')
    const which = `2029-07-01 10:00,g/${first.games[0].id}`
    expect(games).toHaveLength(1 + 3 + 2 * 21 + 1)
    expect(games.slice(0, 4)).toEqual([
      '\ufeffEnded,Game,Player,Member,Score,Won,Turns,Best turn,Accuracy,Counted,Real dice',
      `${which},'=1+1,'=1+1,11500,yes,14,3000,,yes,yes`,
      `${which},"Zoë ""Z""","Zoë ""Z""",-500,no,,,,yes,yes`,
      `${which},"a;'@b",,50,no,,,,yes,yes`,
    ])
    const standings = await file('standings.csv?separator=semicolon')
    expect(standings[2]).toBe("all;;2;'=1+1;22;1;10,8333;")
    expect(standings[5]).toBe("2029;7;1;'=1+1;1;1;0,3333;")
    const swiss = await file('standings.csv?separator=semicolon&decimal=point')
    expect(swiss[2]).toBe("all;;2;'=1+1;22;1;10.8333;")
    expect((await file('standings.csv?decimal=comma'))[2]).toBe(`all,,2,'=1+1,22,1,"10,8333",`)
  })
}

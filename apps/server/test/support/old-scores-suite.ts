import { expect, test } from 'vitest'
import { Caller, clubOf } from './clubs.ts'
import { appFor } from './table.ts'

export async function upload({ url, token }: Caller, path: string, body: string | Uint8Array) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' }
  const response = await fetch(`${url}api/${path}/imports/preview`, {
    method: 'POST',
    headers,
    body,
  })
  return { status: response.status, ...(await response.json()) }
}

const YEARS = `Date,ana,Gran,Granny,Bo,Winner
2016-01-03,10250,8400,,6050
2016-01-17,10000,7300,,
2016-01-17,10000,7300,,
2017-03-05,900,,10050,
2017-12-31,?,,?,?,Granny
?,10000,,,500`

/** A club's past, in any database. */
export function oldScoresSuite(envFor: () => Promise<Record<string, string>>) {
  async function start(more = {}) {
    const app = await appFor({ env: await envFor() })
    const { club, path, people } = await clubOf(app.url, ['Ana', 'Bo'], more)
    const [ana, bo] = people
    async function bringIn(id: string, text: string, names = [{ name: 'Granny', as: 'Gran' }]) {
      const { games, problems } = await upload(ana, path, text)
      expect(problems).toEqual([])
      return ana.must('PUT', `${path}/imports/${id}`, { games, names })
    }
    return { app, club, path, ana, bo, bringIn }
  }

  test('old games come in once, give each year its champion, and can be taken out', async () => {
    const { club, path, ana, bo, bringIn } = await start({ timeZone: 'Pacific/Kiritimati' })
    expect(await upload(bo, path, YEARS)).toMatchObject({ status: 403, code: 'not_organiser' })
    await upload(ana, path, YEARS)
    expect(await ana.tally(club)).toEqual({ Ana: [0, 0], Bo: [0, 0] })

    const answers = await Promise.all([
      bringIn('first', YEARS),
      bringIn('first', YEARS),
      bringIn('twin', YEARS),
    ])
    expect(answers[0]).toEqual(answers[1])
    expect(answers[1].added + answers[2].added).toBe(6)
    const tally = { Ana: [6, 4], Gran: [5, 2], Bo: [3, 0] }
    expect(await ana.tally(club)).toEqual(tally)

    const { members, firstMonth } = await bo.see(club)
    const gran = members.find(({ byName }) => byName).id
    expect(firstMonth).toBe('2016-01')
    const { years, runs } = await bo.must('GET', `${path}/history`)
    expect(years.map(({ period, champions }) => [period, ...champions])).toEqual([
      ['2016', ana.id],
      ['2017', gran],
    ])
    expect(runs.map(({ member, wins }) => [member, wins])).toEqual([
      [ana.id, 3],
      [gran, 2],
    ])
    expect((await bo.must('GET', 'me/games')).games[0]).toMatchObject({
      scores: [null, null, null],
      winner: 1,
    })
    // Nobody knows whether Ana or Bo came second in the game that has only a winner.
    expect((await bo.must('GET', `${path}/members/${bo.id}/rivals`)).rivals).toContainEqual({
      member: ana.id,
      games: 3,
      ahead: 0,
      behind: 2,
    })

    for (const style of ['', '?separator=semicolon']) {
      const own = await (await ana.fetch('GET', `${path}/games.csv${style}`)).text()
      expect(await bringIn(`own${style.length}`, own)).toMatchObject({ added: 0, skipped: 6 })
      const other = await clubOf(ana.url, ['Ana'])
      const { games } = await upload(other.people[0], other.path, own)
      await other.people[0].must('PUT', `${other.path}/imports/copy`, { games })
      expect(await other.people[0].tally(other.club)).toEqual(tally)
    }

    expect(await bo.attempt('DELETE', `${path}/imports/first`)).toBe('403 not_organiser')
    for (const id of ['first', 'twin', 'first']) await ana.must('DELETE', `${path}/imports/${id}`)
    expect(await ana.tally(club)).toEqual({ Ana: [0, 0], Bo: [0, 0] })
    expect((await bo.must('GET', 'me/games')).games).toEqual([])
    expect(await bo.must('GET', `${path}/history`)).toEqual({ years: [], months: [], runs: [] })
  })

  test('an import with one game that cannot be added adds nothing', async () => {
    const { club, path, ana } = await start()
    const { games } = await upload(ana, path, YEARS)
    const names = [{ name: 'Gran', member: ana.id }]
    const refused = await ana.fetch('PUT', `${path}/imports/one`, { games, names })
    expect(await refused.json()).toMatchObject({ message: 'Row 2 has one member twice.' })
    expect(await ana.tally(club)).toEqual({ Ana: [0, 0], Bo: [0, 0] })
    expect(await ana.must('GET', `${path}/imports`)).toEqual({ imports: [] })
  })

  test('a member who is just a name has results, and becomes whoever is allowed to be them', async () => {
    const { club, path, ana, bo } = await start()
    const byName = { name: 'Grandad', byName: true }
    expect(await bo.attempt('POST', `${path}/members`, byName)).toBe('403 not_organiser')
    const { id } = await ana.must('POST', `${path}/members`, byName)
    expect(await ana.must('POST', `${path}/members`, byName)).toEqual({ id })
    expect(await ana.attempt('PATCH', `${path}/members/${id}`, { organiser: true })).toBe(
      '400 bad_request',
    )
    const players = [
      { name: 'Grandad', member: id, score: null },
      { name: 'Bo', member: bo.id, score: null },
    ]
    await bo.must('PUT', `${path}/real-dice/typed-result`, {
      date: '1998-08-01',
      players,
      winner: 0,
    })

    const joe = new Caller(ana.url, 'Grandad')
    const { invite } = club
    expect(await joe.must('POST', `${path}/preview`, { invite })).toMatchObject({
      byName: ['Grandad'],
    })
    const claim = await joe.must('POST', `${path}/claims`, { name: 'grandad', invite })
    expect(await bo.attempt('PUT', `${path}/claims/${claim.id}`)).toBe('404 not_found')
    await ana.must('PUT', `${path}/claims/${claim.id}`)
    const { members } = await joe.see(club)
    expect(members.map((it) => [it.id, it.you, it.byName])).toEqual([
      [ana.id, false, undefined],
      [bo.id, false, undefined],
      [id, true, undefined],
    ])
    expect(await joe.tally(club)).toMatchObject({ Grandad: [1, 1] })
    expect((await joe.must('GET', 'me/games')).games).toMatchObject([
      { endedAt: '1998-08-01T12:00:00.000Z', you: [0], winner: 0 },
    ])
  })

  test('removing one member who is just a name leaves the others, and their title goes to nobody', async () => {
    const { club, path, ana, bringIn } = await start()
    await bringIn('years', YEARS)
    await ana.must('POST', `${path}/members`, { name: 'Grandad', byName: true })
    const gran = (await ana.see(club)).members.find(({ name }) => name === 'Gran')
    await ana.must('DELETE', `${path}/members/${gran.id}`)
    expect(Object.keys(await ana.tally(club))).toEqual(['Ana', 'Bo', 'Grandad'])
    expect((await ana.must('GET', `${path}/history`)).years[1].champions).toEqual([null])
  })
}

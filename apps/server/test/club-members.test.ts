import type { CreatedClub, Me } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { Caller, clubOf, realDice, tableOf } from './support/clubs.ts'
import { memberSuite } from './support/member-suite.ts'
import { appFor } from './support/table.ts'

test('a club is made once, with the password, and joined by its invite', async () => {
  const { url } = await appFor({ env: { CREATE_PASSWORD: 'sesame' } })
  const [ana, bo] = [new Caller(url, 'Ana'), new Caller(url, 'Bo')]
  const sent = { name: ' The Family ', password: 'sesame ', id: 'one-and-only' }
  expect(await ana.attempt('POST', 'clubs', { name: 'Ours' })).toBe('403 wrong_password')
  for (const name of [' ', 'x'.repeat(41)]) {
    expect(await ana.attempt('POST', 'clubs', { ...sent, name })).toBe('400 invalid_name')
  }
  const [club, twin] = await Promise.all(
    [1, 2].map(() => ana.must<CreatedClub>('POST', 'clubs', sent)),
  )
  expect(twin).toEqual(club)
  expect(club.url).toBe(`${url}c/${club.code}#invite=${club.invite}`)
  const empty = {
    name: 'The Family',
    organiser: true,
    members: [],
    tables: [],
    standings: [],
    night: null,
  }
  expect(await ana.see({ code: club.code.toLowerCase() })).toMatchObject(empty)

  const path = `clubs/${club.code}`
  for (const invite of [undefined, '', club.code]) {
    expect(await bo.attempt('POST', `${path}/members`, { name: 'Bo', invite })).toBe(
      '403 wrong_invite',
    )
  }
  const preview = await bo.must('POST', `${path}/preview`, { invite: club.invite })
  expect(preview).toEqual({
    name: 'The Family',
    members: 0,
    member: false,
    invited: [],
    byName: [],
    claim: null,
  })
  expect(await bo.attempt('GET', path)).toBe('403 not_member')
  const [first, again] = await Promise.all([bo.join(club), bo.join(club, ' bo')])
  expect(again).toBe(first)
  expect(await bo.join(club, 'Kid')).not.toBe(first)
  await ana.join(club)
  const { members } = await bo.see(club)
  expect(members.map(({ you, organiser }) => [you, organiser])).toEqual([
    [true, false],
    [true, false],
    [false, true],
  ])
  expect(await bo.attempt('GET', 'clubs/NOSUCHCLUB')).toBe('404 club_not_found')
})

test("a table's invitation is on the home page until it is taken up or turned down", async () => {
  const { url } = await appFor()
  const people = ['Ana', 'Bo', 'Cy'].map((name) => new Caller(url, name))
  const [ana, bo, cy] = people
  const { code: table } = await tableOf(people)
  const { code } = await ana.must<CreatedClub>('POST', 'clubs', { name: 'Ours', table })
  const invitations = () =>
    Promise.all(people.map(async (it) => (await it.must<Me>('GET', 'me')).invitations))
  const invited = [{ code, name: 'Ours' }]
  expect(await invitations()).toEqual([[], invited, invited])
  await cy.must('DELETE', `clubs/${code}/invitation`)
  expect(await invitations()).toEqual([[], invited, []])
  await bo.must('POST', `clubs/${code}/members`, { name: 'Bo' })
  expect(await invitations()).toEqual([[], [], []])
})

test('every route refuses a stranger, a former member and an unlinked device', async () => {
  const { url } = await appFor()
  const { club, people, path } = await clubOf(url, ['Ana', 'Bo', 'Left', 'Removed'])
  const [ana, bo, left, removed] = people
  const game = await ana.enter(club, [ana, bo])
  await left.must('DELETE', `${path}/members/${left.id}`)
  await ana.must('DELETE', `${path}/members/${removed.id}`)

  const unlinked = new Caller(url, 'Ana')
  await unlinked.must('POST', 'me/links/claim', await ana.must<object>('POST', 'me/links'))
  expect((await unlinked.see(club)).organiser).toBe(true)
  const { devices } = await ana.must<{ devices: { id: string; current: boolean }[] }>(
    'GET',
    'me/devices',
  )
  await ana.must('DELETE', `me/devices/${devices.find(({ current }) => !current).id}`)
  const before = await ana.see(club)

  type Route = [method: string, path: string, body?: object]
  const forOrganisers: Route[] = [
    ['PATCH', '', { name: 'Mine' }],
    ['DELETE', ''],
    ['POST', '/invite'],
    ['PUT', '/rules/our-rules', { name: 'Ours', rules: 'farkle' }],
    ['DELETE', '/rules/our-rules'],
    ['PATCH', `/members/${ana.id}`, { name: 'Nobody' }],
    ['PATCH', `/members/${bo.id}`, { organiser: true }],
    ['PATCH', `/members/${bo.id}`, { mergedInto: ana.id }],
    ['DELETE', `/members/${ana.id}`],
    ['PATCH', `/games/${before.games[0].id}`, { leftOut: true }],
    ['POST', '/take-over'],
    ['PUT', `/real-dice/${game}`, realDice([bo, ana])],
    ['DELETE', `/real-dice/${game}`],
  ]
  const reads = [
    '',
    '/standings',
    '/games',
    '/records',
    '/claims',
    `/real-dice/${game}`,
    '/games.csv',
    '/standings.csv',
    `/members/${ana.id}/rivals`,
  ]
  const forMembers: Route[] = [
    ...reads.map((rest): Route => ['GET', rest]),
    ['POST', '/preview', {}],
    ['PUT', '/claims/any'],
    ['DELETE', '/claims/any'],
    ['POST', '/tables', { table: 'AAAAAA' }],
  ]
  for (const [method, rest, body] of forOrganisers) {
    expect(await bo.attempt(method, path + rest, body), method + rest).toBe('403 not_organiser')
  }
  for (const outsider of [new Caller(url, 'Stranger'), left, removed, unlinked]) {
    for (const [method, rest, body] of [...forMembers, ...forOrganisers]) {
      expect(await outsider.attempt(method, path + rest, body), method + rest).toBe(
        '403 not_member',
      )
    }
    expect(await outsider.attempt('POST', 'rooms', { club: club.code })).toMatch(/^403/)
    const stale = { name: outsider.name, invite: club.invite }
    expect(await outsider.attempt('POST', `${path}/members`, stale)).toBe('403 wrong_invite')
  }
  expect((await fetch(`${url}api/${path}`)).status).toBe(403)
  expect(await ana.see(club)).toEqual(before)
})

test('the role is shared and handed over, and a club always has an organiser', async () => {
  const { url } = await appFor()
  const { club, people, path } = await clubOf(url, ['Ana', 'Bo', 'Cy', 'Di'])
  const [ana, bo, cy, di] = people
  const at = ({ id }: Caller) => `${path}/members/${id}`
  const organisers = async () =>
    (await di.see(club)).members.filter((it) => it.organiser).map((it) => it.name)
  expect(await ana.attempt('DELETE', at(ana))).toBe('409 last_organiser')
  expect(await ana.attempt('PATCH', at(ana), { organiser: false })).toBe('409 last_organiser')

  await ana.must('PATCH', at(cy), { organiser: true, handOver: true })
  expect(await organisers()).toEqual(['Cy'])
  await cy.must('PATCH', at(bo), { organiser: true })
  const crossed = await Promise.all([
    bo.attempt('PATCH', at(cy), { organiser: false }),
    cy.attempt('PATCH', at(bo), { organiser: false }),
  ])
  expect(crossed.toSorted()).toEqual(['204', '403 not_organiser'])

  const [last, other] = crossed[0] === '204' ? [bo, cy] : [cy, bo]
  await last.enter(club, [di, last])
  const exported = await last.must<{ clubs: object[] }>('GET', 'me/export')
  expect(exported.clubs).toMatchObject([
    { code: club.code, organiser: true, members: [{ name: last.name, standing: { games: 1 } }] },
  ])
  await last.must('DELETE', 'me')
  expect(await organisers()).toEqual(['Ana'])
  expect(await di.tally(club)).toEqual({ Di: [1, 1], Ana: [0, 0], [other.name]: [0, 0] })
  expect(JSON.stringify(await di.see(club))).not.toContain(`"${last.name}"`)

  for (const person of [ana, other, di]) await person.must('DELETE', 'me')
  expect(await di.attempt('GET', path)).toBe('404 club_not_found')
})

test('an organiser renames the club, keeps its rules, replaces its invite and closes it', async () => {
  const { url } = await appFor({ limits: { membersPerClub: 2, clubsPerPlayer: 1 } })
  const { club, people, path } = await clubOf(url, ['Ana', 'Bo'])
  const [ana, bo] = people
  const cy = new Caller(url, 'Cy')
  const joining = { name: 'Cy', invite: club.invite }
  expect(await cy.attempt('POST', `${path}/members`, joining)).toBe('409 limit_reached')
  expect(await bo.attempt('POST', 'clubs', { name: 'More' })).toBe('409 limit_reached')

  await ana.must('PATCH', path, { name: 'Sundays' })
  await bo.must('PATCH', 'me/profile', { look: { emoji: '🐻', colour: '#6ec6ea' } })
  await bo.must('PATCH', `${path}/members/${bo.id}`, { name: 'Grandpa' })
  expect(await ana.attempt('PATCH', path, { timeZone: 'Mars/Olympus' })).toBe('400 bad_request')
  const put = (n: number, rules: unknown) =>
    ana.attempt('PUT', `${path}/rules/rule-set-${n}`, { name: `Set ${n}`, rules })
  for (let n = 0; n < 12; n++) expect(await put(n, 'farkle')).toBe('204')
  expect(await put(12, 'farkle')).toBe('409 limit_reached')
  expect(await put(1, { target: 2000 })).toBe('204')
  await ana.must('DELETE', `${path}/rules/rule-set-0`)
  const { invite } = await ana.must<CreatedClub>('POST', `${path}/invite`)
  const seen = await bo.see(club)
  expect(seen).toMatchObject({
    name: 'Sundays',
    invite,
    members: [{}, { name: 'Grandpa', emoji: '🐻' }],
  })
  expect(seen.ruleSets[0]).toMatchObject({
    name: 'Set 1',
    preset: 'classic',
    rules: { target: 2000 },
  })
  expect(await cy.attempt('POST', `${path}/members`, joining)).toBe('403 wrong_invite')

  await ana.must('DELETE', path)
  expect(await bo.attempt('GET', path)).toBe('404 club_not_found')
  expect(await bo.attempt('POST', 'clubs', { name: 'More' })).toBe('201')
})

test('a `person` that holds NUL is refused wherever a club takes one', async () => {
  const { club, path, people } = await clubOf((await appFor()).url, ['Ana'])
  const body = { name: 'Ana', invite: club.invite, person: 'a\0b' }
  for (const route of ['members', 'claims']) {
    expect(await people[0].attempt('POST', `${path}/${route}`, body)).toBe('400 bad_request')
  }
  expect((await people[0].see(club)).members).toHaveLength(1)
})

memberSuite(() => Promise.resolve({}))

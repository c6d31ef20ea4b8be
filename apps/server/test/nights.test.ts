import type { Night, NightPage, PastNights } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { MINUTE_MS } from '../src/lib/clock.ts'
import { loadedDice, seededDice, TestClock } from './support/app.ts'
import { Caller, SHORT } from './support/clubs.ts'
import { arriveAt, bankOnce, nightOf, playThreeRounds } from './support/nights.ts'
import { glance } from './support/slow.ts'
import { appFor, gameOf, inStep, move } from './support/table.ts'

const pointsIn = ({ standings }: Pick<Night, 'standings'>) =>
  Object.fromEntries(standings.map(({ member, points }) => [member, points]))

test('three rounds for 16 lose and double nothing through a restart and double taps', async () => {
  const app = await appFor({ dice: seededDice('night') })
  await playThreeRounds([app.url], () => app.restart())
})

test('the organiser seats a latecomer, excuses someone and ends a table, and the result stays', async () => {
  const { url } = await appFor({ dice: loadedDice(Array(4).fill([1, 2, 3, 4, 6])) })
  const { club, people, organiser, clubPath, path, see, next } = await nightOf(url, 3, 2, 4)
  const again = { rounds: 1, tableSize: 2 }
  expect(await organiser.attempt('POST', path, again)).toBe('409 wrong_phase')
  const [table] = (await next()).tables
  expect(await organiser.must('POST', `${path}/next`, { round: 1 })).toMatchObject({ round: 1 })
  const devices = await arriveAt(table, people)
  const [first, second, third] = table.members
  for (const device of [...devices, devices[0]]) await bankOnce(device)

  const late = new Caller(url, 'Late')
  await late.join(club)
  await late.must('POST', `${path}/checkin`)
  expect((await see()).tables[0].members).toEqual(table.members)
  await Promise.all([1, 2].map(() => organiser.must('POST', `${path}/seats`, { member: late.id })))
  await organiser.must('DELETE', `${path}/checkin/${third}`)
  expect((await see()).tables).toMatchObject([
    {
      members: [...table.members, late.id],
      left: [third],
      scores: [200, 100, null, 0],
      toMove: second,
    },
  ])

  for (let tap = 0; tap < 2; tap++) await organiser.must('POST', `${path}/tables/${table.code}/end`)
  await devices[0].until(({ game }) => game.over)
  await inStep(devices.slice(0, 2))
  expect(gameOf(devices[0]).winner).toBeNull()
  // The latecomer had no turn.
  const points = { [first]: 1, [second]: 0.5, [late.id]: 0, [third]: 0 }
  expect(pointsIn(await see())).toEqual(points)

  const [last] = (await next()).tables
  expect([...last.members].sort()).toEqual([first, second, late.id].sort())
  for (const device of await arriveAt(last, [...people, late])) await bankOnce(device)
  const result = await organiser.must<Night>('DELETE', path)
  expect(result.over).toBe(true)
  expect(pointsIn(result)).toEqual({ [first]: 1.5, [second]: 1, [late.id]: 0.5, [third]: 0 })
  expect(await late.attempt('POST', `${path}/checkin`)).toBe('409 wrong_phase')
  await late.must('DELETE', `${clubPath}/members/${late.id}`)
  expect((await late.must<{ nights: unknown[] }>('GET', 'me/export')).nights).toHaveLength(2)

  await late.must('DELETE', 'me')
  expect(await organiser.must('POST', path, again)).toMatchObject({ round: 0, standings: [] })
  expect(await organiser.attempt('POST', `${path}/next`)).toBe('409 wrong_phase')
  const { nights } = await organiser.must<PastNights>('GET', `${clubPath}/nights`)
  expect(nights.map(pointsIn)).toEqual([pointsIn(result)])
  await expect
    .poll(async () => JSON.stringify(await organiser.must('GET', `${clubPath}/nights`)))
    .not.toContain('Late')
})

test('a round ends although nobody comes to one table, and all at another are excused', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock, dice: seededDice('empty') })
  const { organiser, path, see, next } = await nightOf(url, 4, 1, 2)
  const [, deserted] = (await next()).tables
  for (const member of deserted.members) await organiser.must('DELETE', `${path}/checkin/${member}`)
  const isOver = async () => {
    clock.advance(MINUTE_MS)
    return (await see()).over
  }
  await expect.poll(isOver, { interval: 5 }).toBe(true)
})

test("a latecomer takes a place that has come free, and closing the club ends the night's games", async () => {
  const { url } = await appFor()
  const { club, people, organiser, clubPath, path, see, next } = await nightOf(url, 6, 1, 3)
  const { tables } = await next()
  await arriveAt(tables[0], people)
  await organiser.must('DELETE', `${path}/checkin/${tables[1].members[0]}`)
  const member = await new Caller(url, 'Late').join(club)
  await organiser.must('POST', `${path}/seats`, { member })
  expect((await see()).tables[1].members).toContain(member)

  await organiser.must('DELETE', clubPath)
  for (const { code, members } of tables) {
    const { token } = people.find(({ id }) => id === members[1])
    await expect.poll(async () => (await glance(url, code, token)).room.phase).toBe('over')
  }
})

test('a latecomer goes to the next table, once, if the smallest is in its final round', async () => {
  const { url } = await appFor({ dice: loadedDice([[1, 1, 1, 2, 3]]) })
  const rules = { ...SHORT, target: 1000, finalRound: true }
  const { club, people, organiser, path, see, next } = await nightOf(url, 5, 1, 3, rules)
  const [small, big] = (await next()).tables.sort((a, b) => a.members.length - b.members.length)
  const [closer] = await arriveAt(small, people)
  await move(closer, 'roll')
  expect(await move(closer, 'bank', [0, 1, 2])).toBe('ok')

  const member = await new Caller(url, 'Late').join(club)
  const seat = (table?: string) => organiser.attempt('POST', `${path}/seats`, { member, table })
  expect(await seat(small.code)).toBe('409 wrong_phase')
  expect([...(await Promise.all([seat(), seat()])), await seat()]).toEqual(['200', '200', '200'])
  const { tables } = await see()
  expect(tables.filter(({ members }) => members.includes(member))).toMatchObject([
    { code: big.code, members: [...big.members, member] },
  ])
  expect((await glance(url, big.code, organiser.token)).room.seats).toHaveLength(4)
})

test('a night takes 60 people, and only settings that can be played', async () => {
  const { url } = await appFor()
  const { club, organiser, path, next } = await nightOf(url, 60, 3, 4)
  const extra = new Caller(url, 'Extra')
  await extra.join(club)
  expect(await extra.attempt('POST', `${path}/checkin`)).toBe('409 limit_reached')
  expect(await organiser.attempt('POST', `${path}/checkin`)).toBe('200')
  expect((await next()).tables.map(({ members }) => members.length)).toEqual(Array(15).fill(4))
  for (const bad of [
    { rounds: 0 },
    { tableSize: 1 },
    { tableSize: 11 },
    { rules: { target: 7 } },
  ]) {
    const body = { rounds: 3, tableSize: 4, ...bad }
    expect(await organiser.attempt('POST', path, body)).toBe('400 bad_request')
  }
})

test('only members see a night, only organisers run it, and the TV needs its key', async () => {
  const { url } = await appFor()
  const { club, people, organiser, clubPath, path, next } = await nightOf(url, 4, 2, 4)
  const [, member, former, other] = people
  const [{ code }] = (await next()).tables
  const tv = (key: string) =>
    fetch(`${url}api/${path}/tv`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ key }),
    })
  const { tvKey } = await organiser.must<NightPage>('GET', path)
  expect(await (await tv(tvKey)).json()).toMatchObject({ invite: club.invite, night: { round: 1 } })
  expect((await tv(club.invite)).status).toBe(403)
  expect(await member.must('GET', path)).toMatchObject({ organiser: false, tvKey: null })

  const unlinked = new Caller(url, 'P0')
  await unlinked.must('POST', 'me/links/claim', await organiser.must('POST', 'me/links'))
  expect(await unlinked.attempt('GET', path)).toBe('200')
  await unlinked.must('POST', 'me/forget')
  await organiser.must('DELETE', `${clubPath}/members/${former.id}`)
  expect((await tv(tvKey)).status).toBe(403)

  type Call = Parameters<Caller['attempt']>
  const forOrganisers: Call[] = [
    ['POST', path, { rounds: 1, tableSize: 2 }],
    ['DELETE', path],
    ['POST', `${path}/next`],
    ['POST', `${path}/checkin`, { member: other.id }],
    ['DELETE', `${path}/checkin/${other.id}`],
    ['POST', `${path}/seats`, { member: member.id }],
    ['POST', `${path}/tables/${code}/end`],
  ]
  const forMembers: Call[] = [
    ['GET', path],
    ['GET', `${clubPath}/nights`],
    ['POST', `${path}/checkin`],
  ]
  for (const call of forOrganisers) expect(await member.attempt(...call)).toBe('403 not_organiser')
  for (const outsider of [new Caller(url, 'Sam'), former, unlinked]) {
    for (const call of [...forOrganisers, ...forMembers]) {
      expect(await outsider.attempt(...call), call.join(' ')).toBe('403 not_member')
    }
  }

  const elsewhere = await nightOf(url, 2, 1, 2)
  const theirs = `${elsewhere.path}/tables/${code}/end`
  expect(await elsewhere.organiser.attempt('POST', theirs)).toBe('404 room_not_found')
})

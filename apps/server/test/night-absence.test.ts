import type { Devices, Night, NightPage, PastNights } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { MINUTE_MS } from '../src/lib/clock.ts'
import { loadedDice, TestClock } from './support/app.ts'
import { Caller } from './support/clubs.ts'
import { arriveAt, bankOnce, nightOf } from './support/nights.ts'
import { appFor, visit } from './support/table.ts'
import { wire } from './support/wire.ts'

const SCORING = [1, 5, 3, 4, 4]
const ONE_SCORES = loadedDice(Array(10).fill(SCORING))

const byMember = ({ standings }: Pick<Night, 'standings'>) =>
  Object.fromEntries(standings.map((standing) => [standing.member, standing]))

test('someone who went home gains nothing from a stand-in’s win, is marked, and is checked out', async () => {
  const clock = new TestClock()
  const throws = [SCORING, SCORING, [2, 3, 4, 6, 6], SCORING, SCORING, [6, 6, 6, 6, 6]]
  const { url } = await appFor({ clock, dice: loadedDice(throws) })
  const { club, people, organiser, see, next } = await nightOf(url, 3, 2, 3)
  const [{ code, members }] = (await next()).tables
  const here = members.map((member) => people.find(({ id }) => id === member))
  const gone = here.pop()
  const phones = await Promise.all(here.map(({ token }) => visit(url, code, token)))
  clock.advance(MINUTE_MS)
  for (const phone of phones) await bankOnce(phone)
  clock.advance(MINUTE_MS)
  await bankOnce(phones[0], [0, 1])
  expect((await see()).tables[0].away).toEqual([gone.id])
  await bankOnce(phones[1])
  await phones[0].until(({ game }) => game.over)

  expect(byMember(await see())).toMatchObject({
    [gone.id]: { points: 0, games: 1, away: 1, present: false, place: 3 },
    [here[0].id]: { points: 1, away: 0, present: true },
    [here[1].id]: { points: 0.5, away: 0, present: true },
  })
  expect((await organiser.tally(club))[gone.name]?.[1]).toBe(0)
  expect((await next()).tables[0].members).not.toContain(gone.id)
})

test.each([0, 1])('a night that is ended after %i turns counts nothing', async (turns) => {
  const { url } = await appFor({ dice: ONE_SCORES })
  const { people, organiser, clubPath, path, next } = await nightOf(url, 6, 1, 3)
  const [first] = await arriveAt((await next()).tables[0], people)
  if (turns > 0) await bankOnce(first)
  const { standings } = await organiser.must<Night>('DELETE', path)
  expect(standings).toMatchObject(Array(6).fill({ points: 0, games: 0, present: true }))
  await organiser.must('POST', path, { rounds: 1, tableSize: 2 })
  expect((await organiser.must<PastNights>('GET', `${clubPath}/nights`)).nights).toEqual([])
})

test('someone excused by mistake comes back to their table, and is their rivals’ rival once', async () => {
  const { url } = await appFor({ dice: ONE_SCORES })
  const { people, organiser, path, see, next } = await nightOf(url, 7, 1, 4)
  const [table] = (await next()).tables
  const phones = await arriveAt(table, people)
  const [first, , , member] = table.members
  await organiser.must('DELETE', `${path}/checkin/${member}`)
  await Promise.all([1, 2].map(() => organiser.must('POST', `${path}/seats`, { member })))
  expect((await see()).tables[0]).toMatchObject({ number: 1, members: table.members, left: [] })

  for (const phone of phones) await bankOnce(phone)
  await bankOnce(phones[0])
  const night = await organiser.must<Night>('POST', `${path}/tables/${table.code}/end`)
  expect(byMember(night)).toMatchObject({
    [first]: { points: 1 },
    [member]: { points: 1 / 3, games: 1, present: true },
  })
})

test('a game that a mistaken excuse has ended counts nothing, and both can be seated elsewhere', async () => {
  const { url } = await appFor()
  const { people, organiser, path, see, next } = await nightOf(url, 4, 1, 2)
  const [ended, other] = (await next()).tables
  await arriveAt(ended, people)
  await organiser.must('DELETE', `${path}/checkin/${ended.members[0]}`)
  expect((await see()).tables[0]).toMatchObject({ phase: 'over', points: [null, null] })
  for (const member of ended.members) await organiser.must('POST', `${path}/seats`, { member })
  const members = [...other.members, ...ended.members]
  expect((await see()).tables).toMatchObject([{ number: 2, members }])
})

test('people on one phone sit together, and so does one of them who comes late', async () => {
  const { url } = await appFor()
  const { club, people, organiser, path, see, next } = await nightOf(url, 7, 1, 2)
  const parent = people[1]
  const childOf = (name: string) => new Caller(url, name, parent.token).join(club)
  const child = await childOf('Mia')
  await parent.must('POST', `${path}/checkin`)
  const ownTable = async () => (await see()).tables.find((it) => it.members.includes(parent.id))
  await next()
  expect((await ownTable()).members.sort()).toEqual([parent.id, child].sort())
  await organiser.must('DELETE', `${path}/checkin/${organiser.id}`)
  const member = await childOf('Leo')
  await organiser.must('POST', `${path}/seats`, { member })
  expect((await ownTable()).members).toContain(member)
})

test('a member who goes on in a new browser is one person, and keeps their points', async () => {
  const { url } = await appFor({ dice: ONE_SCORES })
  const { club, people, organiser, clubPath, path, see, next } = await nightOf(url, 2, 2, 2)
  const [table] = (await next()).tables
  for (const phone of await arriveAt(table, people)) await bankOnce(phone)
  await organiser.must('POST', `${path}/tables/${table.code}/end`)
  const again = new Caller(url, 'P1 again')
  await again.join(club)
  await organiser.must('PATCH', `${clubPath}/members/${again.id}`, { mergedInto: people[1].id })
  await again.must('POST', `${path}/checkin`)
  expect((await see()).standings).toHaveLength(2)
  expect(byMember(await see())[again.id]).toMatchObject({ points: 0.5, games: 1, present: true })
  expect((await next()).tables[0].members.sort()).toEqual([organiser.id, again.id].sort())
})

test('a night’s table admits the club, and no stranger or removed member', async () => {
  const { url } = await appFor()
  const { club, organiser, clubPath, next } = await nightOf(url, 2, 1, 2)
  const [{ code: room }] = (await next()).tables
  const onlooker = new Caller(url, 'Oz')
  await onlooker.join(club)
  const { token } = onlooker
  expect(await wire(url, { room }).admitted).toBe('room_private')
  expect(await wire(url, { room, token }).admitted).toBe('ok')
  await organiser.must('DELETE', `${clubPath}/members/${onlooker.id}`)
  await expect.poll(() => wire(url, { room, token }).admitted).toBe('room_private')
})

test('unlinking a device ends the TV key that it saw, and the organiser has a new one', async () => {
  const { url } = await appFor()
  const { organiser, path } = await nightOf(url, 2, 1, 2)
  const laptop = new Caller(url, 'P0')
  await laptop.must('POST', 'me/links/claim', await organiser.must('POST', 'me/links'))
  const keyOf = async (who: Caller) => (await who.must<NightPage>('GET', path)).tvKey
  const watch = (key: string) => new Caller(url, 'TV').attempt('POST', `${path}/tv`, { key })
  const seen = await keyOf(laptop)
  expect(await watch(seen)).toBe('200')
  const { devices } = await organiser.must<Devices>('GET', 'me/devices')
  await organiser.must('DELETE', `me/devices/${devices.find(({ current }) => !current).id}`)
  expect([await watch(seen), await watch(await keyOf(organiser))]).toEqual(['403 forbidden', '200'])
})

import { expect, test } from 'vitest'
import { HOUR_MS } from '../src/lib/clock.ts'
import { personAt } from '../src/rooms/state/seats.ts'
import { TestClock } from './support/app.ts'
import { Caller, clubOf, playGame, tableOf } from './support/clubs.ts'
import { DATE } from './support/daily.ts'
import { Browser, tablesWith } from './support/players.ts'
import { appFor, must, newRoom, roomOf, visit } from './support/table.ts'

const FOX = { emoji: '🦊', colour: '#f2b84b' }
const OWL = { emoji: '🦉', colour: '#6ec6ea' }

const namesOf = async (browser: Browser) => (await browser.profile()).people.map(({ name }) => name)

test('people keep their ids through a change of name, and their seats show their looks', async () => {
  const { url } = await appFor()
  const family = new Browser(url)
  async function seatsFor(...names: string[]) {
    const device = await visit(url, await newRoom(url), family.token)
    for (const name of names) await must(device, { type: 'sit', name })
    await device.until(({ room }) => room?.seats.length === names.length)
    return roomOf(device).seats
  }
  const [mum, tom] = await seatsFor('Mum', 'Tom')
  await family.must('PATCH', 'me/profile', { name: 'Mama', look: FOX, samePerson: true })
  const { people } = await family.must('POST', 'me/people', { name: ' tom ' })
  await family.must('PUT', `me/people/${people[1].id}`, { name: 'Tommy', look: OWL })

  const [mama, tommy, guest] = await seatsFor('Mama', 'TOMMY', 'Lena')
  expect([mama, tommy]).toMatchObject([
    { person: personAt(mum), ...FOX },
    { person: personAt(tom), ...OWL },
  ])
  expect(new Set([mama, tommy, guest].map(personAt)).size).toBe(3)
  expect(guest.emoji).toBeUndefined()

  const seated = await visit(url, await newRoom(url), family.token)
  await must(seated, { type: 'sit', name: 'Lena' })
  await family.must('POST', 'me/people', { name: 'Lena', look: OWL })
  await seated.until(({ room }) => room?.seats[0]?.emoji === OWL.emoji)

  // Tommy types his name on the home page, and later Mama types hers.
  expect((await family.must('PATCH', 'me/profile', { name: 'Tommy' })).look).toEqual(OWL)
  expect((await family.must('PATCH', 'me/profile', { name: 'Mama' })).look).toEqual(FOX)
})

test('a name that was typed anew, or changed on a seat, can stay the same person', async () => {
  const { url } = await appFor()
  const mum = new Browser(url)
  const device = await visit(url, await newRoom(url), mum.token)
  await must(device, { type: 'sit', name: 'Mum' })
  const person = personAt(roomOf(device).seats[0])
  const change = { name: 'Mama', samePerson: true, formerName: 'Mum' }
  expect((await mum.must('PATCH', 'me/profile', change)).people).toMatchObject([
    { id: person, name: 'Mama' },
  ])
  await must(device, { type: 'rename', seat: 1, name: 'Mama', person })
  await must(device, { type: 'rename', seat: 1, name: 'MAMA!' })
  expect(roomOf(device).seats).toMatchObject([{ name: 'MAMA!', person }])
})

test('keeping the results of a former name can be sent twice', async () => {
  const mum = new Browser((await appFor()).url)
  const sameAs = (formerName: string, name: string) =>
    mum.ask('PATCH', 'me/profile', { name, samePerson: true, formerName })
  for (const name of ['Mum', 'Tom']) await mum.must('POST', 'me/people', { name })
  for (const [was, name] of [
    ['Mum', 'Mama'],
    ['Mama', 'Mutti'],
  ]) {
    const { body } = await sameAs(was, name)
    expect(await sameAs(was, name)).toMatchObject({ status: 200, body })
  }
  await mum.must('PATCH', 'me/profile', { name: 'Tom' })
  expect((await sameAs('Mutti', 'Tom')).body.code).toBe('name_taken')
})

test('bad names and looks are refused, and people are limited', async () => {
  const { url } = await appFor({ limits: { peoplePerPlayer: 3 } })
  const ada = new Browser(url)
  const codeOf = async (method: string, path: string, body: object) =>
    (await ada.ask(method, path, body)).body.code ?? 'ok'
  await ada.must('PATCH', 'me/profile', { name: 'Ada' })
  for (const name of [' ', 'x'.repeat(16)]) {
    expect(await codeOf('PATCH', 'me/profile', { name })).toBe('invalid_name')
  }
  const styled = { look: { ...FOX, colour: 'url(x)' } }
  expect(await codeOf('PATCH', 'me/profile', styled)).toBe('bad_request')
  for (const name of ['Bo', 'bo', 'Cy', 'ADA']) await ada.must('POST', 'me/people', { name })
  expect(await codeOf('POST', 'me/people', { name: 'Di' })).toBe('limit_reached')

  const [main, ...people] = (await ada.profile()).people
  expect(people).toMatchObject([{ name: 'Bo' }, { name: 'Cy' }])
  for (const name of ['cy', 'Ada']) {
    expect(await codeOf('PUT', `me/people/${people[0].id}`, { name })).toBe('name_taken')
  }
  expect(await codeOf('PATCH', 'me/profile', { name: 'Bo', samePerson: true })).toBe('name_taken')
  await ada.must('DELETE', `me/people/${people[0].id}`)
  expect(await ada.profile()).toMatchObject({ name: 'Ada', people: [main, people[1]] })

  await ada.must('POST', 'me/people', { name: 'Di' })
  await ada.must('PUT', `me/people/${main.id}`, { name: 'Adele' })
  await must(await visit(url, await newRoom(url), ada.token), { type: 'sit', name: 'Guest' })
  expect(await namesOf(ada)).toEqual(['Adele', 'Cy', 'Di', 'Guest'])
})

test('before linking, a device sees whom a key leads to, and says who is the same', async () => {
  const { url } = await appFor({ limits: { wrongKeysPerAddress: { burst: 1, refillMs: HOUR_MS } } })
  const [laptop, phone] = [new Browser(url), new Browser(url)]
  for (const name of ['Dana K', "D'Arcy", 'Sam']) await laptop.must('POST', 'me/people', { name })
  for (const name of ['Dana', 'd’arcy', 'Sam']) await phone.must('POST', 'me/people', { name })
  const key = await laptop.key()
  const { people } = await laptop.profile()
  const preview = await phone.must('POST', 'me/links/preview', { key })
  expect(preview).toEqual({ kind: 'link', own: false, claimed: false, people })

  const [dana, , sam] = (await phone.profile()).people
  const same = { [dana.id]: people[0].id, [sam.id]: null }
  expect((await phone.must('POST', 'me/links/claim', { key, same })).people).toEqual([
    ...people,
    sam,
  ])
  const stranger = new Browser(phone.url)
  const guess = async () => (await stranger.ask('POST', 'me/links/preview', { key })).body.code
  expect([await guess(), await guess()]).toEqual(['invalid_key', 'rate_limited'])
})

/** Mum and Ben share a tablet and a club. He has played a game there, and begun today's. */
async function sharedTablet() {
  const app = await appFor({ clock: new TestClock() })
  const { club, people } = await clubOf(app.url, ['Gran', 'Mum'])
  const [gran, mum] = people
  const asBen = new Caller(app.url, 'Ben', mum.token)
  await asBen.join(club)
  const { code, devices } = await tableOf([gran, asBen], club)
  const game = (await playGame(devices)).id
  await asBen.must('POST', 'daily', { date: DATE, name: 'ben' })
  const tablet = new Browser(app.url, mum.token)
  const [mumId, benId] = (await tablet.profile()).people.map(({ id }) => id)
  const inRecord = async () =>
    JSON.stringify(await gran.must('GET', `games/${game}`)).includes('"Ben"')
  return { app, club, gran, tablet, code, game, mumId, benId, inRecord }
}

const HAS_ALL = { hasGames: true, tables: [{}], clubs: [{ games: 1 }], openDaily: [{ date: DATE }] }
const HAS_NOTHING = { hasGames: false, tables: [], openDaily: [] }

test('a home page and a list of games are one person’s, and a game can be given to another', async () => {
  const { club, gran, tablet, game, mumId, benId } = await sharedTablet()
  expect(await tablet.must('GET', `me?person=${benId}`)).toMatchObject({ name: 'Ben', ...HAS_ALL })
  expect(await tablet.must('GET', `me?person=${mumId}`)).toMatchObject(HAS_NOTHING)

  const [place] = (await tablet.must('GET', `me/games?person=${benId}`)).games[0].you
  const give = (place: number) =>
    tablet.ask('PUT', `me/games/${game}/person`, { place, person: mumId })
  expect([(await give(1 - place)).status, (await give(place)).status]).toEqual([404, 204])
  expect((await tablet.must('GET', `me/games?person=${benId}`)).games).toEqual([])
  const { Mum, Ben } = await gran.tally(club)
  expect([Mum[0], Ben[0]]).toEqual([1, 0])
})

test('a child moves to a phone with all that is theirs, and outlasts the parent’s erasure', async () => {
  const { app, club, tablet, code, benId, inRecord } = await sharedTablet()
  const phone = new Browser(app.url)
  const { key } = await tablet.must('POST', `me/people/${benId}/move`)
  for (const device of [tablet, phone, phone]) expect(await device.claim(key)).toBe('ok')
  expect(await tablet.claim(key)).toBe('invalid_key')
  expect(await phone.must('POST', 'me/links/preview', { key })).toMatchObject({
    kind: 'move',
    claimed: true,
    people: [{ id: benId }],
  })
  expect(await phone.profile()).toMatchObject({ name: 'Ben', people: [{ id: benId }] })
  expect([await namesOf(tablet), (await phone.devices()).length]).toEqual([['Mum'], 1])
  expect(await tablet.must('GET', 'me')).toMatchObject(HAS_NOTHING)

  await tablet.must('DELETE', 'me')
  expect(await phone.must('GET', 'me')).toMatchObject({
    ...HAS_ALL,
    tables: [{ code }],
    clubs: [{ code: club.code }],
  })
  expect(await inRecord()).toBe(true)
  await phone.must('DELETE', 'me')
  expect([await inRecord(), tablesWith(app.dataDir, '"Ben')]).toEqual([false, []])
})

test('one person is erased alone, however often that is asked', async () => {
  const { app, tablet, benId } = await sharedTablet()
  for (let times = 0; times < 2; times++) await tablet.must('POST', `me/people/${benId}/erase`)
  expect(await tablet.must('GET', 'me')).toMatchObject({ name: 'Mum', clubs: [{}], ...HAS_NOTHING })
  expect(tablesWith(app.dataDir, '"Ben')).toEqual([])
})

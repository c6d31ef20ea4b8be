import { expect, test } from 'vitest'
import { personAt } from '../src/rooms/state/seats.ts'
import { Browser } from './support/players.ts'
import { appFor, must, newRoom, roomOf, visit } from './support/table.ts'

const FOX = { emoji: '🦊', colour: '#f2b84b' }
const OWL = { emoji: '🦉', colour: '#6ec6ea' }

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
  await mum.must('PATCH', 'me/profile', { name: 'Mama' })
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
  await mum.must('POST', 'me/people', { name: 'Tom' })
  for (const [was, name] of [
    ['Mum', 'Mama'],
    ['Mama', 'Mutti'],
  ]) {
    const { body } = await sameAs(was, name)
    expect(await sameAs(was, name)).toMatchObject({ status: 200, body })
  }
  await mum.must('PATCH', 'me/profile', { name: 'Tom' })
  for (const was of ['Mutti', 'Nobody'])
    expect((await sameAs(was, 'Tom')).body.code).toBe('name_taken')
})

test('bad names and looks are refused, and people are limited', async () => {
  const { url } = await appFor({ limits: { peoplePerPlayer: 2 } })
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

  const { people } = await ada.profile()
  expect(people).toMatchObject([{ name: 'Bo' }, { name: 'Cy' }])
  for (const name of ['cy', 'Ada']) {
    expect(await codeOf('PUT', `me/people/${people[0].id}`, { name })).toBe('name_taken')
  }
  expect(await codeOf('PATCH', 'me/profile', { name: 'Bo', samePerson: true })).toBe('name_taken')
  await ada.must('DELETE', `me/people/${people[0].id}`)
  expect(await ada.profile()).toMatchObject({ name: 'Ada', people: [people[1]] })
})

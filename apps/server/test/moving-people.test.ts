import { expect, test } from 'vitest'
import { TestClock } from './support/app.ts'
import { Caller, clubOf, playGame, SHORT, tableOf } from './support/clubs.ts'
import { dayOf, playDaily, sitAtDaily } from './support/daily.ts'
import { link } from './support/linked.ts'
import { tablesWith } from './support/players.ts'
import { appFor, idOf, must, newRoom, roomOf, visit } from './support/table.ts'

const peopleOf = async (who: Caller) => (await who.must<{ people }>('GET', 'me/profile')).people
const personOf = async (who: Caller, name = who.name) =>
  (await peopleOf(who)).find((it) => it.name === name).id

async function moveOut(from: Caller, name = from.name) {
  const { key } = await from.must<{ key }>('POST', `me/people/${await personOf(from, name)}/move`)
  const phone = new Caller(from.url, name)
  await phone.must('POST', 'me/links/claim', { key })
  return phone
}

test('two seats without names on one device are two people', async () => {
  const { url } = await appFor()
  const tablet = await visit(url, await newRoom(url, SHORT))
  for (const name of ['', '']) await must(tablet, { type: 'sit', name })
  expect(new Set(roomOf(tablet).seats.map(({ person }) => person)).size).toBe(2)
})

test('someone who was put out stays out after moving', async () => {
  const { url } = await appFor()
  const { club, people } = await clubOf(url, ['Tom', 'Ben'])
  const { code, devices } = await tableOf(people, club)
  await must(devices[0], { type: 'remove', seat: 2 })
  await must(devices[0], { type: 'putOut', device: idOf(devices[1]) })
  await people[1].must('POST', 'me/people', { name: 'Mum' })
  expect(await (await moveOut(people[1])).attempt('GET', `rooms/${code}`)).toBe('403 put_out')
})

test('a child who moves does not take along the table that their parent began', async () => {
  const { url } = await appFor()
  const mum = new Caller(url, 'Mum')
  const { code, devices } = await tableOf([mum, new Caller(url, 'Tom')])
  await must(devices[0], { type: 'sit', name: 'Ben' })
  await must(devices[0], { type: 'quit', seat: 1 })
  const phone = await visit(url, code, (await moveOut(mum, 'Ben')).token)
  expect(roomOf(phone).seats.at(-1).device).toBe(idOf(phone))
  expect(roomOf(phone).owner).toBe(idOf(devices[0]))
})

test('a child who has moved is erased whole, also after their parent was', async () => {
  const { url, dataDir } = await appFor()
  const tablet = new Caller(url, 'Quillon')
  await tablet.must('POST', 'me/people', { name: 'Mum' })
  const { devices } = await tableOf([new Caller(url, 'Tom'), tablet])
  await playGame(devices)
  await must(devices[1], { type: 'chat', text: 'Zap' })
  await must(devices[1], { type: 'quit', seat: 2 })
  const phone = await moveOut(tablet)
  await tablet.must('DELETE', 'me')
  expect(tablesWith(dataDir, 'Quillon')).not.toEqual([])
  await phone.must('DELETE', 'me')
  for (const text of ['Quillon', 'Zap'])
    await expect.poll(() => tablesWith(dataDir, text)).toEqual([])
})

test('what someone wrote while watching is moved and erased with them, and nobody else’s', async () => {
  const { url, dataDir } = await appFor()
  const { code, devices } = await tableOf([new Caller(url, 'Tom')])
  const tablet = new Caller(url, 'Mum')
  const watching = await visit(url, code, tablet.token)
  for (const name of ['Mum', 'Quillon', 'Ben']) {
    await tablet.must('POST', 'me/people', { name })
    await must(watching, { type: 'chat', text: 'Hi', name, person: await personOf(tablet, name) })
  }
  await tablet.must('POST', `me/people/${await personOf(tablet, 'Quillon')}/erase`)
  await expect.poll(() => tablesWith(dataDir, 'Quillon')).toEqual([])

  const phone = await moveOut(tablet, 'Ben')
  const { tables } = await phone.must<{ tables }>('GET', 'me/export')
  expect(tables).toMatchObject([{ code, chat: [{ name: 'Ben' }] }])
  await phone.must('DELETE', 'me')
  await expect.poll(() => devices[0].state.chat.map(({ name }) => name)).toEqual(['Mum'])
})

test('a daily game that was second to another’s counts again once its person has moved', async () => {
  const { url } = await appFor({ clock: new TestClock() })
  const [mum, ben] = [new Caller(url, 'Mum'), new Caller(url, 'Ben')]
  for (const who of [mum, ben]) await playDaily(await sitAtDaily(who), 300)
  const games = [(await dayOf(mum)).game.gameId, (await dayOf(ben)).game.gameId]
  await link(mum, ben)
  const phone = await moveOut(ben)
  expect([(await dayOf(mum)).game.gameId, (await dayOf(phone)).game.gameId]).toEqual(games)
})

test('a removed member who gives their game away changes no standing', async () => {
  const { url } = await appFor()
  const { club, path, people } = await clubOf(url, ['Tom', 'Eve'])
  const [tom, eve] = people
  const { id } = await playGame((await tableOf([eve, tom], club)).devices)
  await tom.must('DELETE', `${path}/members/${eve.id}`)
  await eve.must('PUT', `me/games/${id}/person`, { place: 0, person: await personOf(eve) })
  const { standings } = await tom.see(club)
  expect(standings.find(({ member }) => member === tom.id).games).toBe(1)
})

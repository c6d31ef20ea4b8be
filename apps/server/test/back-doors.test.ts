import { newToken } from '@tenk/client'
import { expect, test } from 'vitest'
import { MINUTE_MS } from '../src/lib/clock.ts'
import { loadedDice, TestClock } from './support/app.ts'
import { clubOf, SHORT, tableOf } from './support/clubs.ts'
import { bankOnce, nightOf } from './support/nights.ts'
import { Browser } from './support/players.ts'
import { reachInto } from './support/sqlite.ts'
import {
  appFor,
  attempt,
  gameOf,
  idOf,
  inStep,
  move,
  must,
  playOn,
  roomOf,
  seat,
  visit,
} from './support/table.ts'
import { wire } from './support/wire.ts'

const BUST = [2, 3, 4, 6, 6]

async function withKey(url: string, room: string, key: string, token = newToken()) {
  const guest = wire(url, { room, key, token })
  expect(await guest.admitted).toBe('ok')
  return guest
}

const keysHaveEnded = (dataDir: string) =>
  expect
    .poll(() => reachInto(dataDir).prepare("select key from jobs where kind like '%keys'").all())
    .toEqual([])

test('a link to a seat ends when the device that made it is unlinked', async () => {
  const { url, dataDir } = await appFor()
  const { code, devices } = await seat(url, ['Ada', 'Bo'])
  const phone = new Browser(url, devices[0].token)
  const [laptop, key] = [await new Browser(url).linkTo(phone), newToken()]
  const stolen = await visit(url, code, laptop.token)
  await must(stolen, { type: 'offerSeat', seat: 1, key })
  stolen.close()
  await phone.unlink(laptop)
  await keysHaveEnded(dataDir)
  const thief = await visit(url, code, laptop.token)
  expect(await attempt(thief, { type: 'claimSeat', key })).toBe('invalid_key')
})

test('someone who was put out cannot break the table’s link by unlinking', async () => {
  const { url, dataDir } = await appFor()
  const [ada, eve] = (await seat(url, ['Ada', 'Eve'])).devices
  await must(ada, { type: 'remove', seat: 2 })
  await must(ada, { type: 'putOut', device: idOf(eve) })
  await must(ada, { type: 'configure', private: true })
  const [{ key }, own] = [roomOf(ada), new Browser(url, eve.token)]
  await own.unlink(await new Browser(url).linkTo(own))
  await keysHaveEnded(dataDir)
  await must(ada, { type: 'chat', text: '.' })
  expect(roomOf(ada).key).toBe(key)
})

test('a removed member cannot take back a seat that they had passed on', async () => {
  const { url, dataDir } = await appFor()
  const { club, people, path } = await clubOf(url, ['Ada', 'Bo'])
  const { code, devices } = await tableOf(people, club)
  const second = await withKey(url, code, roomOf(devices[1]).key)
  await second.send({ type: 'askSeat', seat: 2 })
  const { device } = second.latest('hello')
  await must(devices[1], { type: 'answerSeat', seat: 2, device, approve: true })
  await people[0].must('DELETE', `${path}/members/${people[1].id}`)
  await keysHaveEnded(dataDir)
  expect(await wire(url, { room: code, token: people[1].token }).admitted).toBe('room_private')
})

test('a lent host who sits a game out can neither get into it nor set it going while it is paused', async () => {
  const { url } = await appFor()
  const [ada, eve, bo, cy] = (await seat(url, ['Ada', 'Eve', 'Bo', 'Cy'])).devices
  await must(ada, { type: 'quit', seat: 1 })
  await must(eve, { type: 'sitOut', seat: 2, out: true })
  await must(eve, { type: 'start' })
  await inStep([eve, bo])
  await move(bo, 'roll')
  for (const player of [bo, cy]) player.close()
  await eve.until(({ room }) => room.seats.filter(({ present }) => present).length === 1)
  expect(await attempt(eve, { type: 'dealIn', seat: 2 })).toBe('not_host')
  expect(await attempt(eve, { type: 'configure', pace: 'slow', turnHours: 8 })).toBe('not_host')
})

test('a club counts no game in which only one member played', async () => {
  const { url } = await appFor({ dice: loadedDice([BUST, [1, 1, 1, 2, 3]]) })
  const { club, people } = await clubOf(url, ['Ada', 'Bo'])
  const [ada, bo] = (await tableOf(people, club, SHORT)).devices
  await must(ada, { type: 'start' })
  await must(ada, { type: 'standIn', seat: 1 })
  await inStep([ada, bo])
  await playOn(bo)
  expect(gameOf(bo)).toMatchObject({ winner: 1, away: [0] })
  expect(Object.values(await people[0].tally(club)).flat()).not.toContain(1)
})

test('at a night, someone who never came wins nothing when their rival is excused', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock, dice: loadedDice(Array(10).fill([1, 5, 3, 4, 4])) })
  const { club, people, organiser, path, see, next } = await nightOf(url, 4, 2, 2)
  const [{ code, members }] = (await next()).tables
  const [here, gone] = members.map((member) => people.find(({ id }) => id === member))
  const phone = await visit(url, code, here.token)
  clock.advance(MINUTE_MS)
  await bankOnce(phone)
  await organiser.must('DELETE', `${path}/checkin/${here.id}`)
  expect((await see()).standings.find(({ member }) => member === gone.id).points).toBe(0)
  expect((await organiser.tally(club))[gone.name]?.[1] ?? 0).toBe(0)
})

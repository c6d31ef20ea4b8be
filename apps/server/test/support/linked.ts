import { expect } from 'vitest'
import { Caller, clubOf, finishGame, playGame, startGame, tableOf } from './clubs.ts'
import { dayOf, startDaily } from './daily.ts'
import { idOf, must, newRoom, roomOf, visit } from './table.ts'
import { wired } from './wire.ts'

export async function link(first: Caller, second: Caller) {
  const { key } = await first.must<{ key: string }>('POST', 'me/links')
  await second.must('POST', 'me/links/claim', { key })
}

/** The tables that hold a log, a token's fingerprint, or the way from a former id. */
export const MAY_KEEP_FORMER = [
  'devices',
  'former_people',
  'holders',
  'jobs',
  'log',
  'player_secrets',
  'rooms',
]

/** Ada plays in her club on a laptop, and links it to a new phone in the middle of a second game. */
export async function playAndLink(urls: string[], date = new Date().toISOString().slice(0, 10)) {
  const { club, people } = await clubOf(urls, ['Ada', 'Bo'])
  const [laptop] = people
  const { code, devices } = await tableOf(people, club)
  const former = idOf(devices[0])
  await must(devices[0], { type: 'chat', text: 'Good luck' })
  await playGame(devices)
  await startGame(devices)
  const daily = await startDaily(laptop, date)
  const phone = new Caller(urls.at(-1), 'Ada')
  await link(phone, laptop)

  async function check() {
    const { id } = await phone.must<{ id: string }>('GET', 'me/profile')
    const there = await visit(phone.url, code, phone.token)
    expect(roomOf(there)).toMatchObject({ owner: id, seats: [{ device: id }, { name: 'Bo' }] })
    expect(there.state.chat).toMatchObject([{ device: id }])
    await finishGame([there, devices[1]])
    expect((await phone.must<{ games: unknown[] }>('GET', 'me/games')).games).toHaveLength(2)
    expect((await phone.tally(club)).Ada[0]).toBe(2)
    expect((await dayOf(phone, date)).game.code).toBe(daily)
    await phone.must('PATCH', `clubs/${club.code}`, { name: 'Still mine' })
  }
  return { phone, former, check }
}

/** Ada's phone and laptop each take a seat and are then linked. Later the phone unlinks the laptop. */
export async function linkAndUnlink(urls: string[], passTime: () => void = () => undefined) {
  const [phone, laptop] = [new Caller(urls[0], 'Ada'), new Caller(urls.at(-1), 'Kit')]
  const code = await newRoom(phone.url)
  const devices = []
  for (const { url, token, name } of [phone, laptop]) {
    devices.push(await visit(url, code, token))
    await must(devices.at(-1), { type: 'sit', name })
  }
  const holder = idOf(devices[0])
  await link(phone, laptop)
  const seen = () =>
    devices.flatMap((it) => [idOf(it), ...roomOf(it).seats.map(({ device }) => device)])
  await expect.poll(() => (passTime(), seen())).toEqual(Array(6).fill(holder))
  await must(devices[1], { type: 'start' })
  await must(devices[1], { type: 'rename', seat: 1, name: 'Mum' })
  expect(await laptop.attempt('POST', `rooms/${code}/own`, { token: laptop.token })).toBe('200')
  await must(devices[0], { type: 'configure', private: true })
  devices[1].close()

  const bare = await wired(laptop.url, code, laptop.token)
  const listed = await phone.must<{ devices }>('GET', 'me/devices')
  await phone.must('DELETE', `me/devices/${listed.devices.find(({ current }) => !current).id}`)
  await expect.poll(() => (passTime(), bare.socket.connected)).toBe(false)
  await expect(wired(laptop.url, code, laptop.token)).rejects.toThrow('room_private')
  expect(await laptop.attempt('GET', `rooms/${code}`)).toBe('403 room_private')
  expect(await laptop.attempt('POST', `rooms/${code}/own`, { token: laptop.token })).toBe(
    '404 room_not_found',
  )
  await must(devices[0], { type: 'rename', seat: 2, name: 'Kitty' })
}

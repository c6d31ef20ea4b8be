import { expect } from 'vitest'
import { Caller } from './clubs.ts'
import { idOf, must, newRoom, roomOf, visit } from './table.ts'
import { wired } from './wire.ts'

export async function link(first: Caller, second: Caller) {
  const { key } = await first.must<{ key: string }>('POST', 'me/links')
  await second.must('POST', 'me/links/claim', { key })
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

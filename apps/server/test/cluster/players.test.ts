import { fetchRecord, newToken } from '@tenk/client'
import { verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { useBacking } from '../support/backing.ts'
import { count, times } from '../support/limited.ts'
import { MAY_KEEP_FORMER, playAndLink } from '../support/linked.ts'
import { peopleSuite } from '../support/people-suite.ts'
import { Browser, postgresTablesWith } from '../support/players.ts'
import {
  appFor,
  attempt,
  begin,
  gameOf,
  idOf,
  inStep,
  must,
  playOut,
  visit,
} from '../support/table.ts'

const backing = useBacking()

async function twoServers() {
  const env = await backing.env()
  const urls = (await times(2, () => appFor({ env }))).map(({ url }) => url)
  return { urls, database: env.DATABASE_URL }
}

peopleSuite([4], () => backing.env())

test('claims that race on two servers use a key once, and leave one player', async () => {
  const { urls } = await twoServers()
  const key = await new Browser(urls[0]).key()
  expect(count(await times(10, (n) => new Browser(urls[n % 2]).claim(key)), 'ok')).toBe(1)

  const ring = await times(6, async (n) => new Browser(urls[n % 2]))
  const keys = await times(6, (n) => ring[n].key())
  expect(count(await times(6, (n) => ring[n].claim(keys[(n + 1) % 6])), 'ok')).toBe(6)
  expect(new Set(await times(6, (n) => ring[n].id())).size).toBe(1)

  const { id } = await ring[0].must('POST', 'me/cookie')
  const back = Object.assign(new Browser(urls[1], newToken()), { cookie: ring[0].cookie })
  expect((await back.must('POST', 'me/restore')).profile.id).toBe(id)
  expect(await back.devices()).toHaveLength(6)
})

test('a link on one server moves all that was played on the other', async () => {
  const { urls, database } = await twoServers()
  const { phone, former, check } = await playAndLink(urls)
  const left = async () => (await postgresTablesWith(database, former)).sort()
  await expect
    .poll(async () => (await left()).filter((it) => !MAY_KEEP_FORMER.includes(it)))
    .toEqual([])
  await check()
  expect(await phone.must('GET', 'me/export')).toMatchObject({
    games: [{ name: 'Ada' }, { name: 'Ada' }],
  })
})

test('unlinking and erasing on one server reach the sockets, rooms and records of the other', async () => {
  const { urls, database } = await twoServers()
  const { code, devices } = await begin(urls, ['Quillon', 'Bo'], {
    preset: 'classic',
    target: 1000,
  })
  const [quillon, bo] = devices
  const [phone, holder] = [new Browser(urls[0], quillon.token), idOf(quillon)]
  const laptop = await new Browser(urls[1]).linkTo(phone)
  const there = await visit(urls[1], code, laptop.token)
  await must(there, { type: 'chat', text: 'Quillon was here' })
  await playOut([there, bo])
  const game = gameOf(bo).id
  expect((await fetchRecord(urls[1], game)).value.players).toEqual(['Quillon', 'Bo'])

  await phone.unlink(laptop)
  await there.until(({ status, hello }) => status === 'online' && hello?.device !== holder)
  expect(await attempt(there, { type: 'start' })).toBe('not_host')

  await phone.must('DELETE', 'me')
  await bo.until((state) => !JSON.stringify([state.room, state.chat]).includes('Quillon'))
  await must(bo, { type: 'start' })
  const record = (await fetchRecord(urls[1], game)).value
  expect([record.players, verifyRecord(record)]).toEqual([['Player 1', 'Bo'], []])
  expect(await postgresTablesWith(database, 'Quillon')).toEqual([])
  expect(await postgresTablesWith(database, '"Bo"')).toContain('result_players')
})

test('a name that went on with its seat is erased from the result too', async () => {
  const { urls, database } = await twoServers()
  const rules = { preset: 'classic', target: 1000 } as const
  const { code, devices } = await begin(urls, ['Bo', 'Quillon'], rules)
  const [[bo, quillon], heir, key] = [devices, await visit(urls[0], code), newToken()]
  await must(quillon, { type: 'offerSeat', seat: 2, key })
  await must(heir, { type: 'claimSeat', key })
  await inStep([bo, heir])
  await playOut([bo, heir])

  await new Browser(urls[1], quillon.token).must('DELETE', 'me')
  expect(await postgresTablesWith(database, 'Quillon')).toEqual([])
  expect((await fetchRecord(urls[0], gameOf(bo).id)).value.players).toEqual(['Bo', 'Player 2'])
})

import { expect, test } from 'vitest'
import { MINUTE_MS, SECOND_MS } from '../src/lib/clock.ts'
import { seededDice, TestClock } from './support/app.ts'
import { Caller } from './support/clubs.ts'
import { nightOf } from './support/nights.ts'
import { glance, turnsOf } from './support/slow.ts'
import { appFor } from './support/table.ts'
import { wired } from './support/wire.ts'

test("a night's table has no host, starts when all are there, and stands in for whoever stalls", async () => {
  const clock = new TestClock()
  const { url, restart } = await appFor({ clock, dice: seededDice('night') })
  const { club, people, next } = await nightOf(url, 4, 1, 4)
  const onlooker = new Caller(url, 'Oz')
  await onlooker.join(club)
  const [{ code }] = (await next()).tables
  const phones = []
  for (const { token } of people.slice(1)) phones.push(await wired(url, code, token))
  for (const type of ['sit', 'reserve'])
    expect(await phones[0].attempt({ type, name: 'Extra' })).toBe('forbidden')
  expect(await phones[0].attempt({ type: 'start' })).toBe('not_host')
  clock.advance(10 * SECOND_MS)
  expect((await glance(url, code, onlooker.token)).room).toMatchObject({
    phase: 'lobby',
    host: null,
    night: { table: 1 },
  })

  // These phones never stir, so the table waits a moment for that.
  const last = await wired(url, code, people[0].token)
  clock.advance(SECOND_MS)
  await expect.poll(() => last.latest('room').phase).toBe('playing')
  const { gameId } = last.latest('room')

  // After a restart, the player to move has a whole minute to come back.
  clock.advance(50 * SECOND_MS)
  await restart()
  clock.advance(MINUTE_MS - SECOND_MS)
  const { seats } = (await glance(url, code, onlooker.token)).room
  expect(seats.map(({ standIn }) => standIn)).toEqual([null, null, null, null])
  clock.advance(SECOND_MS)
  await expect.poll(() => turnsOf(url, gameId)).toEqual(['0:standIn'])
})

test.each(['is excused', 'quits'])(
  'a table ends, and counts nothing, if the only rival %s before the start',
  async (how) => {
    const { url } = await appFor()
    const { people, organiser, path, see, next } = await nightOf(url, 2, 1, 2)
    const [{ code, members }] = (await next()).tables
    const goes = people.find(({ id }) => id === members[1])
    if (how === 'quits') await (await wired(url, code, goes.token)).send({ type: 'quit', seat: 2 })
    else await organiser.must('DELETE', `${path}/checkin/${goes.id}`)
    await expect.poll(see).toMatchObject({
      over: true,
      standings: Array(2).fill({ points: 0, games: 0 }),
    })
  },
)

import type { CreatedClub, HeadToHead, Me } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { useBacking } from '../support/backing.ts'
import { clubGamesSuite } from '../support/club-games-suite.ts'
import { clubPowerSuite } from '../support/club-power-suite.ts'
import { clubPeopleSuite } from '../support/club-people-suite.ts'
import { standingsSuite } from '../support/club-suite.ts'
import { memberSuite } from '../support/member-suite.ts'
import { oldScoresSuite } from '../support/old-scores-suite.ts'
import { realDiceNightSuite } from '../support/real-dice-night-suite.ts'
import { Caller, clubOf, realDice, tableOf } from '../support/clubs.ts'
import { appFor, must, roomOf, visit } from '../support/table.ts'

const backing = useBacking()

standingsSuite(backing.env)
clubGamesSuite(backing.env)
memberSuite(backing.env)
clubPowerSuite(backing.env)
clubPeopleSuite(backing.env)
oldScoresSuite(backing.env)
realDiceNightSuite(backing.env)

test('what two servers are asked at the same time happens once', async () => {
  const env = await backing.env()
  const urls = [(await appFor({ env })).url, (await appFor({ env })).url]
  const {
    club,
    path,
    people: [ana, bo],
  } = await clubOf(urls, ['Ana', 'Bo'])
  const onBoth = <T>(who: Caller, ask: (who: Caller) => Promise<T>) =>
    Promise.all(urls.map((url) => ask(who.at(url))))

  const cy = new Caller(urls[0], 'Cy')
  const joined = await onBoth(cy, (it) => it.join(club))
  const made = await onBoth(cy, (it) =>
    it.must<CreatedClub>('POST', 'clubs', { name: 'Ours', id: 'one-and-only' }),
  )
  expect([joined[1], made[1].code]).toEqual([joined[0], made[0].code])

  const put = (n: number) =>
    onBoth(bo, (it) => it.must('PUT', `${path}/real-dice/pad-game-${n}`, realDice([ana, bo])))
  const recount = () => ana.must('PATCH', path, { timeZone: 'Asia/Tokyo' })
  await Promise.all([put(1), put(2), recount(), put(3)])
  expect(await ana.tally(club)).toEqual({ Ana: [3, 3], Bo: [3, 0], Cy: [0, 0] })
  const { rivals } = await bo.must<HeadToHead>('GET', `${path}/members/${bo.id}/rivals`)
  expect(rivals).toEqual([{ member: ana.id, games: 3, ahead: 0, behind: 3 }])
})

test('an invitation is listed, and can be turned down twice', async () => {
  const { url } = await appFor({ env: await backing.env() })
  const [ana, bo] = ['Ana', 'Bo'].map((name) => new Caller(url, name))
  const { code: table } = await tableOf([ana, bo])
  const { code } = await ana.must<CreatedClub>('POST', 'clubs', { name: 'Ours', table })
  expect((await bo.must<Me>('GET', 'me')).invitations).toEqual([{ code, name: 'Ours' }])
  for (let time = 0; time < 2; time++) await bo.must('DELETE', `clubs/${code}/invitation`)
  expect((await bo.must<Me>('GET', 'me')).invitations).toEqual([])
})

test("a member who is removed on one server loses a private table's key on the other", async () => {
  const env = await backing.env()
  const [one, two] = [(await appFor({ env })).url, (await appFor({ env })).url]
  const { club, path, people } = await clubOf(one, ['Ana', 'Bo'])
  const [ana, bo] = people
  const { code, devices } = await tableOf([ana], club)
  await must(devices[0], { type: 'configure', private: true })
  const watcher = await visit(one, code, bo.token)
  const { key } = roomOf(watcher)

  await ana.at(two).must('DELETE', `${path}/members/${bo.id}`)
  await devices[0].until(({ room }) => room.key !== key)
  await expect.poll(() => watcher.state.refusal).toBe('room_private')
  expect(roomOf(watcher).key).toBe(key)
})

import type { Me, OwnFigures, PastGames } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/lib/clock.ts'
import { alertRig } from '../support/alert-rig.ts'
import { dropIn, gameOf, SLOW, subscribe, WIN } from '../support/alerts.ts'
import { loadedDice } from '../support/app.ts'
import { Caller } from '../support/clubs.ts'
import type { Inbox } from '../support/push-service.ts'
import { wired } from '../support/wire.ts'

const rowOf = async (caller: Caller) => (await caller.must<Me>('GET', 'me')).tables[0]
const endings = ({ accepted }: Inbox) => accepted.filter(({ title }) => title.includes('ends'))

async function lobbyOf(host: Caller, pace: 'live' | 'slow') {
  const { code } = await host.must<{ code: string }>('POST', 'rooms', {})
  await dropIn(host, code, { type: 'sit', name: host.name }, ...(pace === 'slow' ? [SLOW] : []))
  return code
}

/** A player who is still connected puts the end off, so time may pass only after `allGone`. */
async function gameWithNoLimit(people: Caller[]) {
  const code = await gameOf(people, [{ type: 'configure', pace: 'slow', turnHours: null }])
  async function allGone() {
    // A new watcher is told who is there now, and not who was a moment ago.
    const watcher = await wired(people[0].url, code)
    await expect.poll(() => watcher.latest('room')?.seats.some((it) => it.present)).toBe(false)
    watcher.socket.disconnect()
  }
  await allGone()
  return { code, allGone }
}

test('the host of a slow lobby is told of a guest, by an alert and on the home page', async () => {
  const { ada, bo, inbox, settled } = await alertRig()
  await dropIn(ada, await lobbyOf(bo, 'live'), { type: 'sit', name: 'Ada' })
  const code = await lobbyOf(bo, 'slow')
  await dropIn(bo, code, { type: 'sit', name: 'Junior' }, { type: 'addBot', level: 'easy' })
  await settled()
  expect(inbox.accepted).toEqual([])
  expect(await rowOf(bo)).toMatchObject({ yourStart: false })

  await dropIn(ada, code, { type: 'sit', name: 'Ada' })
  await settled()
  expect(inbox.accepted).toMatchObject([{ title: 'Ada has joined', path: `r/${code}` }])
  expect(await rowOf(bo)).toMatchObject({ code, yourStart: true, yourTurn: false })
  expect(await rowOf(ada)).toMatchObject({ yourStart: false })
  await dropIn(bo, code, { type: 'start' })
  expect(await rowOf(bo)).toMatchObject({ code, yourStart: false })
})

test('guests at one table are told of once an hour', async () => {
  const { app, bo, inbox, pass } = await alertRig({ env: { RATE_LIMITS: 'on' } })
  const code = await lobbyOf(bo, 'slow')
  for (const name of ['Cy', 'Di', 'Ed']) {
    await dropIn(new Caller(app.url, name), code, { type: 'sit', name })
    await pass(MINUTE_MS)
  }
  expect(inbox.accepted).toHaveLength(1)
  await pass(HOUR_MS)
  expect(inbox.accepted.map(({ title }) => title)).toEqual(['Cy has joined', 'Ed has joined'])
})

test('a resting game names its end on the home page, and each player is told before it', async () => {
  const { service, clock, ada, bo, inbox, pass } = await alertRig()
  const inboxes = [await subscribe(service, ada), inbox]
  await gameOf([ada, bo])
  expect(await rowOf(bo)).toMatchObject({ resting: false, endsAt: null })
  await pass(DAY_MS)
  await expect.poll(async () => (await rowOf(bo)).yourTurn).toBe(true)
  await pass(DAY_MS)
  await expect.poll(() => rowOf(bo)).toMatchObject({ resting: true, toMove: 0 })
  const { deadline, endsAt } = await rowOf(ada)
  const leftMs = Date.parse(endsAt) - clock.now()
  expect([deadline, Math.round(leftMs / DAY_MS)]).toEqual([null, 30])

  await pass(leftMs - 3 * DAY_MS - 1)
  expect(inboxes.flatMap(endings)).toEqual([])
  await pass(1)
  await pass(3 * DAY_MS)
  for (const it of inboxes)
    expect(endings(it)).toMatchObject([{ kind: 'reminder', title: 'Your game ends in 3 days' }])
  expect(await rowOf(ada)).toMatchObject({ phase: 'over', resting: false, endsAt: null })
})

test('with no time limit, a turn that is played puts off the end and its alert', async () => {
  const { clock, ada, bo, inbox, pass } = await alertRig()
  const { code, allGone } = await gameWithNoLimit([ada, bo])
  const { endsAt } = await rowOf(bo)
  const idleMs = Date.parse(endsAt) - clock.now()
  inbox.replies.push(500)
  await pass(idleMs - 3 * DAY_MS)
  expect(inbox.attempts).toHaveLength(1)
  await dropIn(ada, code, 'roll')
  await allGone()
  await pass(idleMs - 3 * DAY_MS - 1)
  expect(endings(inbox)).toEqual([])
  await pass(1)
  expect(endings(inbox)).toHaveLength(1)
  expect(Date.parse((await rowOf(bo)).endsAt) - clock.now()).toBe(3 * DAY_MS)
})

test('a player who looks in after that alert is told again before the new end', async () => {
  const { ada, bo, inbox, pass } = await alertRig()
  const { code, allGone } = await gameWithNoLimit([ada, bo])
  await pass(27 * DAY_MS)
  const { endsAt } = await rowOf(bo)
  const page = await wired(bo.url, code, bo.token)
  await expect.poll(async () => (await rowOf(bo)).endsAt).not.toBe(endsAt)
  page.socket.disconnect()
  await allGone()
  await pass(27 * DAY_MS)
  expect(endings(inbox)).toHaveLength(2)
})

test('a stand-in’s win is not the player’s: not in an alert, their games or their figures', async () => {
  const { ada, bo, inbox, pass } = await alertRig({ dice: loadedDice([WIN]) })
  await gameOf([bo, ada])
  await pass(DAY_MS)
  await expect.poll(() => inbox.accepted.at(-1).title).toBe('Bo’s stand-in wins')
  const { games } = await bo.must<PastGames>('GET', 'me/games')
  expect(games).toMatchObject([{ winner: 0, you: [0], away: [0] }])
  const { people } = await bo.must<OwnFigures>('GET', 'me/figures')
  expect(people).toMatchObject([{ games: 1, wins: 0 }])
})

test('a game in which nothing was thrown is nobody’s win in an alert either', async () => {
  const { ada, bo, inbox } = await alertRig()
  await dropIn(ada, await gameOf([ada, bo]), { type: 'quit', seat: 1 })
  await expect.poll(() => inbox.kinds).toEqual(['over'])
  expect(inbox.accepted[0].title).toBe('The game was ended')
})

test('a table that was put away returns with the player’s turn, though the server was once down', async () => {
  const { app, clock, ada, bo, pass } = await alertRig()
  await app.restart(() => clock.advance(2 * DAY_MS))
  const code = await gameOf([ada, bo])
  await bo.must('PUT', `me/put-away/${code}`)
  await pass(HOUR_MS)
  await dropIn(ada, code, 'roll')
  expect(await rowOf(bo)).toMatchObject({ code, yourTurn: true })

  await pass(MINUTE_MS)
  await bo.must('PUT', `me/put-away/${code}`)
  expect(await rowOf(bo)).toBeUndefined()
})

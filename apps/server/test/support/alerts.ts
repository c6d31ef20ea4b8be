import type { Intent, ServerInfo } from '@tenk/protocol'
import { expect, onTestFinished } from 'vitest'
import { HOUR_MS, MINUTE_MS } from '../../src/lib/clock.ts'
import { loadedDice, type TestClock } from './app.ts'
import { Caller } from './clubs.ts'
import { startPushService, type Inbox, type PushService } from './push-service.ts'
import { wire } from './wire.ts'

export const BUST = [2, 3, 4, 6, 6]
export const WIN = [1, 1, 1, 1, 1]
/** Each turn is one throw, and the last of them wins. */
export const bustsThenWin = (busts: number) => loadedDice([...Array(busts).fill(BUST), WIN])

/** A push service that must have found nothing wrong by the end of the test. */
export async function pushServiceFor() {
  const service = await startPushService()
  onTestFinished(() => {
    service.close()
    expect(service.faults).toEqual([])
  })
  return service
}

export async function subscribe(service: PushService, caller: Caller, choices: object = {}) {
  const { pushKey } = await caller.must<ServerInfo>('GET', 'server')
  const inbox = service.subscribe(pushKey)
  const body = { ...inbox.subscription, ...choices }
  expect(await caller.attempt('POST', 'me/alerts', body)).toBe('201')
  return inbox
}

/** Connects with a page that is not in view, sends these commands, and leaves. */
export async function dropIn(
  { url, token }: Caller,
  room: string,
  ...intents: (Intent | 'roll')[]
) {
  const page = wire(url, { room, token, visible: false })
  expect(await page.admitted).toBe('ok')
  for (const intent of intents) {
    if (intent === 'roll') await expect.poll(() => page.latest('game')).toBeDefined()
    const step = page.latest('game')?.step
    const command = intent === 'roll' ? { type: 'roll', step, hold: [] } : intent
    expect(await page.attempt(command), JSON.stringify(command)).toBe('ok')
  }
  page.socket.disconnect()
}

export const SLOW: Intent = { type: 'configure', pace: 'slow', turnHours: 24 }

/** A game that has just started, with nobody connected. The first of `people` is to move. */
export async function gameOf(people: Caller[], settings: Intent[] = [SLOW], club?: string) {
  const { code } = await people[0].must<{ code: string }>('POST', 'rooms', { club })
  for (const person of people) await dropIn(person, code, { type: 'sit', name: person.name })
  await dropIn(people[0], code, ...settings, { type: 'start' })
  return code
}

/** Counts the jobs that are due or running. The servers' last note gives the running time. */
export const busyJobs = (clock: TestClock) =>
  `select count(*) as jobs from jobs where running = 1
    or due_at <= (select ran_to + ${clock.now()} - up_at from starts)`

interface Servers {
  urls: string[]
  clock: TestClock
  /** Resolves once no job is due or running. */
  settled(): Promise<unknown>
  /** Stops every server for this long. */
  restart(downMs: number): Promise<unknown>
}

/** The dice for `playWeek`. */
export const weekDice = () => bustsThenWin(8)

/** Plays a slow game over more than a week, and expects each alert once and in its place. */
export async function playWeek(service: PushService, { urls, clock, settled, restart }: Servers) {
  const people = ['Ada', 'Bo'].map((name, at) => new Caller(urls[at % urls.length], name))
  const inboxes: Inbox[] = []
  for (const person of people) inboxes.push(await subscribe(service, person))
  const code = await gameOf(people)
  const expected: string[][] = [[], []]

  async function expectNext(player?: number, kind?: string) {
    if (player !== undefined) expected[player].push(kind)
    await expect.poll(() => inboxes.map(({ kinds }) => kinds)).toEqual(expected)
    await settled()
    expect(inboxes.map(({ kinds }) => kinds)).toEqual(expected)
  }
  async function pass(ms: number, player?: number, kind?: string) {
    clock.advance(ms)
    await expectNext(player, kind)
  }

  await expectNext(0, 'turn')
  for (let turn = 0; turn < 8; turn++) {
    const [mover, next] = [turn % 2, (turn + 1) % 2]
    await pass(17 * HOUR_MS)
    // Downtime puts the reminder and the deadline off.
    await restart(turn === 2 ? 48 * HOUR_MS : 0)
    await pass(59 * MINUTE_MS)
    await pass(MINUTE_MS, mover, 'reminder')
    await pass(5 * HOUR_MS)
    if (turn % 3 === 0) {
      // A stand-in plays the turn, with nobody connected.
      await pass(HOUR_MS, next, 'turn')
    } else {
      inboxes[next].replies.push(500)
      await dropIn(people[mover], code, 'roll')
      await expect.poll(() => inboxes[next].replies).toEqual([])
      await expectNext()
      await restart(0)
      await pass(2000, next, 'turn')
    }
  }
  await dropIn(people[0], code, 'roll')
  await expectNext(1, 'over')
  await pass(48 * HOUR_MS)
  for (const { accepted } of inboxes) expect(accepted.every((it) => it.code === code)).toBe(true)
}

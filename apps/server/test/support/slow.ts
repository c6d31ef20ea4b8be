import { fetchRecord, isOwnTurn } from '@tenk/client'
import { verifyRecord, type RulesChoice } from '@tenk/rules'
import { expect } from 'vitest'
import { HOUR_MS, MINUTE_MS } from '../../src/lib/clock.ts'
import type { TestClock } from './app.ts'
import { gameOf, inStep, must, plainMove, seat, visit } from './table.ts'
import { wired } from './wire.ts'

/** Far enough that no test reaches it, with turns that end at the first bank. */
const LONG: RulesChoice = { target: 20_000, opening: 0, fiveOfAKindWins: false }

/** A slow game of Ada and Bo, and perhaps a bot, in which it is Ada's turn. */
export async function slowGame(urls: string | string[], turnHours: number | null, bot = false) {
  const { code, devices } = await seat(urls, ['Ada', 'Bo'], LONG)
  if (bot) await must(devices[0], { type: 'addBot', level: 'steady' })
  await must(devices[0], { type: 'configure', pace: 'slow', turnHours })
  await must(devices[0], { type: 'start' })
  await inStep(devices)
  return { code, devices, gameId: gameOf(devices[0]).id }
}

/** Connects, plays one turn and leaves. */
export async function playTurn(url: string, code: string, token: string) {
  const device = await visit(url, code, token)
  await device.until(isOwnTurn)
  let ended = false
  device.subscribe((state) => (ended ||= !isOwnTurn(state)))
  while (!ended) {
    const intent = plainMove(device)
    await must(device, intent)
    await device.until(({ game }) => game.step > intent.step)
  }
  device.close()
}

/** Who played each turn so far, as `player:by`. Reading it loads no room. */
export async function turnsOf(url: string, gameId: string): Promise<string[]> {
  const { moves } = (await fetchRecord(url, gameId)).value
  return moves.filter(({ turnEnded }) => turnEnded).map(({ player, by }) => `${player}:${by}`)
}

/** What a passer-by is told on connecting. */
export async function glance(url: string, code: string, token?: string) {
  const watcher = await wired(url, code, token)
  await watcher.socket.emitWithAck('probe')
  watcher.socket.disconnect()
  const { remainingMs = null, endsInMs } = watcher.latest('clock') ?? {}
  return { room: watcher.latest('room'), remainingMs, endsInMs }
}

interface Week {
  urls: string[]
  clock: TestClock
  /** Stops every server, runs `meanwhile`, and starts them again. */
  restart(meanwhile: () => void): Promise<void>
}

/** Ada plays each day, Bo lets every turn run out, and the servers are down for some hours of it. */
export async function playWeek({ urls, clock, restart }: Week) {
  const { code, devices, gameId } = await slowGame(urls, 20, true)
  for (const device of devices) device.close()
  const expected = []
  for (let day = 0; day < 7; day++) {
    const [here, there] = [urls[day % urls.length], urls[(day + 1) % urls.length]]
    await playTurn(here, code, devices[0].token)
    expected.push('0:person')

    clock.advance(19 * HOUR_MS)
    if (day % 2 === 0) await restart(() => clock.advance(5 * HOUR_MS))
    clock.advance(HOUR_MS - MINUTE_MS)
    expect((await glance(there, code)).remainingMs).toBe(MINUTE_MS)
    expect(await turnsOf(there, gameId)).toEqual(expected)

    clock.advance(MINUTE_MS)
    expected.push('1:standIn', '2:bot')
    await expect.poll(() => turnsOf(there, gameId)).toEqual(expected)
    const { room, remainingMs } = await glance(here, code)
    expect(room.seats.map(({ standIn }) => standIn)).toEqual([null, null, null])
    expect(remainingMs).toBe(20 * HOUR_MS)
    clock.advance(2 * HOUR_MS)
  }
  await must(await visit(urls[0], code, devices[0].token), { type: 'end', gameId })
  expect(verifyRecord((await fetchRecord(urls[0], gameId)).value)).toEqual([])
}

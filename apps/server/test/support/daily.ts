import type { Daily, GameView } from '@tenk/protocol'
import { choicesOf, type GameRecord } from '@tenk/rules'
import { expect } from 'vitest'
import type { Caller } from './clubs.ts'
import { gameOf, move, roomOf, visit, type Device } from './table.ts'

/** The date at which a `TestClock` starts, and how long it then has until it has ended everywhere. */
export const DATE = '2030-01-01'
export const DATE_LEFT_MS = 36 * 3_600_000

export const startDaily = async (player: Caller, date = DATE) =>
  (await player.must<{ code: string }>('POST', 'daily', { date, name: player.name })).code

export const dayOf = (player: Caller, date = DATE) => player.must<Daily>('GET', `daily/${date}`)

export const recordOf = async (player: Caller) =>
  player.must<GameRecord>('GET', `games/${(await dayOf(player)).game.gameId}`)

export const sitAtDaily = async (player: Caller) =>
  visit(player.url, await startDaily(player), player.token)

type Chosen = { type: 'roll' | 'bank'; hold: number[] }

export async function playDailyBy(
  device: Device,
  choose: (game: GameView) => Chosen | Promise<Chosen>,
) {
  await device.until(({ game }) => game)
  while (!gameOf(device).over) {
    const { step } = gameOf(device)
    const { type, hold } = await choose(gameOf(device))
    expect(await move(device, type, hold)).toBe('ok')
    await device.until(({ game }) => game.step > step)
  }
}

/** Holds all that scores, and banks any hand of `enough` points, until the game is over. */
export const playDaily = (device: Device, enough: number) =>
  playDailyBy(device, (game) => {
    const [{ hold, hand }] = choicesOf(roomOf(device).rules, game)
    return { type: hand >= enough ? 'bank' : 'roll', hold }
  })

/** The first throw of each turn. */
export const openingsOf = ({ moves }: GameRecord) =>
  moves.filter(({ type, hold }) => type === 'roll' && hold.length === 0).map(({ thrown }) => thrown)

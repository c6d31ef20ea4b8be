import { expect } from '@playwright/test'
import { isOwnTurn, type Connection } from '@tenk/client'
import { plainMove } from './play.ts'
import { direct } from './test.ts'

/** Calls a route as the player with this token, and expects it to work. */
export async function call<T>(
  url: string,
  token: string,
  method: string,
  path: string,
  body = {},
): Promise<T> {
  const response = await fetch(`${direct(url)}api/${path}`, {
    method,
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: method === 'GET' ? undefined : JSON.stringify(body),
  })
  const text = await response.text()
  expect(response.ok, `${method} ${path}: ${text}`).toBe(true)
  return (text ? JSON.parse(text) : undefined) as T
}

/** Plays this socket's turns until the game is over. */
export async function playOn(player: Connection): Promise<void> {
  for (let played = -1; ;) {
    const { game, room } = await player.until(
      (state) => state.game && (state.game.over || (isOwnTurn(state) && state.game.step > played)),
    )
    if (!game || !room || game.over) return
    const { type, hold } = plainMove(room.rules, game)
    played = game.step
    await player.send({ type, hold, step: played })
  }
}

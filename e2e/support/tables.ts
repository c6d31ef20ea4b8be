import { newToken, type Connection } from '@tenk/client'
import type { CreatedClub, Intent } from '@tenk/protocol'
import { plainMove } from './play.ts'
import { direct, expect } from './test.ts'

/** Asks a route as the player with this token, and gives the answer. */
export async function ask<T>(url: string, token: string, path: string, body?: object): Promise<T> {
  const response = await fetch(`${direct(url)}api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  })
  const text = await response.text()
  if (!response.ok) throw new Error(`${path}: ${text}`)
  return JSON.parse(text || '{}') as T
}

/** Makes a club of the player with this token, who is Ana there, and of Ben. Gives its code. */
export async function clubOfTwo(url: string, token: string): Promise<string> {
  const { code, invite } = await ask<CreatedClub>(url, token, 'clubs', { name: 'The Family' })
  await ask(url, token, `clubs/${code}/members`, { name: 'Ana', invite })
  await ask(url, newToken(), `clubs/${code}/members`, { name: 'Ben', invite })
  return code
}

export async function send(socket: Connection, ...intents: Intent[]): Promise<void> {
  for (const intent of intents) expect(await socket.send(intent)).toEqual({ ok: true })
}

/** Waits for this socket's turn and plays it, unless the game ends first. */
export async function playTurn(socket: Connection): Promise<void> {
  const isOwn = ({ room, game, hello } = socket.state) =>
    room?.seats.some(({ id, device }) => id === game?.seats[game.turn] && device === hello?.device)
  await socket.until((state) => state.game?.over || isOwn(state))
  for (;;) {
    const { room, game } = socket.state
    if (!room || !game || game.over) return
    const { type, hold } = plainMove(room.rules, game)
    await send(socket, { type, hold, step: game.step })
    const after = await socket.until((state) => state.game?.step !== game.step)
    if (after.game?.last?.turnEnded) return
  }
}

/** Plays the turns of all these sockets until the game is over. */
export async function playToEnd(...sockets: Connection[]): Promise<void> {
  async function play(socket: Connection) {
    while (!socket.state.game?.over) await playTurn(socket)
  }
  await Promise.all(sockets.map(play))
}

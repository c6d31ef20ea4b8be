import { newToken } from '@tenk/client'
import { io, type ManagerOptions } from 'socket.io-client'
import { onTestFinished } from 'vitest'

let ids = 0

/** A bare Socket.IO client, as a third party would write one. It never resends or reconnects. */
export function wire(url: string, auth: object, options: Partial<ManagerOptions> = {}) {
  const socket = io(url, {
    auth: { token: newToken(), ...auth },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  })
  onTestFinished(() => void socket.disconnect())
  const heard = []
  socket.onAny((event, push) => heard.push({ event, push }))
  /** 'ok' once the room has been pushed, or the code of the refusal. */
  const admitted = new Promise<string>((resolve) => {
    socket.once('room', () => resolve('ok'))
    socket.once('connect_error', (error) => resolve(error.data?.code ?? 'dropped'))
    socket.io.once('close', () => setImmediate(resolve, 'dropped'))
  })
  const send = (command: object) => socket.emitWithAck('command', { id: `c${ids++}`, ...command })
  return {
    socket,
    heard,
    admitted,
    send,
    attempt: async (command: object) => (await send(command)).code ?? 'ok',
    latest: (event: string) => heard.findLast((each) => each.event === event)?.push,
  }
}

export async function wired(url: string, room: string, token = newToken()) {
  const client = wire(url, { room, token })
  const outcome = await client.admitted
  if (outcome !== 'ok') throw new Error(outcome)
  return client
}

export function post(url: string, path: string, body: unknown, headers: object = {}) {
  return fetch(url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  })
}

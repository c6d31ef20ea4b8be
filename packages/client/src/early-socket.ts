// A WebSocket takes two round trips to open. A page can start one early, and the link takes it up.
import { randomHex } from './random.ts'

/** A page's head and its script share only this. `heard` is what has happened so far. */
const shared = globalThis as { earlySocket?: { socket: WebSocket; room?: string; heard: Event[] } }

/**
 * Opens the WebSocket that the next `connect` to `room` will use. `url` ends in a slash. Without
 * `room` it serves any, so a balancer cannot send it to the server where the other players are.
 */
export function openEarly(url: string, room?: string): void {
  const address = new URL(`socket.io/?room=${room ?? randomHex(3)}&EIO=4&transport=websocket`, url)
  const socket = new WebSocket(address.href.replace('http', 'ws'))
  const heard: Event[] = []
  socket.onopen = socket.onmessage = (event: Event) => heard.push(event)
  shared.earlySocket?.socket.close()
  shared.earlySocket = { socket, room, heard }
}

/** The early socket, if it can stand in for one to `url`. It then repeats what it has heard. */
export function takeEarly(url: string): WebSocket | undefined {
  if (!shared.earlySocket) return undefined
  const { socket, room, heard } = shared.earlySocket
  shared.earlySocket = undefined
  const fits = room ? socket.url === url : !url.includes('sid=')
  if (!fits || socket.readyState > WebSocket.OPEN) return void socket.close()
  // Whoever takes it listens only once this has returned.
  queueMicrotask(() => heard.forEach((event) => socket.dispatchEvent(event)))
  return socket
}

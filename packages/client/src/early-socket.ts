// A WebSocket takes two round trips to open. A page's head starts one, and the link takes it up.

/** The head's script and the game's share only this. `heard` is what has happened so far. */
const shared = globalThis as { earlySocket?: { socket: WebSocket; heard: Event[] } }

/** Opens the WebSocket that a later `connect` to this room will use. `url` ends in a slash. */
export function openEarly(url: string, room: string): void {
  const address = new URL(`socket.io/?room=${room}&EIO=4&transport=websocket`, url)
  const socket = new WebSocket(address.href.replace('http', 'ws'))
  const heard: Event[] = []
  socket.onopen = socket.onmessage = (event: Event) => heard.push(event)
  shared.earlySocket = { socket, heard }
}

/** The early socket, if it leads to `url` and has not closed. It then repeats what it has heard. */
export function takeEarly(url: string): WebSocket | undefined {
  if (!shared.earlySocket) return undefined
  const { socket, heard } = shared.earlySocket
  shared.earlySocket = undefined
  if (socket.url !== url || socket.readyState > WebSocket.OPEN) return void socket.close()
  // Whoever takes it listens only once this has returned.
  queueMicrotask(() => heard.forEach((event) => socket.dispatchEvent(event)))
  return socket
}

// A WebSocket takes two round trips to open. The page's head starts one, and the table takes it up.

interface Opened {
  socket: WebSocket
  /** What the server has sent so far. */
  heard: string[]
}

/** The head's script and the game's share only the window. */
declare const window: { earlySocket?: Opened }

export function openEarly(url: string): void {
  const heard: string[] = []
  const socket = new WebSocket(url)
  socket.onmessage = ({ data }: MessageEvent<string>) => heard.push(data)
  window.earlySocket = { socket, heard }
}

/**
 * The early socket if it leads to `url` and has not closed, or else a new one.
 * @public The build's transport for Socket.IO imports it.
 */
export function takeSocket(url: string): Opened {
  const early = window.earlySocket
  window.earlySocket = undefined
  if (early?.socket.url === url && early.socket.readyState <= WebSocket.OPEN) return early
  early?.socket.close()
  return { socket: new WebSocket(url), heard: [] }
}

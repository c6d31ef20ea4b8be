import type { Socket as Tcp } from 'node:net'
import type { ServerEvents } from '@tenk/protocol'
import type { Socket } from 'socket.io'

// Most of a move's cost is in sending it. So a push is framed once, and written straight to each
// idle WebSocket. All other links get it through Socket.IO, which queues it behind what they hold.

type Receiver = Pick<Socket, 'conn'> & { emit(event: string, ...push: unknown[]): unknown }

/** What Engine.IO and `ws` keep to themselves. */
interface Insides {
  readyState: string
  writeBuffer: unknown[]
  transport: { writable: boolean; socket?: { readyState: number; _socket: Tcp } }
}

const WEBSOCKET_OPEN = 1
const FINAL_TEXT_FRAME = 0x81
/** In place of a length, it says that the next two bytes hold the length (RFC 6455, 5.2). */
const TWO_BYTE_LENGTH = 126
/** An Engine.IO message that holds a Socket.IO event of the main namespace. */
const EVENT = '42'

/** The connection under a WebSocket on which nothing waits to be sent. */
function idleTcp({ conn }: Receiver): Tcp | undefined {
  const { readyState, writeBuffer, transport } = conn as unknown as Insides
  if (readyState !== 'open' || writeBuffer.length > 0 || !transport.writable) return undefined
  const tcp = transport.socket?.readyState === WEBSOCKET_OPEN ? transport.socket._socket : undefined
  return tcp?.writableNeedDrain ? undefined : tcp
}

/** Null for a text that needs a longer header. */
function frameOf(text: string): Buffer | null {
  const length = Buffer.byteLength(text)
  if (length > 0xffff) return null
  const header = length < TWO_BYTE_LENGTH ? 2 : 4
  const frame = Buffer.allocUnsafe(header + length)
  frame[0] = FINAL_TEXT_FRAME
  frame[1] = Math.min(length, TWO_BYTE_LENGTH)
  if (header === 4) frame.writeUInt16BE(length, 2)
  frame.write(text, header)
  return frame
}

/**
 * What is written leaves once the work in hand is done. So a mover's push and answer share a packet,
 * and the system's calls do not drive a commit's other moves out of the processor's cache.
 */
const held: Tcp[] = []

function release(): void {
  for (const tcp of held.splice(0)) tcp.uncork()
}

function writeSoon(tcp: Tcp, frame: Buffer): void {
  if (held.push(tcp) === 1) process.nextTick(release)
  tcp.cork()
  tcp.write(frame)
}

/** Does what each socket's `emit` would. */
export function emitToAll(sockets: Receiver[], event: keyof ServerEvents, push: unknown[]): void {
  if (sockets.length === 0) return
  const frame = frameOf(EVENT + JSON.stringify([event, ...push]))
  for (const socket of sockets) {
    const tcp = frame && idleTcp(socket)
    if (tcp) writeSoon(tcp, frame)
    else socket.emit(event, ...push)
  }
}

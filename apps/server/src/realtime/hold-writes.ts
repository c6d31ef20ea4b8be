import type { RoomSocket } from './io.ts'

/**
 * Holds back what is sent to a socket until the returned function is called, which must be within
 * this turn of the event loop. A mover's push and answer then leave in one packet, not two.
 */
export function holdWrites({ conn }: RoomSocket): (() => void) | undefined {
  const { transport, request } = conn
  // Engine.IO already gathers while a write is under way, and for polling.
  if (transport.name !== 'websocket' || !transport.writable) return undefined
  transport.writable = false
  return () => {
    request.socket.cork()
    transport.writable = true
    transport.emit('ready')
    request.socket.uncork()
  }
}

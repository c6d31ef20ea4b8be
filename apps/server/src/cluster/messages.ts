import type { Elsewhere, Presence } from '../rooms/presence.ts'
import type { AnyPush } from '../rooms/pushes.ts'

// What servers tell each other. Any of it may be lost, and a type that is not known is ignored.

/** Heard by every server. It carries nothing about rooms. */
export const EVERY_SERVER = 'tenk:all'
/** Heard by the servers that have a socket in the room. */
export const roomChannel = (code: string) => `tenk:room:${code}`
/** Heard by one server, for the answers to its questions. */
export const serverChannel = (server: string) => `tenk:server:${server}`

/** Who is connected to a room on one server. It holds no date, so the servers' clocks may differ. */
export interface Report {
  playerIds: string[]
  /** Those of them that have the table in view. */
  viewing: string[]
  /** How long ago play resumed there; null while no seated person is connected. */
  awakeForMs: number | null
}

export type RoomNews =
  /** With `greets`, the sender has just begun to listen and wants to be told the same. */
  | { type: 'presence'; report: Report; greets?: boolean }
  /** The log has grown to `seq`, in a way that the room's other servers should see at once. */
  | { type: 'written'; seq: number }
  | { type: 'push'; push: AnyPush }
  /** Asks who is connected, for a server that has no socket in the room. */
  | { type: 'question'; id: number }

export type RoomMessage = RoomNews & { from: string }

export interface AnswerMessage {
  from: string
  /** That of the question. */
  id: number
  report: Report
}

export interface BroadcastMessage {
  from: string
  topic: string
  text: string
}

export function reportOf({ sockets, viewing, awakeSince }: Presence, now: number): Report {
  const awakeForMs = awakeSince === null ? null : now - awakeSince
  return { playerIds: [...sockets.keys()], viewing: [...viewing.keys()], awakeForMs }
}

export function readReport({ playerIds, viewing, awakeForMs }: Report, now: number): Elsewhere {
  return { playerIds, viewing, awakeSince: awakeForMs === null ? null : now - awakeForMs }
}

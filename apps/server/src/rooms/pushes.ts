import type { ServerEvents } from '@tenk/protocol'

/** An event with what it carries. */
export type AnyPush = {
  [Event in keyof ServerEvents]: [event: Event, ...Parameters<ServerEvents[Event]>]
}[keyof ServerEvents]

type Push = (code: string, ...push: AnyPush) => void

/** The way from a room to its sockets. */
export interface Pushes {
  /** Pushes on every server. */
  everywhere: Push
  /** Pushes on this server alone: for what each server works out for itself. */
  here: Push
  /** Set where there are other servers. */
  sendToPeers?: Push
  /** Drops this server's sockets, which will then connect again. */
  dropSockets(code: string): void
}

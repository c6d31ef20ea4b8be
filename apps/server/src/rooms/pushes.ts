import type { ServerEvents } from '@tenk/protocol'

type Push = <Event extends keyof ServerEvents>(
  code: string,
  event: Event,
  ...push: Parameters<ServerEvents[Event]>
) => void

/** The way from a room to its sockets. */
export interface Pushes {
  /** Pushes on every server. */
  everywhere: Push
  /** Pushes on this server alone: for what each server works out for itself. */
  here: Push
  /** Drops this server's sockets, which will then connect again. */
  dropSockets(code: string): void
}

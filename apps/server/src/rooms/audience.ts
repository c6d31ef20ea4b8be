import type { ServerEvents } from '@tenk/protocol'

type Tell = <Event extends keyof ServerEvents>(
  code: string,
  event: Event,
  ...push: Parameters<ServerEvents[Event]>
) => void

/** The sockets of a room, as the room sees them. */
export interface Audience {
  /** Pushes on every server. */
  tell: Tell
  /** Pushes on this server alone: for what each server works out for itself. */
  tellHere: Tell
  /** Drops this server's sockets, which will then connect again. */
  dismiss(code: string): void
}

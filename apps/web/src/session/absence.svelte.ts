import { lastSeenAt, rememberSeen, type LastSeen } from '../device/last-seen.ts'
import type { Session } from './session.svelte.ts'
import { isOwnMove } from './stand-in-play.ts'

/** Notices that a player has come back to a slow game which went on without them. */
class Absence {
  /** What they had seen before they left. Null unless they are still to be shown the rest. */
  since = $state.raw<LastSeen | null>(null)

  private away = true
  private covered = false

  constructor(private readonly session: Session) {}

  /** Call after every push, and when the page is hidden or shown. */
  readonly update = (): void => {
    const { state, room, slow, own } = this.session
    const { game, chat, status } = state
    const seen = lastSeenAt(room.code)
    const wasAway = this.away
    this.away = document.hidden || this.covered || status !== 'online'
    if (this.away || own.length === 0 || !game) return

    if (wasAway && slow && game.step > seen.step) this.since ??= seen
    // Making a move says that the rest has been read.
    const { last } = game
    if (last && isOwnMove(last) && this.session.player(game, last.player)?.own) this.since = null
    if (this.since) return
    const now = { code: room.code, step: game.step, chat: chat.at(-1)?.id ?? seen.chat }
    if (now.step !== seen.step || now.chat !== seen.chat) rememberSeen(now)
  }

  /** Says whether another page is shown in the table's place. */
  cover(covered: boolean): void {
    this.covered = covered
    this.update()
  }

  readonly caughtUp = (): void => {
    this.since = null
    this.update()
  }
}

const absences = new WeakMap<Session, Absence>()

export function absenceFrom(session: Session): Absence {
  const absence = absences.get(session) ?? new Absence(session)
  absences.set(session, absence)
  return absence
}

import { isOwnTurn } from '@tenk/client'
import { playSound, vibrate } from '../device/sound.ts'
import { canRemember } from '../device/storage.ts'
import { reloadFor } from '../device/history.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { tell } from './narration.ts'
import type { Admitted, Session } from './session.svelte.ts'

const TURN_BUZZ_MS = [120, 60, 120]
/** The call of one's turn waits for the sound of the move before it. */
const TURN_CALL_SECONDS = { afterBust: 1.1, otherwise: 0.7 }

/** Brings the table up to `state`, and says once what has changed. */
export function followGame(session: Session, state: Admitted): void {
  const before = session.state
  session.state = state

  const { game } = state
  if (!game || (game.step === before.game?.step && session.playback.frame)) return
  session.playback.show(game, game !== before.game)
  announcer.announce(tell(session, game))
  // A shared phone is in the hands of whoever is to move.
  if (isOwnTurn(state) && session.talk.draft === '') session.speakingSeat = game.seats[game.turn]
  if (isOwnTurn(state) && !isOwnTurn(before)) {
    // It would give a bust away.
    session.playback.whenLanded(() => {
      playSound('turn', TURN_CALL_SECONDS[game.last?.bust ? 'afterBust' : 'otherwise'])
      vibrate(TURN_BUZZ_MS)
    })
  }
}

/** Takes up a new build between turns, when nothing on screen would be lost, and no seat. */
export function reloadWhenIdle(session: Session): void {
  const { state, playing, sheet, playback, reports, talk } = session
  if (session.belongs && !canRemember()) return
  const midTurn = playing && state.game?.dice.length !== 0
  const unfinished = talk.draft !== '' || state.pending.length > 0 || reports.all.length > 0
  if (!midTurn && !sheet && !playback.showsEndedTurn && !unfinished) reloadFor(state.hello.build)
}

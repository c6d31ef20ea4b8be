import { isOwnTurn } from '@tenk/client'
import { reloadFor } from '../device/update.ts'
import type { Talk } from './talk.svelte.ts'
import { playTune, vibrate } from '../device/sound.ts'
import { t } from '../i18n/index.ts'
import { newsOf, tell } from './narration.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import type { Admitted, Session } from './session.svelte.ts'

const TURN_BUZZ_MS = [120, 60, 120]
/** The call of one's turn waits for the sound of the move before it. */
const TURN_CALL_SECONDS = { afterBust: 1.8, otherwise: 0.5 }

/** Brings the table up to `state`, and says once what has changed. */
export function follow(session: Session, talk: Talk, state: Admitted): void {
  const before = session.state
  session.state = state
  if (state.room !== before.room) followRoom(session, before)
  talk.hear(session, before.chat)

  const { game } = state
  if (!game || (game.step === before.game?.step && session.playback.frame)) return
  session.playback.show(game, game !== before.game)
  announcer.announce(tell(session, game))
  const news = newsOf(session, game)
  if (news) talk.report(news)
  if (isOwnTurn(state) && !isOwnTurn(before)) {
    playTune('turn', TURN_CALL_SECONDS[game.last?.bust ? 'afterBust' : 'otherwise'])
    vibrate(TURN_BUZZ_MS)
  }
}

function followRoom(session: Session, { room: before }: Admitted): void {
  const { device } = session
  for (const { id, name, own } of session.players) {
    if (!own && !before.seats.some((seat) => seat.id === id))
      announcer.announce(t.room.satDown(name))
  }
  const wasSeated = before.seats.some((seat) => seat.device === device && !seat.left)
  if (wasSeated && session.own.length === 0) announcer.show(t.room.seatGone)
  if (wasSeated && session.isHost && before.host !== device) announcer.show(t.room.nowHost)
}

/** Takes up a new build between turns, when nothing on screen would be lost. */
export function reloadWhenIdle({ state, playing, sheet, playback }: Session): void {
  const midTurn = playing && state.game?.dice.length !== 0
  if (!midTurn && !sheet && !playback.showsEndedTurn) reloadFor(state.hello.build)
}

import { isOwnTurn } from '@tenk/client'
import { reloadFor } from '../app/update.ts'
import type { Talk } from '../chat/talk.svelte.ts'
import { playTune, vibrate } from '../device/sound.ts'
import { t } from '../i18n/index.ts'
import { newsOf, tell } from '../play/narration.ts'
import { momentOf } from '../play/scene.ts'
import { voice } from '../ui/voice.svelte.ts'
import type { Admitted, Table } from './table.svelte.ts'

const TURN_BUZZ_MS = [120, 60, 120]
/** The call of one's turn waits for the sound of the move before it. */
const TURN_CALL_SECONDS = { afterBust: 1.8, otherwise: 0.5 }

/** Brings the table up to `state`, and says once what has changed. */
export function follow(table: Table, talk: Talk, state: Admitted): void {
  const before = table.state
  table.state = state
  if (state.room !== before.room) followRoom(table, before)
  talk.hear(table, before.chat)

  const { game, room } = state
  if (!game || (game.step === before.game?.step && table.stage.scene)) return
  table.stage.show(room.rules, game, game !== before.game)
  voice.announce(tell(table, game))
  const news = newsOf(table, game)
  if (news) talk.report(news)
  if (isOwnTurn(state) && !isOwnTurn(before)) {
    const bust = momentOf(room.rules, game) === 'bust'
    playTune('turn', TURN_CALL_SECONDS[bust ? 'afterBust' : 'otherwise'])
    vibrate(TURN_BUZZ_MS)
  }
}

function followRoom(table: Table, { room: before }: Admitted): void {
  const { device } = table
  for (const { id, name, own } of table.players) {
    if (!own && !before.seats.some((seat) => seat.id === id)) voice.announce(t.room.satDown(name))
  }
  const wasSeated = before.seats.some((seat) => seat.device === device && !seat.left)
  if (wasSeated && table.own.length === 0) voice.show(t.room.seatGone)
  if (wasSeated && table.isHost && before.host !== device) voice.show(t.room.nowHost)
}

/** Takes up a new build between turns, when nothing on screen would be lost. */
export function reloadWhenIdle({ state, playing, sheet, stage }: Table): void {
  const midTurn = playing && state.game?.dice.length !== 0
  if (!midTurn && !sheet && !stage.lingering) reloadFor(state.hello.build)
}

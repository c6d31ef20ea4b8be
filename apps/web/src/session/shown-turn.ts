import type { GameView } from '@tenk/protocol'
import { withOnlyHold, type Scene } from '../board/props.ts'
import { labelOf } from '../ui/shown-name.ts'
import type { Frame } from './playback.svelte.ts'
import type { Player } from './players.ts'
import type { Session } from './session.svelte.ts'

/** The turn that is on the felt. Its `game` lags behind the frame's while a bust or a win is shown. */
export interface ShownTurn extends Scene {
  frame: Frame
  player: Player | undefined
  mine: boolean
}

/** The game as it stands, with nothing held. */
export function sceneOf(session: Session, game: GameView): Scene {
  return {
    rules: session.room.rules,
    preset: session.room.preset,
    game,
    hold: [],
    out: game.seats.flatMap((seat, index) => (session.seat(seat)?.left ? index : [])),
    last: game.last,
    nameOf: (player) => labelOf(session.player(game, player)),
    isYou: (player) => session.player(game, player)?.isYou === true,
    mine: session.player(game, game.turn)?.own,
  }
}

/** `picked` is this device's own hold, which it shows without waiting for the server. */
export function shownTurn(session: Session, frame: Frame, picked?: number[]): ShownTurn {
  const { playback, state } = session
  const { game } = frame
  const ended = playback.showsEndedTurn ? frame.ended : undefined
  const tumbling = playback.phase === 'tumble'
  const position = { ...game, ...ended?.turn, ...(tumbling && ended?.before) }
  const selected = state.game?.step === game.step && !tumbling ? state.selection : []
  const hold = (tumbling ? undefined : ended?.hold) ?? picked ?? selected

  const player = session.player(game, position.turn)
  const mine = player?.own === true && !ended && !game.over
  const scene: ShownTurn = { ...sceneOf(session, game), game: position, hold, frame, player, mine }
  if (tumbling && hold.length === 0) scene.phase = 'tumbling'
  else if (ended ?? game.over) scene.phase = 'ended'
  return withOnlyHold(scene)
}

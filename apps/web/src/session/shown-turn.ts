import type { GameView } from '@tenk/protocol'
import { choiceFor, type Choice, type RuleSet, type VisibleGame } from '@tenk/rules'
import type { Scene } from '../board/wording.ts'
import type { Frame } from './frame.ts'
import type { Player } from './players.ts'
import type { Session } from './session.svelte.ts'

/** The turn that is on the felt, and this device's part in it. */
export interface ShownTurn {
  frame: Frame
  rules: RuleSet
  position: VisibleGame
  player: Player | undefined
  /** The players who have left the game. */
  out: readonly number[]
  hold: number[]
  /** What the hold allows. Null while dice lie on the felt and none is held. */
  choice: Choice | null
  /** The turn's first throw has been made. */
  isThrown: boolean
  /** Every die is held or waiting. */
  isHot: boolean
  /** This device may move. */
  mine: boolean
  /** It may also be told what to do. While dice tumble, a good throw must look like a bust. */
  prompted: boolean
  scene: Scene
}

/** The game as it stands, with nothing held. */
export function sceneOf(session: Session, game: GameView): Scene {
  return {
    rules: session.room.rules,
    game,
    hold: [],
    out: game.seats.flatMap((seat, index) => (session.seat(seat)?.left ? index : [])),
    last: game.last,
    nameOf: (player) => session.player(game, player)?.name ?? '',
    mine: session.player(game, game.turn)?.own,
  }
}

/** `picked` is this device's own hold, which it shows without waiting for the server. */
export function shownTurn(session: Session, frame: Frame, picked?: number[]): ShownTurn {
  const { playback, state, room } = session
  const { game } = frame
  const ended = playback.showsEndedTurn ? frame.ended : undefined
  const tumbling = playback.phase === 'tumble'
  const position = { ...game, ...ended?.turn, ...(tumbling && ended?.before) }
  const hold = ended?.hold ?? picked ?? (state.game?.step === game.step ? state.selection : [])
  const choice = choiceFor(room.rules, position, hold)
  const player = session.player(game, position.turn)
  const mine = player?.own === true && !ended && !game.over
  const scene = { ...sceneOf(session, game), game: position, hold }
  if (tumbling && hold.length === 0) scene.phase = 'tumbling'
  else if (ended ?? game.over) scene.phase = 'ended'
  return {
    frame,
    rules: room.rules,
    position,
    player,
    out: scene.out,
    hold,
    choice,
    isThrown: position.dice.length > 0,
    isHot: !ended && hold.length > 0 && choice?.diceLeft === 0,
    mine,
    prompted: mine && scene.phase !== 'tumbling',
    scene,
  }
}

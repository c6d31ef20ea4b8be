import type { GameView } from '@tenk/protocol'
import type { Turn } from '@tenk/rules'
import { bustTurn } from '../board/props.ts'
import { playClatter, playTune } from '../device/sound.ts'
import { TUMBLE_MS, wantsStillness } from '../ui/motion.ts'
import { trueWinner } from './players.ts'

/** What a move did that deserves a sound and a moment's notice. */
type Moment = 'bust' | 'win' | 'finalRound' | 'onBoard' | 'bank'

/** One step of a game, as it is shown. */
export interface Frame {
  game: GameView
  moment: Moment | null
  /** Stays the same while the same dice lie on the felt, whoever joins or quits meanwhile. */
  throwId: number
  /** The turn that ended in a bust or a win. The game has cleared it, but the felt shows it. */
  ended?: {
    turn: Turn
    hold: number[]
    /** The scores and busts before a bust, which are shown until its dice have landed. */
    before?: Pick<GameView, 'scores' | 'busts'>
  }
}

function momentOf(game: GameView): Moment | null {
  const { last } = game
  if (last?.bust) return 'bust'
  if (trueWinner(game) !== null) return 'win'
  if (last?.type !== 'bank' || last.points <= 0) return null
  return last.finalRound ? 'finalRound' : last.onBoard ? 'onBoard' : 'bank'
}

function endedTurn(game: GameView, before: GameView | undefined): Frame['ended'] {
  const { last, scores } = game
  const follows = before?.step === game.step - 1
  if (last?.bust) {
    const earlier = follows ? { scores: before.scores, busts: before.busts } : undefined
    return { turn: bustTurn(last, scores), hold: [], before: earlier }
  }
  if (!last || game.winner === null) return undefined
  if (last.type === 'bank' && follows) {
    return { turn: { ...before, scores }, hold: last.hold }
  }
  return { turn: { ...game, turn: game.winner }, hold: [] }
}

/** A link that was down may have missed moves, so the dice are compared too. */
function hasSameThrow(game: GameView, before: GameView): boolean {
  const throwOf = ({ id, turn, scores, hand, dice, waiting }: GameView) =>
    JSON.stringify([id, turn, scores[turn], hand, dice, waiting])
  const changesPlayers = game.last?.type === 'join' || game.last?.type === 'quit'
  return changesPlayers && !game.last?.turnEnded && throwOf(game) === throwOf(before)
}

/** `before` is the frame that this device showed last, if it showed one. */
function frameOf(game: GameView, before: Frame | null): Frame {
  return {
    game,
    moment: momentOf(game),
    throwId: before && hasSameThrow(game, before.game) ? before.throwId : game.step,
    ended: endedTurn(game, before?.game),
  }
}

const MOMENT_MS = 1400
/** For a bust that comes with a sentence to read. */
const LONG_MOMENT_MS = 2600

/**
 * Gives each move its time on screen. A bust or a win is never cut short: what comes meanwhile is
 * shown afterwards, and only the newest of it, so the felt is never more than one moment behind.
 */
export class Playback {
  frame = $state.raw<Frame | null>(null)
  phase = $state<'tumble' | 'moment' | 'rest'>('rest')

  private next: GameView | null = null
  private timer: ReturnType<typeof setTimeout> | undefined

  /** The felt still belongs to a turn that has ended. */
  get showsEndedTurn(): boolean {
    return this.phase !== 'rest' && this.frame?.ended !== undefined
  }

  get finished(): boolean {
    return this.frame?.game.over === true && !this.showsEndedTurn
  }

  /** `live` is false for a game that was already so when the page opened. */
  show(game: GameView, live: boolean): void {
    if (this.showsEndedTurn && game.id === this.frame?.game.id) {
      this.next = game
      return
    }
    this.clear()
    const frame = frameOf(game, this.frame)
    this.frame = frame
    if (!live) return
    const thrown = game.last?.thrown.length ?? 0
    if (thrown > 0) playClatter(thrown)
    if (thrown === 0 || wantsStillness()) return this.land(frame)
    this.phase = 'tumble'
    this.timer = setTimeout(() => this.land(frame), TUMBLE_MS)
  }

  clear(): void {
    clearTimeout(this.timer)
    this.next = null
    this.phase = 'rest'
  }

  private land({ moment, game }: Frame): void {
    this.phase = moment ? 'moment' : 'rest'
    if (!moment) return
    playTune(moment)
    const lasts = game.last?.penalty || game.last?.overshot ? LONG_MOMENT_MS : MOMENT_MS
    if (moment === 'bust' && trueWinner(game) !== null) playTune('win', lasts / 1000)
    this.timer = setTimeout(() => {
      this.phase = 'rest'
      if (this.next) this.show(this.next, true)
    }, lasts)
  }
}

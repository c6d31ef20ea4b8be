import type { GameView } from '@tenk/protocol'
import type { Turn } from '@tenk/rules'
import { bustTurn } from '../board/props.ts'
import { playSound } from '../device/sound.ts'
import { THROW_MS, wantsStillness, type Tempo } from '../ui/motion.ts'
import { trueWinner } from './players.ts'

/** What a move did that deserves a sound and a moment's notice. */
type Moment = 'bust' | 'win' | 'finalRound' | 'onBoard' | 'bank'

/** One step of a game, as it is shown. */
export interface Frame {
  game: GameView
  moment: Moment | null
  /** Stays the same while the same dice lie on the felt, whoever joins or quits meanwhile. */
  throwId: number
  tempo: Tempo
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

/** A hand that makes the last die land late. With few dice, less is enough. */
const HIGH_STAKE = { points: 1000, fewDice: 2, withFewDice: 500 }

/** It rests on what was known before the throw, so it gives nothing away. */
function tempoOf({ last, hand }: GameView): Tempo {
  if (last?.by !== 'person') return 'brisk'
  const stake = last.bust ? -last.points : hand
  const isRisky = last.thrown.length <= HIGH_STAKE.fewDice
  return stake >= (isRisky ? HIGH_STAKE.withFewDice : HIGH_STAKE.points) ? 'late' : 'full'
}

/** `before` is the frame that this device showed last, if it showed one. */
function frameOf(game: GameView, before: Frame | null): Frame {
  const ended = endedTurn(game, before?.game)
  // The dice that a winner banked stay where they lie.
  const stays = before && (hasSameThrow(game, before.game) || ended?.hold.length)
  return {
    game,
    moment: momentOf(game),
    throwId: stays ? before.throwId : game.step,
    tempo: tempoOf(game),
    ended,
  }
}

/** `long` is for a bust that comes with a sentence to read, and `brisk` for a bot's move. */
const MOMENT_MS = { brisk: 900, usual: 1400, long: 2600 }
/** The tap that lands the dice, or its double, must not also sweep away what they show. */
const GLIMPSE_MS = 300
/** A bot's moves come this close together only when its turn has been skipped. */
const BURST_MS = 200
/** A page that has not been drawn for this long is hidden, and must still call its player. */
const UNDRAWN_MS = 50

function lengthOf({ moment, game, tempo }: Frame): number {
  if (game.last?.penalty || game.last?.overshot) return MOMENT_MS.long
  return tempo === 'brisk' && moment !== 'win' ? MOMENT_MS.brisk : MOMENT_MS.usual
}

/**
 * Gives each move its time on screen. Only the reader can cut a bust or a win short: what comes
 * meanwhile is shown afterwards, and only the newest of it, so the felt is never more than one
 * moment behind.
 */
export class Playback {
  frame = $state.raw<Frame | null>(null)
  phase = $state<'tumble' | 'moment' | 'rest'>('rest')

  private next: GameView | null = null
  private timer: ReturnType<typeof setTimeout> | undefined
  private shownAt = -Infinity
  private landedAt = -Infinity
  /** The player whose turn is being skipped. */
  private hurried: number | undefined
  private onLanded: (() => void) | undefined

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
    const isSkipped = this.isSkipped(game)
    if (game.turn !== this.hurried || game.last?.turnEnded) this.hurried = undefined
    this.clear()
    const frame = frameOf(game, this.frame)
    this.frame = frame
    this.shownAt = performance.now()
    if (!live) return
    if (!game.last?.thrown.length || isSkipped) return this.land(frame)
    if (wantsStillness()) {
      playSound('dice')
      return this.land(frame)
    }
    this.phase = 'tumble'
    this.timer = setTimeout(() => this.landWhenDrawn(frame), THROW_MS[frame.tempo])
  }

  /** Lands the dice now, or else ends the moment that they brought. */
  skip(): void {
    if (this.phase === 'tumble' && this.frame) this.land(this.frame)
    else if (this.showsEndedTurn && performance.now() - this.landedAt >= GLIMPSE_MS) this.rest()
  }

  /** Shows the rest of a bot's turn without its throws. */
  hurry(): void {
    if (!this.showsEndedTurn) this.hurried = this.frame?.game.turn
    if (this.phase === 'tumble') this.skip()
  }

  /** Runs `tell` once it can no longer give the dice away. A newer move drops it. */
  whenLanded(tell: () => void): void {
    if (this.phase === 'tumble') this.onLanded = tell
    else tell()
  }

  clear(): void {
    clearTimeout(this.timer)
    this.next = null
    this.onLanded = undefined
    this.phase = 'rest'
  }

  /** Another device may have skipped the turn, which shows only in how its moves come. */
  private isSkipped({ last, step }: GameView): boolean {
    const before = this.frame?.game
    if (!last || last.by === 'person' || !before) return false
    const isBurst = step > before.step + 1 || performance.now() - this.shownAt < BURST_MS
    return isBurst || last.player === this.hurried
  }

  /** Lands as the screen is next drawn, so that the work and its drawing hold up one frame, not two. */
  private landWhenDrawn(frame: Frame): void {
    const land = () => this.frame === frame && this.phase === 'tumble' && this.land(frame)
    this.timer = setTimeout(land, UNDRAWN_MS)
    requestAnimationFrame(land)
  }

  private land(frame: Frame): void {
    const { moment, game } = frame
    clearTimeout(this.timer)
    this.landedAt = performance.now()
    this.phase = moment ? 'moment' : 'rest'
    this.onLanded?.()
    this.onLanded = undefined
    if (!moment) return
    playSound(moment)
    const lasts = lengthOf(frame)
    if (moment === 'bust' && trueWinner(game) !== null) playSound('win', lasts / 1000)
    this.timer = setTimeout(() => this.rest(), lasts)
  }

  private rest(): void {
    const { next } = this
    this.clear()
    if (next) this.show(next, true)
  }
}

import type { GameView } from '@tenk/protocol'
import { playClatter, playTune } from '../device/sound.ts'
import { TUMBLE_MS, wantsStillness } from '../ui/motion.ts'
import { frameOf, type Frame } from './frame.ts'
import { trueWinner } from './players.ts'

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

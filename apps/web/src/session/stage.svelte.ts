import type { GameView } from '@tenk/protocol'
import type { RuleSet } from '@tenk/rules'
import { playClatter, playTune } from '../device/sound.ts'
import { TUMBLE_MS, wantsStillness } from '../ui/motion.ts'
import { sceneOf, type Scene } from '../board/scene.ts'

const MOMENT_MS = 1400

/**
 * Gives each move its time on screen. A bust or a win is never cut short: what comes meanwhile is
 * shown afterwards, and only the newest of it, so the felt is never more than one moment behind.
 */
export class Stage {
  scene = $state.raw<Scene | null>(null)
  beat = $state<'tumble' | 'moment' | 'rest'>('rest')

  private next: (() => void) | null = null
  private timer: ReturnType<typeof setTimeout> | undefined

  /** The felt still belongs to a turn that has ended. */
  get lingering(): boolean {
    return this.beat !== 'rest' && (this.scene?.moment === 'bust' || this.scene?.moment === 'win')
  }

  get finished(): boolean {
    return this.scene?.game.over === true && !this.lingering
  }

  /** `live` is false for a game that was already so when the page opened. */
  show(rules: RuleSet, game: GameView, live: boolean): void {
    if (this.lingering && game.id === this.scene?.game.id) {
      this.next = () => this.show(rules, game, live)
      return
    }
    this.clear()
    const scene = sceneOf(rules, game, this.scene?.game)
    this.scene = scene
    if (!live) return
    if (scene.thrown.length > 0) playClatter(scene.thrown.length)
    if (scene.thrown.length === 0 || wantsStillness()) return this.land(scene)
    this.beat = 'tumble'
    this.timer = setTimeout(() => this.land(scene), TUMBLE_MS)
  }

  clear(): void {
    clearTimeout(this.timer)
    this.next = null
    this.beat = 'rest'
  }

  private land({ moment, game }: Scene): void {
    this.beat = 'rest'
    // Hot dice had their moment as they were picked.
    if (!moment || moment === 'hotDice') return
    this.beat = 'moment'
    playTune(moment)
    if (moment === 'bust' && game.over) playTune('win', MOMENT_MS / 1000)
    this.timer = setTimeout(() => {
      this.beat = 'rest'
      this.next?.()
    }, MOMENT_MS)
  }
}

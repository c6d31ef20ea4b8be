import { newGame, play, type Game, type Outcome } from '@tenk/rules'
import { Controls, type BoardMove } from '../../board/controls.svelte.ts'
import { bustTurn, type BoardProps } from '../../board/props.ts'
import { nameBust } from '../../board/wording.ts'
import { playSound } from '../../device/sound.ts'
import { t } from '../../i18n/index.ts'
import type { TableRules } from '../../rules/table-rules.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { TUMBLE_MS } from '../../ui/motion.ts'
import { boardOf, sceneOf } from '../position-props.ts'

export interface Guidance {
  title: string
  text: string
}

/** A game for one that counts for nothing, played through the real rules with a word on each throw. */
export abstract class SoloGame {
  game = $state.raw<Game>(newGame(1))
  outcomes = $state.raw<Outcome[]>([])
  /** No move is taken meanwhile, so a double tap cannot skip what is said of a throw. */
  tumbling = $state(false)
  readonly controls: Controls

  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(readonly table: TableRules) {
    const { rules, preset } = table
    this.controls = new Controls({
      throwId: () => this.outcomes.length,
      scene: (picked) => ({ ...sceneOf(rules, this.game, picked, this.live), preset }),
      onmove: (move) => this.make(move),
    })
  }

  /** What there is to say now. */
  abstract get guidance(): Guidance

  get last(): Outcome | undefined {
    return this.outcomes.at(-1)
  }

  get live(): boolean {
    return !this.tumbling
  }

  get board(): BoardProps {
    const { game, last, controls, tumbling } = this
    const shown = last?.bust ? bustTurn(last, game.scores) : game
    const isHot = controls.turn.hold.length > 0 && controls.choice?.diceLeft === 0
    const isBust = last?.bust === true && !tumbling
    const opened = last?.onBoard && this.table.rules.opening > 0 && t.moment.onBoard
    const moment = isHot ? t.moment.hotDice : isBust ? nameBust(this.table.preset) : opened
    const scene = { ...controls.turn, game: shown }
    const plain = boardOf(scene, moment || t.table.yourTurn, controls.draft.deciding)
    return {
      ...plain,
      heading: { ...plain.heading, loud: Boolean(moment) },
      // The guidance says what the board's own note would.
      note: undefined,
      throwId: game.throws,
      motion: tumbling ? 'tumbling' : undefined,
      // The tap that lands the dice must not also make the next move.
      onskip: () => tumbling && this.landAfter(0),
      mood: isHot ? 'hot' : isBust ? 'bust' : undefined,
      live: this.live,
    }
  }

  stop(): void {
    clearTimeout(this.timer)
  }

  protected abstract throwDice(count: number): number[]

  protected make(move: BoardMove): void {
    if (!this.advance(move)) return
    this.tumbling = true
    if (move.type === 'roll') this.landAfter(TUMBLE_MS)
    else this.land()
  }

  /** False for a move that the rules refuse. */
  protected advance(move: BoardMove): boolean {
    const played = play(this.table.rules, this.game, move, (_, count) => this.throwDice(count))
    if (!played.ok) return false
    // Whoever reaches the target simply starts again.
    this.game = played.game.over ? { ...newGame(1), throws: played.game.throws } : played.game
    this.outcomes = [...this.outcomes, played.outcome]
    return true
  }

  private landAfter(ms: number): void {
    this.stop()
    this.timer = setTimeout(() => this.land(), ms)
  }

  private land(): void {
    if (!this.tumbling || !this.last) return
    const { type, thrown, bust, onBoard } = this.last
    this.stop()
    this.tumbling = false
    if (bust || type === 'bank') playSound(bust ? 'bust' : onBoard ? 'onBoard' : 'bank')
    const dice = type === 'roll' ? `${t.table.dice}: ${thrown.join(', ')}. ` : ''
    announcer.announce(`${dice}${this.guidance.title} ${this.guidance.text}`)
  }
}

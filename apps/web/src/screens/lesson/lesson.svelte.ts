import { choiceFor, newGame, play, PRESETS, type Game, type Outcome } from '@tenk/rules'
import * as z from 'zod/mini'
import { Controls, type BoardMove } from '../../board/controls.svelte.ts'
import { allThatScore } from '../../board/picking.ts'
import { playTune } from '../../device/sound.ts'
import { t } from '../../i18n/index.ts'
import { sceneOf } from '../../teaching/position-props.ts'
import { boardMoveSchema, keepVisit, recallVisit } from '../../teaching/visit.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { TUMBLE_MS } from '../../ui/motion.ts'
import { lessonWords } from './words/index.ts'

/** The rules that a newcomer's first table has. */
export const RULES = PRESETS.classic

interface LessonStep {
  name: 'first' | 'hold' | 'bust' | 'triple' | 'hotDice' | 'bank' | 'onBoard' | 'choose'
  /** The move that it teaches, with all the dice that score held. Any move will do, if absent. */
  move?: 'roll' | 'bank'
  /** What a roll brings. One of fewer dice takes the first faces. */
  throws: number[]
}

export const STEPS: LessonStep[] = [
  { name: 'first', move: 'roll', throws: [3, 1, 4, 5, 3] },
  { name: 'hold', move: 'roll', throws: [2, 6, 4] },
  { name: 'bust', move: 'roll', throws: [4, 2, 4, 4, 6] },
  { name: 'triple', move: 'roll', throws: [1, 5] },
  { name: 'hotDice', move: 'roll', throws: [3, 3, 2, 3, 4] },
  { name: 'bank', move: 'bank', throws: [] },
  { name: 'onBoard', move: 'roll', throws: [4, 1, 2, 1, 6] },
  { name: 'choose', throws: [1, 3, 4, 6] },
]

/** For whoever rolls a second time in the last step. Luck runs out. */
const LAST_THROW = [2, 3, 4, 6, 6]

/** A game for one with set throws, played through the real rules. */
export class Lesson {
  game = $state.raw<Game>(newGame(1))
  last = $state.raw<Outcome>()
  moves = $state.raw<BoardMove[]>([])
  /** No move is taken meanwhile, so a double tap cannot skip a step. */
  tumbling = $state(false)

  /** An index into the steps. The last lasts until its turn ends. */
  readonly place = $derived(Math.min(this.moves.length, STEPS.length - 1))
  readonly isOver = $derived(
    this.moves.length >= STEPS.length && this.last?.turnEnded === true && !this.tumbling,
  )
  readonly live = $derived(!this.tumbling && !this.isOver)
  readonly controls = new Controls({
    throwId: () => this.moves.length,
    scene: (picked) => sceneOf(RULES, this.game, picked, this.live),
    onmove: (move) => this.make(move),
  })

  private timer: ReturnType<typeof setTimeout> | undefined

  /** After a reload, it goes on where it was. */
  constructor() {
    const visit = recallVisit(z.object({ moves: z.array(boardMoveSchema) }))
    for (const move of visit?.moves ?? []) this.advance(move)
  }

  /** What the lesson has to say now. */
  get words(): { title: string; text: string } {
    if (this.isOver) return this.last?.bust ? lessonWords.end.bust : lessonWords.end.banked
    return lessonWords.steps[STEPS[this.moves.length]?.name ?? 'again']
  }

  stop(): void {
    clearTimeout(this.timer)
  }

  private make(move: BoardMove): void {
    const { game, controls } = this
    const step = STEPS[this.moves.length]
    const keepsAll = choiceFor(RULES, game, move.hold)?.points === allThatScore(RULES, game)?.points
    if (step?.move && !(keepsAll && step.move === move.type)) {
      controls.reconsider()
      return controls.refuse(keepsAll ? lessonWords.bankNow : lessonWords.holdAll)
    }

    const outcome = this.advance(move)
    if (!outcome) return
    keepVisit({ moves: this.moves })
    this.tumbling = move.type === 'roll'
    if (this.tumbling) this.timer = setTimeout(() => this.land(outcome), TUMBLE_MS)
    else this.land(outcome)
  }

  /** Null for a move that the rules refuse. */
  private advance(move: BoardMove): Outcome | null {
    const faces = STEPS[this.moves.length]?.throws ?? LAST_THROW
    const played = play(RULES, this.game, move, (_, count) => faces.slice(0, count))
    if (!played.ok) return null
    this.game = played.game
    this.moves = [...this.moves, move]
    return (this.last = played.outcome)
  }

  private land({ type, thrown, bust, onBoard }: Outcome): void {
    this.tumbling = false
    if (bust || type === 'bank') playTune(bust ? 'bust' : onBoard ? 'onBoard' : 'bank')
    const dice = type === 'roll' ? `${t.table.dice}: ${thrown.join(', ')}. ` : ''
    announcer.announce(`${dice}${this.words.title} ${this.words.text}`)
  }
}

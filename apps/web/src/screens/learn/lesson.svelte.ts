import { choiceFor, newGame, play, type Game, type Outcome } from '@tenk/rules'
import { allThatScore } from '../../board/picking.ts'
import { playTune } from '../../device/sound.ts'
import { isListOf } from '../../device/storage.ts'
import { lessonWords } from './words/index.ts'
import { t } from '../../i18n/index.ts'
import { isPracticeMove, Practice, type PracticeMove } from '../../teaching/practice.svelte.ts'
import { keepVisit, recallVisit } from '../../teaching/visit.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { TUMBLE_MS } from '../../ui/motion.ts'
import { LAST_THROW, RULES, STEPS } from './steps.ts'

/** A game for one with set throws, played through the real rules. */
export class Lesson {
  game = $state.raw<Game>(newGame(1))
  last = $state.raw<Outcome>()
  moves = $state.raw<PracticeMove[]>([])
  /** No move is taken meanwhile, so a double tap cannot skip a step. */
  tumbling = $state(false)

  /** An index into the steps. The last lasts until its turn ends. */
  readonly place = $derived(Math.min(this.moves.length, STEPS.length - 1))
  readonly isOver = $derived(
    this.moves.length >= STEPS.length && this.last?.turnEnded === true && !this.tumbling,
  )
  readonly live = $derived(!this.tumbling && !this.isOver)
  readonly practice = new Practice(
    () => ({ rules: RULES, game: this.game, live: this.live }),
    (move) => this.make(move),
  )

  private timer: ReturnType<typeof setTimeout> | undefined

  /** After a reload, it goes on where it was. */
  constructor() {
    const { moves } = recallVisit()
    if (isListOf(isPracticeMove)(moves)) for (const move of moves) this.advance(move)
  }

  /** What the lesson has to say now. */
  get words(): { title: string; text: string } {
    if (this.isOver) return this.last?.bust ? lessonWords.end.bust : lessonWords.end.banked
    return lessonWords.steps[STEPS[this.moves.length]?.name ?? 'again']
  }

  stop(): void {
    clearTimeout(this.timer)
  }

  private make(move: PracticeMove): void {
    const { game, practice } = this
    const step = STEPS[this.moves.length]
    const keepsAll = choiceFor(RULES, game, move.hold)?.points === allThatScore(RULES, game)?.points
    if (step?.move && !keepsAll) return practice.refuse(lessonWords.holdAll)
    if (step?.move && step.move !== move.type) return practice.refuse(lessonWords.bankNow)

    const outcome = this.advance(move)
    if (!outcome) return
    keepVisit({ moves: this.moves })
    this.tumbling = move.type === 'roll'
    if (this.tumbling) this.timer = setTimeout(() => this.land(outcome), TUMBLE_MS)
    else this.land(outcome)
  }

  /** Null for a move that the rules refuse. */
  private advance(move: PracticeMove): Outcome | null {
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

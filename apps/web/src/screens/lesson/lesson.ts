import { choiceFor } from '@tenk/rules'
import * as z from 'zod/mini'
import type { BoardMove } from '../../board/controls.svelte.ts'
import { allThatScore } from '../../board/picking.ts'
import { nameBust } from '../../board/wording.ts'
import type { TableRules } from '../../rules/table-rules.ts'
import { SoloGame, type Guidance } from '../../teaching/practice/solo-game.svelte.ts'
import { boardMoveSchema, keepVisit, recallVisit } from '../../teaching/visit.ts'
import { stepAfter, type Step } from './steps.ts'
import { lessonWords } from './words/index.ts'

/** A few turns with set throws. After a reload, it goes on where it was. */
export class Lesson extends SoloGame {
  constructor(table: TableRules) {
    super(table)
    const visit = recallVisit(z.object({ moves: z.array(boardMoveSchema) }))
    for (const move of visit?.moves ?? []) if (this.step) this.advance(move)
  }

  get step(): Step | null {
    return stepAfter(this.table.rules, this.game, this.outcomes)
  }

  get isOver(): boolean {
    return !this.step && !this.tumbling
  }

  override get live(): boolean {
    return super.live && this.step !== null
  }

  get guidance(): Guidance {
    const { step, game, table } = this
    const { rules, preset } = table
    const words = step
      ? lessonWords.steps[step.name]
      : lessonWords.end[this.last?.bust ? 'bust' : 'banked']
    return words({
      target: rules.target,
      dice: rules.dice,
      hand: allThatScore(rules, game)?.hand ?? 0,
      score: game.scores[0] ?? 0,
      bust: nameBust(preset),
    })
  }

  protected throwDice(count: number): number[] {
    return this.step?.throws.slice(0, count) ?? []
  }

  protected override make(move: BoardMove): void {
    const { game, controls, step } = this
    const { rules } = this.table
    const keepsAll = choiceFor(rules, game, move.hold)?.points === allThatScore(rules, game)?.points
    if (step?.move && !(keepsAll && step.move === move.type)) {
      controls.reconsider()
      return controls.refuse(keepsAll ? lessonWords.now[step.move] : lessonWords.keepAll)
    }
    super.make(move)
    keepVisit({ moves: this.outcomes.map(({ type, hold }) => ({ type, hold })) })
  }
}

import * as z from 'zod/mini'
import { readRules, writeRules, type TableRules } from '../../rules/table-rules.ts'
import { summaryOf, titleOf } from '../../rules/wording.ts'
import { lastChosenRules } from '../../teaching/chosen-rules.ts'
import { keepVisit, recallVisit } from '../../teaching/visit.ts'

/** The rules that were chosen last, until others are chosen on this page. */
export class StudiedRules {
  current = $state.raw(readRules(recallVisit(z.unknown())) ?? lastChosenRules())

  get title(): string {
    const { name, rules, preset } = this.current
    return `${name ?? titleOf(rules, preset)} · ${summaryOf(rules)}`
  }

  readonly use = (chosen: TableRules): void => {
    this.current = chosen
    keepVisit({ ...writeRules(chosen), name: chosen.name })
  }
}

import * as z from 'zod/mini'
import { nextRules } from '../../rules/house-rules.ts'
import { readRules, writeRules, type TableRules } from '../../rules/table-rules.ts'
import { summaryOf, titleOf } from '../../rules/wording.ts'
import { keepVisit, recallVisit } from '../../teaching/visit.ts'

/** The rules that were last chosen for a table, until others are chosen on this page. */
export class StudiedRules {
  current = $state.raw(readRules(recallVisit(z.unknown())) ?? nextRules())

  get title(): string {
    const { name, rules, preset } = this.current
    return `${name ?? titleOf(rules, preset)} · ${summaryOf(rules)}`
  }

  readonly use = (chosen: TableRules): void => {
    this.current = chosen
    keepVisit({ ...writeRules(chosen), name: chosen.name })
  }
}

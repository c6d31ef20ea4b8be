import { rulesChoiceOf } from '@tenk/rules'
import { rememberRules } from '../device/memory.ts'
import { keepHouseRules, type TableRules } from './house-rules.ts'
import type { Session } from './session.svelte.ts'

/**
 * Sets the table's rules, and keeps them for this device's next table. House rules that give way
 * stay among the choices, but for those that `chosen` is an edit of.
 */
export async function chooseRules(session: Session, chosen: TableRules, edited?: TableRules) {
  const { preset, rules } = chosen
  const before = session.room
  const saved = await session.send({ type: 'setRules', rules: rulesChoiceOf(rules, preset) })
  if (saved) {
    keepHouseRules(before)
    keepHouseRules(chosen, edited)
    rememberRules(preset, rules)
  }
  return saved
}

import type { PresetName, RuleSet } from '@tenk/rules'
import { rememberRules } from '../device/memory.ts'
import type { Table } from '../room/table.svelte.ts'

/** Sets the room's rules, and keeps them for this device's next table. */
export async function chooseRules(table: Table, preset: PresetName, rules: RuleSet) {
  const saved = await table.send({ type: 'setRules', rules: { preset, ...rules } })
  if (saved) rememberRules(preset, rules)
  return saved
}

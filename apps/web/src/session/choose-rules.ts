import type { PresetName, RuleSet } from '@tenk/rules'
import { rememberRules } from '../device/memory.ts'
import type { Session } from './session.svelte.ts'

/** Sets the room's rules, and keeps them for this device's next table. */
export async function chooseRules(session: Session, preset: PresetName, rules: RuleSet) {
  const saved = await session.send({ type: 'setRules', rules: { preset, ...rules } })
  if (saved) rememberRules(preset, rules)
  return saved
}

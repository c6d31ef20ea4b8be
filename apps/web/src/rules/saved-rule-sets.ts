// Keeps this browser's named rule sets and the player's saved ones in step. A set never changes: to
// edit one is to forget it and add another, so two devices cannot overwrite each other's.
import { isWorthResending, MAX_SAVED_RULE_SETS, type WrittenRules } from '@tenk/protocol'
import * as z from 'zod/mini'
import { api } from '../device/api.ts'
import { load, save } from '../device/storage.ts'
import {
  forgottenRuleSets,
  keptHouseRules,
  keyOf,
  noteForgotten,
  takeHouseRules,
} from './house-rules.ts'
import { readRules } from './table-rules.ts'

const keys = z.array(z.string())
/** `saved` were on the server when it last answered. `apart` are a former player's. */
const ledger = z.object({ player: z.optional(z.string()), saved: keys, apart: keys })

const stored = () => load('savedRules', ledger) ?? { saved: [], apart: [] }
const written = (key: string) => JSON.parse(key) as WrittenRules
const named = () => keptHouseRules().flatMap((set) => (set.name ? keyOf(set) : []))

function changes() {
  const { saved, apart } = stored()
  const add = named().filter((key) => !saved.includes(key) && !apart.includes(key))
  return { add: add.slice(0, MAX_SAVED_RULE_SETS), remove: forgottenRuleSets() }
}

export const hasRuleSetsToSave = () => changes().add.length > 0

/** False if it is worth trying again. */
export async function saveRuleSets(): Promise<boolean> {
  const before = stored()
  // Nothing is sent before it is known for whom, or a lost answer could give it to two players.
  const { add, remove } = before.player ? changes() : { add: [], remove: [] }
  // The answer may be lost. A set that is made again meanwhile must not look as if another device had removed it.
  if (before.saved.some((key) => remove.includes(key))) {
    before.saved = before.saved.filter((key) => !remove.includes(key))
    save('savedRules', before)
  }
  const had = named()
    .filter((key) => before.saved.includes(key))
    .slice(0, MAX_SAVED_RULE_SETS)
  const body = {
    player: before.player,
    add: add.map(written),
    remove: remove.map(written),
    had: had.map(written),
  }
  const answer = await api('PATCH /api/me/rule-sets', { body })
  if (!answer.ok) return !isWorthResending(answer.code)
  // Another tab was quicker, or the browser has started afresh.
  if (JSON.stringify(stored()) !== JSON.stringify(before)) return false

  const { player, was } = answer.value
  const theirs = answer.value.sets.flatMap((set) => readRules(set) ?? [])
  const saved = theirs.map(keyOf)
  const forgotten = was === 'same' ? forgottenRuleSets().filter((it) => !remove.includes(it)) : []
  const gone = was === 'other' ? [] : before.saved.filter((key) => !saved.includes(key))
  const own = keptHouseRules()
  const staying = own.filter((set) => !gone.includes(keyOf(set)))
  const known = [...own.map(keyOf), ...forgotten]
  const added = theirs.filter((set) => !known.includes(keyOf(set)))
  const isChanged = added.length > 0 || staying.length < own.length
  if (isChanged && !takeHouseRules([...added, ...staying])) return true
  noteForgotten(forgotten)
  const apart = named().filter((key) => was !== 'same' || before.apart.includes(key))
  save('savedRules', { player, saved, apart: apart.filter((key) => !saved.includes(key)) })
  return before.player !== undefined || saveRuleSets()
}

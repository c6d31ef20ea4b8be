import { MAX_SAVED_RULE_SETS } from '@tenk/protocol'
import { PRESETS } from '@tenk/rules'
import { createSubscriber } from 'svelte/reactivity'
import * as z from 'zod/mini'
import { lastRules } from '../device/memory.ts'
import { load, loadAsItIs, save } from '../device/storage.ts'
import { readRules, sameRules, writeRules, type TableRules } from './table-rules.ts'
import { changesInEffect, titleOf } from './wording.ts'

let changed: (() => void) | undefined
let onKept: (() => void) | undefined

/** Hears of each change that someone makes to the list in this tab. */
export const onHouseRulesKept = (listener: () => void) => (onKept = listener)

/** Keeps what a page shows of these rules current, whichever tab changes them. */
const watch = createSubscriber((update) => {
  changed = update
  addEventListener('storage', update)
  return () => removeEventListener('storage', update)
})

const differs = ({ rules, preset }: TableRules) => changesInEffect(rules, preset).length > 0
const isHouse = (set: TableRules) => Boolean(set.name) || differs(set)

/** Two sets with the same values are still two if their names differ. */
export const isSame = (a: TableRules, b: TableRules) => sameRules(a, b) && a.name === b.name

/** Newest first. Until there is a list, the rules of this device's last table may be some. */
function stored(): unknown[] {
  watch()
  return [loadAsItIs('houseRules') ?? lastRules() ?? []].flat()
}

export const keptHouseRules = () =>
  stored()
    .flatMap((each) => readRules(each) ?? [])
    .filter(isHouse)

/** These stay as they are, since another version of the game may read them. */
export const unreadableHouseRules = () => stored().filter((each) => !readRules(each))

/** A named set as the server has it. */
export const keyOf = (set: TableRules) => JSON.stringify({ ...writeRules(set), name: set.name })

/** The named sets that were removed here, and that the server may still have. */
export const forgottenRuleSets = () => load('forgottenRules', z.array(z.string())) ?? []

export function noteForgotten(keys: string[]): void {
  if (keys.length > 0 || forgottenRuleSets().length > 0)
    save('forgottenRules', keys.slice(-MAX_SAVED_RULE_SETS))
}

/** Makes these the list, and tells no other device. */
export function takeHouseRules(sets: TableRules[], unreadable = unreadableHouseRules()): boolean {
  const written = sets.map((each) => ({ ...writeRules(each), name: each.name }))
  const saved = save('houseRules', [...written, ...unreadable])
  changed?.()
  return saved
}

function keep(sets: TableRules[], unreadable?: unknown[]): boolean {
  const had = keptHouseRules().flatMap((set) => (set.name ? keyOf(set) : []))
  const staying = sets.map(keyOf)
  const saved = takeHouseRules(sets, unreadable)
  noteForgotten([...forgottenRuleSets(), ...had].filter((key) => !staying.includes(key)))
  onKept?.()
  return saved
}

/** The one of `sets` that these rules are. Without a name, they go by any that their values have. */
export const findAmong = (sets: TableRules[], wanted: TableRules) =>
  sets.find((each) => isSame(each, wanted)) ??
  (!wanted.name && differs(wanted) ? sets.find((each) => sameRules(each, wanted)) : undefined)

/** This device's house rules with `added` among them. It gives its name to a set that had none. */
export function houseRulesWith({ preset, rules, name }: TableRules, kept = keptHouseRules()) {
  const added = { preset, rules, name }
  if (!isHouse(added) || findAmong(kept, added)) return kept
  const unnamed = kept.find((each) => isSame(each, { preset, rules }))
  return unnamed ? kept.map((each) => (each === unnamed ? added : each)) : [added, ...kept]
}

const without = (gone?: TableRules) =>
  keptHouseRules().filter((each) => !gone || !isSame(each, gone))

/** Takes the place of `edited`. False if the browser could not save rules that someone made. */
export const keepHouseRules = (added: TableRules, edited?: TableRules) =>
  keep(houseRulesWith(added, without(edited))) || !isHouse(added)

export const forgetHouseRules = (forgotten: TableRules) => keep(without(forgotten))

export const forgetUnreadableHouseRules = () => keep(keptHouseRules(), [])

/** With the name that this device has for them, if it has one: of several, the one chosen last. */
export function withKeptName({ preset, rules }: TableRules): TableRules {
  const same = keptHouseRules().filter((each) => sameRules(each, { preset, rules }))
  const last = load('rulesName', z.string())
  const chosen = same.find(({ name }) => last === undefined || name === last)
  return chosen ?? findAmong(same, { preset, rules }) ?? { preset, rules }
}

/** What this device calls a table's rules. */
export const keptTitleOf = (table: TableRules) =>
  withKeptName(table).name ?? titleOf(table.rules, table.preset)

/** What this device's next table starts with. */
export const nextRules = () =>
  withKeptName(readRules(lastRules()) ?? { preset: 'classic', rules: PRESETS.classic })

export function useForNextTable(chosen: TableRules): void {
  keepHouseRules(chosen)
  save('rules', writeRules(chosen))
  save('rulesName', chosen.name ?? '')
  save('choseAlone', false)
  changed?.()
}

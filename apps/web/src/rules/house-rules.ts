import { PRESETS } from '@tenk/rules'
import { lastRules } from '../device/memory.ts'
import { load, save } from '../device/storage.ts'
import { readRules, sameRules, writeRules, type TableRules } from './table-rules.ts'
import { changesInEffect } from './wording.ts'

export const HOUSE_RULES_KEPT = 12

const isHouse = ({ rules, preset, name }: TableRules) =>
  Boolean(name) || changesInEffect(rules, preset).length > 0

/** Newest first. Until there is a list, the rules of this device's last table may be some. */
const keptHouseRules = () =>
  (load('houseRules', Array.isArray) ?? [lastRules()])
    .flatMap((each) => readRules(each) ?? [])
    .filter(isHouse)

function keep(list: TableRules[]): void {
  const kept = list.slice(0, HOUSE_RULES_KEPT)
  save(
    'houseRules',
    kept.map((each) => ({ ...writeRules(each), name: each.name })),
  )
}

/** This device's house rules with `added` among them. Rules that it has already take a new name. */
export function houseRulesWith({ preset, rules, name }: TableRules, kept = keptHouseRules()) {
  const added = { preset, rules, name }
  if (!isHouse(added)) return kept
  if (!kept.some((each) => sameRules(each, added))) return [added, ...kept]
  return kept.map((each) => (name && sameRules(each, added) ? added : each))
}

export function keepHouseRules(added: TableRules): void {
  keep(houseRulesWith(added))
}

export function forgetHouseRules(forgotten: TableRules): void {
  keep(keptHouseRules().filter((each) => !sameRules(each, forgotten)))
}

/** With the name that this device has for them, if it has one. */
export const withKeptName = ({ preset, rules }: TableRules): TableRules =>
  keptHouseRules().find((each) => sameRules(each, { preset, rules })) ?? { preset, rules }

/** What this device's next table starts with. */
export const nextRules = () =>
  withKeptName(readRules(lastRules()) ?? { preset: 'classic', rules: PRESETS.classic })

export function useForNextTable(chosen: TableRules): void {
  keepHouseRules(chosen)
  save('rules', writeRules(chosen))
}

import * as z from 'zod/mini'
import { aloneRules, lastRules } from '../device/memory.ts'
import { load } from '../device/storage.ts'
import { nextRules, withKeptName } from '../rules/house-rules.ts'
import { readRules, type TableRules } from '../rules/table-rules.ts'

/** The rules that were chosen last, whether for a table or for a game against the computer. */
export function lastChosenRules(): TableRules {
  if (lastRules() && !load('choseAlone', z.boolean())) return nextRules()
  const alone = aloneRules()
  const found = readRules(typeof alone === 'string' ? { preset: alone } : alone)
  return found ? withKeptName(found) : nextRules()
}

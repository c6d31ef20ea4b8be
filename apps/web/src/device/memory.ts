import { newToken } from '@tenk/client'
import type { RulesChoice } from '@tenk/rules'
import { isListOf, isObject, isString, load, save } from './storage.ts'

const TABLES_KEPT = 6

/** The secret by which every table knows this device. */
export function deviceToken(): string {
  const token = load('token', isString) ?? newToken()
  save('token', token)
  return token
}

/** A table where this device has a seat or a claim to one, with the public id that it has there. */
export interface KnownTable {
  code: string
  device: string
}

const isKnownTable = (value: unknown): value is KnownTable =>
  isObject(value) && 'code' in value && 'device' in value

/** Most recent first. */
export const knownTables = () => load('tables', isListOf(isKnownTable)) ?? []

const otherTables = (code: string) => knownTables().filter((table) => table.code !== code)

export const forgetTable = (code: string) => save('tables', otherTables(code))

export function rememberTable(table: KnownTable): void {
  save('tables', [table, ...otherTables(table.code)].slice(0, TABLES_KEPT))
}

/** The server is the judge of the fields. */
export const lastRules = () => load('rules', (value): value is RulesChoice => isObject(value))

import { newToken } from '@tenk/client'
import type { RulesChoice } from '@tenk/rules'
import { isListOf, isObject, isString, load, save } from './storage.ts'

const TABLES_KEPT = 6

let drawn: string | undefined

/** The token that this device has, or will have once it needs one. */
export const peekToken = () => load('token', isString) ?? (drawn ??= newToken())

/** Whether this browser has been at a table, or has otherwise acted as a player. */
export const hasToken = () => !!load('token', isString)

/** The secret by which every table knows this device. Its first use is told to the page. */
export function deviceToken(): string {
  const token = peekToken()
  const isNew = token === drawn
  drawn = undefined
  save('token', token)
  if (isNew) dispatchEvent(new Event('tenk.token'))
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

export function forgetTable(code: string): void {
  save('tables', otherTables(code))
}

export function rememberTable(table: KnownTable): void {
  save('tables', [table, ...otherTables(table.code)].slice(0, TABLES_KEPT))
}

/** The server is the judge of the fields. */
export const lastRules = () => load('rules', (value): value is RulesChoice => isObject(value))

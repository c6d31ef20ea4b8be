import { newToken, type DiceSeen, type Notebook } from '@tenk/client'
import type { GameView } from '@tenk/protocol'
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
const isRules = (value: unknown): value is RulesChoice => isObject(value) || isString(value)

export const lastRules = () => load('rules', isRules)

/** The rules for a game against the computer, and so of the lesson. A newcomer's are the quickest. */
export const aloneRules = (): RulesChoice => load('aloneRules', isRules) ?? lastRules() ?? 'tavern'

const isDiceSeen = (value: unknown): value is DiceSeen =>
  isObject(value) && 'commitment' in value && 'throws' in value && isObject(value.throws)

/** What this browser saw of the dice, shared by its tabs. */
export const notebook: Notebook = {
  read: () => load('notebook', isListOf(isDiceSeen)) ?? [],
  write: (games) => save('notebook', games),
}

const GAMES_KEPT = 50

const all = () => load('advised', isListOf(isString)) ?? []

/** The step would not do, since it rises when someone joins or quits while the dice lie there. */
const markOf = ({ id, turn, scores, hand, dice, waiting, offer }: GameView) =>
  `${id} ${JSON.stringify([turn, scores[turn], hand, dice, waiting, offer])}`

const ofOtherGames = ({ id }: GameView) => all().filter((mark) => !mark.startsWith(`${id} `))

/** Whether this browser has shown advice for the throw that lies on the table. */
export const wasAdvised = (game: GameView) => all().includes(markOf(game))

export function rememberAdvice(game: GameView): void {
  save('advised', [markOf(game), ...ofOtherGames(game)].slice(0, GAMES_KEPT))
}

/** Call once the move is made, as the same dice may come again. */
export function forgetAdvice(game: GameView): void {
  if (wasAdvised(game)) save('advised', ofOtherGames(game))
}

import { MAX_PLAYERS, scorePad, type KeptDice, type PadEntry } from '@tenk/rules'
import { isListOf, isObject, isString } from '../../device/storage.ts'
import { readRules, writeRules, type TableRules } from '../../rules/table-rules.ts'

export const MODES = ['dice', 'points'] as const
export type Mode = (typeof MODES)[number]

/** A turn as far as it has been entered. */
export interface Draft extends KeptDice {
  /** What has been tapped in of the throw that lies on the table. */
  faces: readonly number[]
  typed: string
}

export const EMPTY_DRAFT: Draft = { kept: [], faces: [], typed: '' }

export const hasDice = ({ takeOver, kept, faces }: Draft) =>
  takeOver === true || kept.length + faces.length > 0

/** How to take one change back: the draft before it, and what was written at `at`, if anything. */
export interface UndoStep {
  draft: Draft
  at?: number
  was?: PadEntry
}

export interface PadGame {
  id: string
  /** When the latest turn was written, in milliseconds. */
  playedAt: number
  choice: TableRules
  /** By player. There may be more than are in the game, after a latecomer was undone. */
  names: string[]
  /** How many played from the start. */
  players: number
  starter: number
  entries: PadEntry[]
  draft: Draft
  mode: Mode
  undo: UndoStep[]
  /** `sure` is false while the club has not answered, and so may or may not have the game. */
  club?: { code: string; name: string; sure: boolean }
}

/** Whether anything has been entered, if only a part of the first turn. */
export const isBegun = ({ entries, draft }: PadGame) =>
  entries.length > 0 || hasDice(draft) || draft.typed !== ''

export const scoreOfGame = (kept: PadGame, entries = kept.entries) =>
  scorePad(kept.choice.rules, kept, entries)

type Fields = Record<string, unknown>

const fieldsOf = (value: unknown): Fields => (isObject(value) ? { ...value } : {})
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0
const isFaces = isListOf(isCount)
const isKept = isListOf(isFaces)

function isDraft(value: unknown): value is Draft {
  const { kept, faces, typed } = fieldsOf(value)
  return isKept(kept) && isFaces(faces) && isString(typed)
}

function isEntry(value: unknown): value is PadEntry {
  const { type, player, points, kept } = fieldsOf(value)
  if (type === 'join' || type === 'end') return true
  if (type === 'bank' || type === 'bust') return isCount(player) && isKept(kept)
  return isCount(player) && (type === 'quit' || (type === 'points' && isCount(points)))
}

function isUndoStep(value: unknown): value is UndoStep {
  const { draft, at = 0, was } = fieldsOf(value)
  return isDraft(draft) && isCount(at) && (was === undefined || isEntry(was))
}

function readClub(value: unknown): PadGame['club'] {
  const { code, name, sure } = fieldsOf(value)
  return isString(code) && isString(name) ? { code, name, sure: sure === true } : undefined
}

export const writeGame = (game: PadGame) => ({
  ...game,
  choice: { ...writeRules(game.choice), name: game.choice.name },
})

/** Null for what is not a game. */
export function readGame(stored: unknown): PadGame | null {
  const { id, playedAt, names, players, starter, entries, draft, undo, ...rest } = fieldsOf(stored)
  const choice = readRules(rest.choice)
  if (!choice || !isString(id) || !isCount(playedAt) || !isListOf(isEntry)(entries)) return null
  if (!isListOf(isString)(names) || !isCount(players) || !isCount(starter)) return null
  if (players > MAX_PLAYERS || starter >= players) return null
  return {
    ...{ id, playedAt, choice, names, players, starter, entries },
    draft: isDraft(draft) ? draft : EMPTY_DRAFT,
    mode: rest.mode === 'points' ? 'points' : 'dice',
    undo: isListOf(isUndoStep)(undo) ? undo : [],
    club: readClub(rest.club),
  }
}

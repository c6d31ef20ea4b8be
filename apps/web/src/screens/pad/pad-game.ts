import { padNightSchema, type PadNight } from '@tenk/protocol'
import {
  MAX_PLAYERS,
  POINT_STEP,
  scoreOf,
  scorePad,
  type Game,
  type KeptDice,
  type PadEntry,
} from '@tenk/rules'
import { readRules, writeRules, type TableRules } from '../../rules/table-rules.ts'

import * as z from 'zod/mini'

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
  night?: PadNight
  /** The game from which this one parted, until someone has chosen between the two. */
  copyOf?: string
  saved?: z.infer<typeof saved>
  /** The key that shows it live. */
  link?: string
  /** It stays in this browser: another device has deleted it, or it is a former player's. */
  apart?: 'deleted' | 'former'
}

/** Whether anything has been entered, if only a part of the first turn, or someone is waiting for it. */
export const isBegun = ({ entries, draft, night, link }: PadGame) =>
  entries.length > 0 || hasDice(draft) || draft.typed !== '' || Boolean(night ?? link)

export const scoreOfGame = (kept: PadGame, entries = kept.entries) =>
  scorePad(kept.choice.rules, kept, entries)

const count = z.int().check(z.nonnegative())
const faces = z.array(count)
const keptDice = { takeOver: z.optional(z.boolean()), kept: z.array(faces) }
const draft = z.object({ ...keptDice, faces, typed: z.string() })

const entry = z.union([
  z.looseObject({ type: z.enum(['join', 'end']) }),
  z.looseObject({ type: z.enum(['bank', 'bust']), player: count, ...keptDice }),
  z.looseObject({ type: z.literal('points'), player: count, points: count }),
  z.looseObject({ type: z.literal('quit'), player: count }),
])

/** Enough of a version to tell who has changed what since: the print of its turns, and its names. */
const base = { turns: z.string(), names: z.array(z.string()) }

/** The latest version, which may still be on its way. The server was `sure` to have one. */
const saved = z.object({
  versions: z.array(z.string()),
  print: z.string(),
  ...base,
  sure: z.optional(z.object({ version: z.string(), ...base })),
})

const ifSound = <Part extends z.ZodMiniType>(part: Part) => z.catch(z.optional(part), undefined)

/** Damage to anything but the turns and the players leaves the game readable. */
const storedGame = z.object({
  id: z.string(),
  playedAt: count,
  choice: z.unknown(),
  names: z.array(z.string()),
  players: count.check(z.maximum(MAX_PLAYERS)),
  starter: count,
  entries: z.array(entry),
  draft: z.catch(draft, { kept: [], faces: [], typed: '' }),
  mode: z.catch(z.enum(MODES), 'dice'),
  undo: z.catch(z.array(z.object({ draft, at: z.optional(count), was: z.optional(entry) })), []),
  club: ifSound(
    z.object({ code: z.string(), name: z.string(), sure: z.catch(z.boolean(), false) }),
  ),
  night: ifSound(padNightSchema),
  copyOf: ifSound(z.string()),
  saved: ifSound(saved),
  link: ifSound(z.string()),
  apart: ifSound(z.enum(['deleted', 'former'])),
})

export const writeGame = (game: PadGame) => ({
  ...game,
  choice: { ...writeRules(game.choice), name: game.choice.name },
})

/** Null for what is not a game. */
export function readGame(stored: unknown): PadGame | null {
  const game = storedGame.safeParse(stored).data
  const choice = game && readRules(game.choice)
  return choice && game.starter < game.players ? { ...game, choice } : null
}

/** Typed points may be any number, but the coach counts in steps. */
const stepped = (points: number) => Math.floor(points / POINT_STEP) * POINT_STEP

/**
 * Rounding down keeps the steps that each player needs to reach the target. In a final round, the
 * steps that the mover needs to pass each rival are kept instead.
 */
export function steppedScores(game: Game): number[] {
  const rest = game.closer === null ? 0 : scoreOf(game) % POINT_STEP
  return game.scores.map((score) => Math.max(stepped(score - rest), 0))
}

export const isInSteps = (game: Game) =>
  game.scores.every((score, player) => score % POINT_STEP === 0 || game.out.includes(player))

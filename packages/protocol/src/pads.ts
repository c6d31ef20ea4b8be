import { MAX_PLAYERS } from '@tenk/rules'
import * as z from 'zod/mini'

export const MAX_PAD_ENTRIES = 2000
export const MAX_PAD_BYTES = 256_000
/** How many of a game's latest versions are remembered. */
export const PAD_VERSIONS = 32
export const MAX_SAVED_RULE_SETS = 200

const text = (most: number) => z.string().check(z.maxLength(most))
const upTo = <Item extends z.core.$ZodType>(most: number, item: Item) =>
  z.array(item).check(z.maxLength(most))
const count = z.int().check(z.nonnegative())

export const padIdSchema = z.string().check(z.regex(/^[\w-]{1,64}$/, 'must be an id'))

/** A preset, the fields that differ from it, and perhaps a `name`. */
const writtenRules = z
  .record(text(40), z.union([text(500), z.number(), z.boolean()]))
  .check(z.refine((rules) => JSON.stringify(rules).length <= 1500, 'is too long'))

const keptDice = { player: count, takeOver: z.optional(z.boolean()), kept: z.array(z.array(count)) }

const entry = z.discriminatedUnion('type', [
  z.object({ type: z.literal('bank'), ...keptDice }),
  z.object({ type: z.literal('bust'), ...keptDice, blank: z.optional(z.boolean()) }),
  z.object({ type: z.literal('points'), player: count, points: count }),
  z.object({ type: z.literal('quit'), player: count }),
  z.object({ type: z.literal('join') }),
  z.object({ type: z.literal('end') }),
])

/** All that a watcher is shown. */
export const shownPadSchema = z.object({
  playedAt: count,
  choice: writtenRules,
  names: upTo(2 * MAX_PLAYERS, text(500)),
  players: count.check(z.maximum(MAX_PLAYERS)),
  starter: count,
  // A full pad can still be ended.
  entries: upTo(MAX_PAD_ENTRIES + 1, entry),
})

/** The table of a night whose score a pad keeps. */
export const padNightSchema = z.object({
  club: text(128),
  table: text(128),
  round: count,
  number: count,
  /** By player. Null, or missing, for one who was dealt in on the pad alone. */
  members: upTo(2 * MAX_PLAYERS, z.nullable(text(128))),
  /** The marks of the results that the table may have from this pad, the latest first. */
  marks: upTo(20, text(2000)),
  /** How the game stood when its result last arrived. */
  sent: z.optional(text(500)),
})

export const padGameSchema = z.extend(shownPadSchema, {
  club: z.optional(z.object({ code: text(128), name: text(2000), sure: z.boolean() })),
  night: z.optional(padNightSchema),
  /** The game from which this one parted, until someone has chosen between the two. */
  copyOf: z.optional(padIdSchema),
})

/** The sender makes up the first. The others are those that it grew from, the latest first. */
const versions = upTo(PAD_VERSIONS, padIdSchema).check(z.minLength(1))

export const savedPadSchema = z.object({ versions, game: padGameSchema })

/** With `player`, it is refused as `stale` once the token stands for someone else. */
export const savePadSchema = z.extend(savedPadSchema, { player: z.optional(padIdSchema) })

/** Where it was not saved, `instead` is what the server has, or null for a deleted game. */
export const padOutcomeSchema = z.object({
  saved: z.boolean(),
  instead: z.nullable(savedPadSchema),
})

/** Whom the token stands for now, and what the `player` of the request is to them. */
const owner = { player: z.string(), was: z.enum(['same', 'other', 'erased']) }

export const padListSchema = z.object({
  ...owner,
  /** The one that was saved last comes first. */
  games: z.array(z.object({ id: z.string(), version: z.string(), link: z.nullable(z.string()) })),
})

export const livePadSchema = z.object({
  game: shownPadSchema,
  /** How long ago a pad that had this game open was last heard from. */
  quietMs: z.number(),
})

export const ruleSetChangeSchema = z.object({
  player: z.optional(padIdSchema),
  add: upTo(MAX_SAVED_RULE_SETS, writtenRules),
  remove: upTo(MAX_SAVED_RULE_SETS, writtenRules),
  /** Saved earlier. Unless they were removed, a server that was restored from a backup takes them again. */
  had: z.optional(upTo(MAX_SAVED_RULE_SETS, writtenRules)),
})

export const savedRuleSetsSchema = z.object({ ...owner, sets: z.array(writtenRules) })

export type SavedPad = z.infer<typeof savedPadSchema>
export type PadNight = z.infer<typeof padNightSchema>
export type PadList = z.infer<typeof padListSchema>
export type WrittenRules = z.infer<typeof writtenRules>

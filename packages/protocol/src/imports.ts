import { MAX_PLAYERS } from '@tenk/rules'
import * as z from 'zod/mini'

export const MAX_FILE_BYTES = 5 * 1024 * 1024
export const MAX_FILE_GAMES = 20_000
export const MAX_FILE_NAMES = 200
/** Of a name as a file spells it. A member's is shorter. */
export const MAX_SPELLING = 100
/** How long to wait for the largest file to be read, added or taken out, on a slow line. */
export const IMPORT_DEADLINE_MS = 120_000
export const SCORE_RANGE = { least: -1_000_000, most: 10_000_000 }
export const FIRST_DATE = '1971-01-01'
/** A game whose date is not known has ended before this, and counts in no month or year. */
export const UNDATED_BEFORE = Date.UTC(1970, 0, 2)

export const dateOrderSchema = z.enum(['dmy', 'mdy', 'ymd'])

const spelling = z.string().check(z.minLength(1), z.maxLength(MAX_SPELLING))
const score = z.int().check(z.gte(SCORE_RANGE.least), z.lte(SCORE_RANGE.most))

export const oldGameSchema = z.object({
  /** Counts from 1, as the spreadsheet does. */
  row: z.optional(z.int()),
  /** Only where a workbook has games on several sheets. */
  sheet: z.optional(z.string().check(z.maxLength(MAX_SPELLING))),
  date: z.nullable(z.iso.date()),
  players: z
    .array(z.object({ name: spelling, score: z.nullable(score) }))
    .check(z.maxLength(MAX_PLAYERS)),
  /** An index into `players`. Without one, the highest score wins. */
  winner: z.nullable(z.int().check(z.gte(0), z.lt(MAX_PLAYERS))),
  /** The file says that the game does not count, as a club's own can. */
  leftOut: z.optional(z.boolean()),
})

/** What can be wrong with a row, and then what is said of a whole file. */
export const PROBLEM_KINDS = [
  'badDate',
  'dayOrMonth',
  'noYear',
  'badScore',
  'noScores',
  'strayNumber',
  'badName',
  'twice',
  'tooFew',
  'tooMany',
  'tie',
  'noWinner',
  'strangeWinner',
  'whichGame',
  'whichWay',
  'maybeTotal',
  'notFinal',
  'unfinished',
  'strayName',
  'maybeAbsent',
  'unusedColumn',
  'unusedSheet',
  'swappedDates',
  'onlyYears',
] as const

export const importProblemSchema = z.object({
  /** Null for a remark on the whole file. */
  row: z.nullable(z.int()),
  sheet: z.optional(z.string()),
  message: z.string(),
  kind: z.enum(PROBLEM_KINDS),
  /** The player, column or sheet that it is about. */
  name: z.optional(z.string()),
  /** What stands in the cell. */
  value: z.optional(z.string()),
  /** As much of the row as was understood, to be corrected. */
  game: z.optional(oldGameSchema),
})

export const importPreviewSchema = z.object({
  games: z.array(z.required(oldGameSchema, { row: true })),
  problems: z.array(importProblemSchema),
  /** How dates that are written in numbers alone were read. Null if that made no difference, or is still open. */
  dates: z.nullable(dateOrderSchema),
})

export const importSchema = z.object({
  /** The file's name, by which the import is listed. */
  name: z.optional(z.string().check(z.maxLength(MAX_SPELLING))),
  games: z.array(oldGameSchema).check(z.minLength(1), z.maxLength(MAX_FILE_GAMES)),
  /**
   * Who each name is: a `member`, a `guest`, or whoever goes by the name in `as`. Any other name is
   * the member who has it, or else becomes a member with no device.
   */
  names: z.optional(
    z
      .array(
        z.object({
          name: spelling,
          member: z.optional(spelling),
          as: z.optional(spelling),
          guest: z.optional(z.boolean()),
        }),
      )
      .check(z.maxLength(MAX_FILE_NAMES)),
  ),
})

export const importedSchema = z.object({
  id: z.string(),
  name: z.string(),
  addedAt: z.string(),
  added: z.int(),
  /** The games that the club had already. */
  skipped: z.int(),
})

export type DateOrder = z.infer<typeof dateOrderSchema>
export type OldGame = z.infer<typeof oldGameSchema>
export type ImportProblem = z.infer<typeof importProblemSchema>
export type ImportPreview = z.infer<typeof importPreviewSchema>
export type Import = z.infer<typeof importSchema>
export type Imported = z.infer<typeof importedSchema>

/** Whoever alone has the highest score, if all scores are known. */
export function leaderOf(players: { score: number | null }[]): number | null {
  if (players.some((it) => it.score === null)) return null
  const highest = Math.max(...players.map((it) => it.score ?? 0))
  const leaders = players.flatMap((it, at) => (it.score === highest ? [at] : []))
  return leaders.length === 1 ? (leaders[0] ?? null) : null
}

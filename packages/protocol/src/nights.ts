import { MAX_PLAYERS, presetNameSchema, ruleSetSchema, rulesChoiceSchema } from '@tenk/rules'
import * as z from 'zod/mini'
import { SCORE_RANGE } from './imports.ts'
import { lookSchema } from './players.ts'
import { phaseSchema } from './pushes.ts'

export const MAX_NIGHT_ROUNDS = 20
export const MAX_NIGHT_PEOPLE = 60

const id = z.string().check(z.minLength(1), z.maxLength(128))
const marks = z.array(z.string()).check(z.maxLength(20))

export const openNightSchema = z.object({
  rounds: z.int().check(z.gte(1), z.lte(MAX_NIGHT_ROUNDS)),
  tableSize: z.int().check(z.gte(2), z.lte(MAX_PLAYERS)),
  rules: z.optional(rulesChoiceSchema),
  /** The tables play with dice of their own, and send their results. */
  realDice: z.optional(z.boolean()),
})

/** A score for each member at a table. Without `winner` the highest wins, and after a tie nobody does. */
export const tableResultSchema = z.object({
  scores: z
    .array(
      z.object({
        member: id,
        score: z.int().check(z.gte(SCORE_RANGE.least), z.lte(SCORE_RANGE.most)),
        /** Left before the end, and so finishes behind those who stayed. If absent, it stands while their score does. */
        quit: z.optional(z.boolean()),
      }),
    )
    .check(z.maxLength(MAX_PLAYERS)),
  winner: z.optional(id),
  /** With this, it is refused as `stale` if the table has another result whose mark is not listed. */
  replaces: z.optional(marks),
})

/** A result whose mark is not listed stays. */
export const dropResultSchema = z.object({ marks })

/** Names a table's result: `WINNER MEMBER:SCORE MEMBER:SCORE`, sorted. Null while it has none. */
export function markOfResult(
  table: Pick<NightTable, 'phase' | 'members' | 'scores' | 'winner'>,
): string | null {
  const { phase, members, scores, winner = '' } = table
  if (phase !== 'over' || scores.includes(null)) return null
  return [winner, ...members.map((member, at) => `${member}:${scores[at]}`).sort()].join(' ')
}

/** With neither field, all of the sender's people in the club. An organiser may name any member. */
export const checkInSchema = z.object({ member: z.optional(id), person: z.optional(id) })

/** `round` is the one to seat. If it is seated already, nothing happens. */
export const nextRoundSchema = z.object({ round: z.optional(z.int()) })

/** Without `table`, their own or their phone's, or else the smallest that is still playing. */
export const seatLatecomerSchema = z.object({ member: id, table: z.optional(id) })

export const nightTableSchema = z.object({
  code: z.string(),
  /** From 1, as the hall calls it. */
  number: z.int(),
  members: z.array(z.string()),
  /** Those of them who have quit or been excused. */
  left: z.array(z.string()),
  /** Those for whom a stand-in is playing, or played most of the game. */
  away: z.array(z.string()),
  /** As `members`. Null until the game has ended, and where it does not count. */
  points: z.array(z.nullable(z.number())),
  phase: phaseSchema,
  /** As `members`. Null before the game, and for someone who has left it. */
  scores: z.array(z.nullable(z.int())),
  /** The member whose turn it is. */
  toMove: z.nullable(z.string()),
  /** With real dice, the member who has won. */
  winner: z.optional(z.string()),
})

export const nightStandingSchema = z.object({
  member: z.string(),
  points: z.number(),
  name: z.string(),
  look: z.nullable(lookSchema),
  /** Equal points share a place. */
  place: z.int(),
  games: z.int(),
  /** In how many games they left most of their turns to a stand-in, and so got no points. */
  away: z.int(),
  /** Checked in, and so to be seated in the next round. */
  present: z.boolean(),
})

export const nightSchema = z.object({
  id: z.string(),
  openedAt: z.string(),
  /** 0 until the first is seated. */
  round: z.int(),
  rounds: z.int(),
  over: z.boolean(),
  realDice: z.boolean(),
  tableSize: z.int(),
  preset: presetNameSchema,
  rules: ruleSetSchema,
  /** Those of `round`. */
  tables: z.array(nightTableSchema),
  /** All who have checked in, the best first. */
  standings: z.array(nightStandingSchema),
})

/** What a night's TV shows. `invite` is null once the night is over. */
export const nightBoardSchema = z.object({
  name: z.string(),
  invite: z.nullable(z.string()),
  night: z.nullable(nightSchema),
})

/** What a member's page shows. */
export const nightPageSchema = z.extend(nightBoardSchema, {
  organiser: z.boolean(),
  /** The asking player's people in the club. */
  own: z.array(z.object({ id: z.string(), name: z.string() })),
  /** When the next night is announced for. */
  nextNight: z.nullable(z.string()),
  /** For an organiser, the members who have not checked in. */
  absent: z.array(z.object({ id: z.string(), name: z.string(), byName: z.boolean() })),
  /** For an organiser, the key of the TV link. */
  tvKey: z.nullable(z.string()),
})

export const pastNightsSchema = z.object({
  nights: z.array(z.pick(nightSchema, { id: true, openedAt: true, round: true, standings: true })),
  next: z.nullable(z.string()),
})

export type OpenNight = z.infer<typeof openNightSchema>
export type TableResult = z.infer<typeof tableResultSchema>
export type NightTable = z.infer<typeof nightTableSchema>
export type NightStanding = z.infer<typeof nightStandingSchema>
export type Night = z.infer<typeof nightSchema>
export type NightBoard = z.infer<typeof nightBoardSchema>
export type NightPage = z.infer<typeof nightPageSchema>
export type PastNights = z.infer<typeof pastNightsSchema>

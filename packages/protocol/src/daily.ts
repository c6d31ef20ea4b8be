import { isCalendarDate } from '@tenk/rules'
import * as z from 'zod/mini'
import { lookSchema, personIdSchema } from './players.ts'

export const calendarDateSchema = z
  .string()
  .check(z.refine(isCalendarDate, 'must be a date, as YYYY-MM-DD'))

export const startDailySchema = z.object({
  /** The player's own calendar date, which must be today somewhere on earth. */
  date: calendarDateSchema,
  /** For the seat. The player's name, if absent. */
  name: z.optional(z.string()),
  person: z.optional(personIdSchema),
})
export const startedDailySchema = z.object({ code: z.string() })

const progress = {
  over: z.boolean(),
  /** The target was reached, so the game was neither given up nor ended with its date. */
  finished: z.boolean(),
  /** How many turns have been played to their end. */
  turns: z.int(),
  score: z.int(),
}

export const dailySchema = z.object({
  date: z.string(),
  /** The date is today somewhere, so its game can be played. */
  open: z.boolean(),
  /** The asking player's game. */
  game: z.nullable(
    z.object({ code: z.string(), gameId: z.string(), person: z.string(), ...progress }),
  ),
  /** Null until someone has played that day. */
  commitment: z.nullable(z.string()),
  /** Null until the date has ended everywhere. */
  secret: z.nullable(z.string()),
})

/** How many turns perfect play takes with a day's dice. */
export const perfectDailySchema = z.object({ turns: z.int() })

/** Everyone's finished games of a date. */
export const allDailySchema = z.object({
  players: z.int(),
  /** How many took each number of turns, the fewest turns first. */
  turns: z.array(z.object({ turns: z.int(), players: z.int() })),
})

export const dailyWeekSchema = z.object({
  /** The date and the six before it, oldest first. `turns` is null without a finished game. */
  days: z.array(z.object({ date: z.string(), turns: z.nullable(z.int()) })),
  /** The asker's fewest turns on any date, and when they first took so few. */
  best: z.nullable(z.object({ date: z.string(), turns: z.int() })),
})

export const dailyClubsSchema = z.object({
  clubs: z.array(
    z.object({
      code: z.string(),
      name: z.string(),
      /** The members whose game is over, with the fewest turns first. */
      results: z.array(
        z.object({
          member: z.string(),
          name: z.string(),
          look: z.nullable(lookSchema),
          you: z.boolean(),
          finished: z.boolean(),
          turns: z.int(),
          /** From 0 to 1. Null until the game has been reviewed, or if it had no real choice. */
          accuracy: z.nullable(z.number()),
        }),
      ),
    }),
  ),
})

export type StartDaily = z.infer<typeof startDailySchema>
export type Daily = z.infer<typeof dailySchema>
export type PerfectDaily = z.infer<typeof perfectDailySchema>
export type AllDaily = z.infer<typeof allDailySchema>
export type DailyWeek = z.infer<typeof dailyWeekSchema>
export type DailyClubs = z.infer<typeof dailyClubsSchema>

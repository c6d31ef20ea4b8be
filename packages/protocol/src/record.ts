import {
  headStartLimit,
  isDaily,
  MAX_PLAYERS,
  POINT_STEP,
  presetNameSchema,
  ruleSetSchema,
  type GameRecord,
} from '@tenk/rules'
import * as z from 'zod/mini'
import { calendarDateSchema } from './daily.ts'
import { moveSchema } from './move.ts'
import { botLevelSchema } from './pushes.ts'

export const recordSchema = z
  .object({
    /** The version. A record has the lowest that can hold it. */
    format: z.literal(
      [1, 2, 3],
      'must be 1, 2 or 3; a later format needs a later version of this program',
    ),
    /** Since format 2, and only for a daily game. */
    date: z.optional(calendarDateSchema),
    id: z.string(),
    /** ISO 8601, by the server's clock. A game in play has no end yet. */
    startedAt: z.optional(z.string()),
    endedAt: z.optional(z.string()),
    /** The preset that `rules` was made from, where that is known. */
    preset: z.optional(presetNameSchema),
    rules: ruleSetSchema,
    players: z.array(z.string()).check(z.minLength(1), z.maxLength(MAX_PLAYERS)),
    bots: z.optional(z.array(z.nullable(botLevelSchema))),
    starter: z.optional(z.int().check(z.gte(0), z.lt(MAX_PLAYERS))),
    /** Since format 3: the points that each player began with. */
    headStarts: z.optional(z.array(z.int().check(z.gte(0), z.multipleOf(POINT_STEP)))),
    moves: z.array(moveSchema),
    scores: z.array(z.int()),
    over: z.boolean(),
    winner: z.nullable(z.int()),
    fairness: z.object({
      commitment: z.string(),
      entropy: z.array(z.string()),
      secret: z.nullable(z.string()),
    }),
  })
  .check(
    z.refine(({ format, date }) => format !== 2 || date !== undefined, {
      path: ['date'],
      message: 'is needed in format 2',
    }),
    z.refine(
      ({ format, date, headStarts, players }) =>
        headStarts?.length === (format === 3 ? players.length : undefined) && !(headStarts && date),
      {
        path: ['headStarts'],
        message: 'must have an entry for each player in format 3, and is in no other or daily game',
      },
    ),
    z.refine(
      ({ headStarts = [], rules }) => headStarts.every((it) => it <= headStartLimit(rules)),
      {
        path: ['headStarts'],
        message: 'can be at most half of the target',
      },
    ),
    z.refine((record) => !isDaily(record) || record.players.length === 1, {
      path: ['players'],
      message: 'must be one in a daily game',
    }),
  ) satisfies z.ZodMiniType<GameRecord>

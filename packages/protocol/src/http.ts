import {
  MAX_PLAYERS,
  presetNameSchema,
  ruleSetSchema,
  rulesChoiceSchema,
  type GameRecord,
} from '@tenk/rules'
import * as z from 'zod/mini'
import { moveSchema } from './move.ts'
import { botLevelSchema, phaseSchema } from './pushes.ts'

export const errorSchema = z.object({ code: z.string(), message: z.string() })

export const serverInfoSchema = z.object({
  version: z.string(),
  /** Creating a room needs a password. */
  passwordNeeded: z.boolean(),
  /** As in `hello`. */
  shareUrl: z.optional(z.nullable(z.string())),
})

export const createRoomSchema = z.object({
  rules: z.optional(rulesChoiceSchema),
  password: z.optional(z.string()),
})
export const createdRoomSchema = z.object({ code: z.string(), url: z.string() })

export const roomSummarySchema = z.object({
  code: z.string(),
  phase: phaseSchema,
  players: z.array(z.string()),
  /** The device whose turn it is. */
  toMove: z.nullable(z.string()),
})

export const recordSchema = z.object({
  format: z.literal(1),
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
  moves: z.array(moveSchema),
  scores: z.array(z.int()),
  over: z.boolean(),
  winner: z.nullable(z.int()),
  fairness: z.object({
    commitment: z.string(),
    entropy: z.array(z.string()),
    secret: z.nullable(z.string()),
  }),
}) satisfies z.ZodMiniType<GameRecord>

export type ServerInfo = z.infer<typeof serverInfoSchema>
export type CreateRoom = z.infer<typeof createRoomSchema>
export type CreatedRoom = z.infer<typeof createdRoomSchema>
export type RoomSummary = z.infer<typeof roomSummarySchema>

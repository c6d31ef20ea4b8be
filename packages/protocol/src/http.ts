import {
  MAX_PLAYERS,
  POINT_STEP,
  ruleSetSchema,
  rulesChoiceSchema,
  type GameRecord,
} from '@tenk/rules'
import * as z from 'zod/mini'
import { botLevelSchema, moveSchema, phaseSchema } from './pushes.ts'

export const errorSchema = z.object({ code: z.string(), message: z.string() })

export const serverInfoSchema = z.object({
  version: z.string(),
  /** Creating a room needs a password. */
  passwordNeeded: z.boolean(),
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

const points = z.int().check(z.gte(0), z.lte(1_000_000), z.multipleOf(POINT_STEP))

export const adviceRequestSchema = z.object({
  rules: z.optional(rulesChoiceSchema),
  /** In order of play, from the player to move. */
  scores: z.array(points).check(z.minLength(1), z.maxLength(MAX_PLAYERS)),
  /** Without this throw. */
  hand: points,
  dice: z.array(z.int().check(z.gte(1), z.lte(6))).check(z.minLength(1), z.maxLength(6)),
  /**
   * In a final round, how many players still have a turn after this one. If absent, it is worked
   * out from the scores.
   */
  turnsLeft: z.optional(z.int().check(z.gte(0), z.lt(MAX_PLAYERS))),
})

export const choiceSchema = z.object({
  hold: z.array(z.int()),
  then: z.enum(['roll', 'bank']),
  winChance: z.optional(z.number()),
  /** In place of `winChance` for one player. */
  expectedTurns: z.optional(z.number()),
})

export const adviceSchema = z.object({ exact: z.boolean(), choices: z.array(choiceSchema) })

export type CreateRoom = z.infer<typeof createRoomSchema>
export type CreatedRoom = z.infer<typeof createdRoomSchema>
export type RoomSummary = z.infer<typeof roomSummarySchema>
export type AdviceRequest = z.infer<typeof adviceRequestSchema>
export type Advice = z.infer<typeof adviceSchema>

import { rulesChoiceSchema } from '@tenk/rules'
import * as z from 'zod/mini'
import { phaseSchema } from './pushes.ts'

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

export type ServerInfo = z.infer<typeof serverInfoSchema>
export type CreateRoom = z.infer<typeof createRoomSchema>
export type CreatedRoom = z.infer<typeof createdRoomSchema>
export type RoomSummary = z.infer<typeof roomSummarySchema>

import { rulesChoiceSchema } from '@tenk/rules'
import * as z from 'zod/mini'
import { phaseSchema } from './pushes.ts'

export const errorSchema = z.object({ code: z.string(), message: z.string() })

export const serverInfoSchema = z.object({
  version: z.string(),
  /** Creating a room needs a password. */
  passwordNeeded: z.boolean(),
  /** Strangers can be paired here. */
  pairing: z.optional(z.boolean()),
  /** There is a page at `about`, which says who runs this server. */
  about: z.optional(z.boolean()),
  /** How many people are connected to a game that they play in. No bot is counted. */
  playing: z.optional(z.int()),
  /** As in `hello`. */
  shareUrl: z.optional(z.nullable(z.string())),
  /** The public key that a browser subscribes to alerts with. */
  pushKey: z.optional(z.string()),
})

export const createRoomSchema = z.object({
  rules: z.optional(rulesChoiceSchema),
  password: z.optional(z.string()),
  name: z.optional(z.string()),
  /** Makes it a table of this club, which takes a member's token and no password. */
  club: z.optional(z.string().check(z.maxLength(256))),
})
export const createdRoomSchema = z.object({ code: z.string(), url: z.string() })

export const roomSummarySchema = z.object({
  code: z.string(),
  name: z.optional(z.string()),
  phase: phaseSchema,
  players: z.array(z.string()),
  /** The device whose turn it is. */
  toMove: z.nullable(z.string()),
})

export type ServerInfo = z.infer<typeof serverInfoSchema>
export type CreateRoom = z.infer<typeof createRoomSchema>
export type CreatedRoom = z.infer<typeof createdRoomSchema>
export type RoomSummary = z.infer<typeof roomSummarySchema>

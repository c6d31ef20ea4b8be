import { commitmentOf } from '@tenk/rules'
import * as z from 'zod/mini'
import { personIdSchema } from './players.ts'

export const pairingRequestSchema = z.object({
  /** Which of the player's people the games count for. Failing both fields, the main one. */
  person: z.optional(personIdSchema),
  /** For someone who is not among them yet. The stranger never sees it. */
  name: z.optional(z.string()),
})
export type PairingRequest = z.infer<typeof pairingRequestSchema>
export const pairedSchema = z.object({ code: z.string() })
/** As in `GET /api/server`. */
export const unpairedSchema = z.object({ playing: z.int() })

/** What a stir adds to a game with a stranger, who could be shown words spelt in hex if it went in as it came. */
export const blindStir = (entropy: string) => commitmentOf(entropy).slice(0, entropy.length)

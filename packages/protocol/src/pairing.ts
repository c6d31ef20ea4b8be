import { commitmentOf } from '@tenk/rules'
import * as z from 'zod/mini'
import { personIdSchema } from './players.ts'

export const pairingRequestSchema = z.object({
  /** Which of the player's people the games count for. The main one, if absent or unknown. */
  person: z.optional(personIdSchema),
})
export const pairedSchema = z.object({ code: z.string() })
/** As in `GET /api/server`. */
export const unpairedSchema = z.object({ playing: z.int() })

/** What a stir adds to a game with a stranger, who could be shown words spelt in hex if it went in as it came. */
export const blindStir = (entropy: string) => commitmentOf(entropy).slice(0, entropy.length)

import * as z from 'zod/mini'
import { botLevelSchema } from './pushes.ts'

export const rivalsSchema = z.object({
  /** Every level, the weakest first, with how the asker has done in games of two against it. */
  rivals: z.array(z.object({ level: botLevelSchema, wins: z.int(), losses: z.int() })),
})

export type Rivals = z.infer<typeof rivalsSchema>

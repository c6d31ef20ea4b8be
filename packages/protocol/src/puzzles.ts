import { rulesChoiceSchema } from '@tenk/rules'
import * as z from 'zod/mini'
import { adviceSchema, positionSchema } from './advice.ts'
import { HABITS, PUZZLE_LEVELS } from './coaching.ts'

const level = z.int().check(z.gte(1), z.lte(PUZZLE_LEVELS))

export const puzzleRequestSchema = z.object({
  rules: z.optional(rulesChoiceSchema),
  /** 1 if absent. */
  level: z.optional(level),
  /** In place of a level: the tempting choice is a mistake of this kind. */
  habit: z.optional(z.enum(HABITS)),
  /** The same seed gives the same puzzle, once the rules are solved. If absent, one is drawn. */
  seed: z.optional(z.int32()),
})

export const puzzleSchema = z.object({
  /** The nearest to the level that was asked for, where the rules have none of that. */
  level,
  /** As `POST /api/advice` takes it, without the rules. */
  position: z.omit(positionSchema, { rules: true }),
  advice: adviceSchema,
  /** The choice that tempts and is wrong, as an index into the advice's choices. */
  tempting: z.int(),
})

export type PuzzleRequest = z.infer<typeof puzzleRequestSchema>
export type Puzzle = z.infer<typeof puzzleSchema>

import * as z from 'zod/mini'
import { personIdSchema } from '../players.ts'
import { rivalsSchema } from '../rivals.ts'
import type { Routes } from './route.ts'

export const RIVAL_ROUTES = {
  'GET /api/me/rivals': {
    summary: 'Count this player’s wins and losses against each level of bot',
    token: 'needed',
    query: z.object({ person: z.optional(personIdSchema) }),
    answer: rivalsSchema,
  },
} as const satisfies Routes

import { adviceRequestSchema, adviceSchema } from '../advice.ts'
import { puzzleRequestSchema, puzzleSchema } from '../puzzles.ts'
import { recordSchema } from '../record.ts'
import { reviewSchema } from '../review.ts'
import type { Routes } from './route.ts'

export const REVIEW_ROUTES = {
  'GET /api/games/:id': { summary: 'Get a game’s record', token: 'optional', answer: recordSchema },
  'GET /api/games/:id/review': {
    summary: 'Get the review of a finished game',
    token: 'optional',
    answer: reviewSchema,
    solves: true,
  },
  'POST /api/advice': {
    summary: 'Rank the choices in a position',
    body: adviceRequestSchema,
    answer: adviceSchema,
    solves: true,
  },
  'POST /api/puzzles': {
    summary: 'Make a puzzle: a position in which the tempting choice is wrong',
    body: puzzleRequestSchema,
    answer: puzzleSchema,
  },
} as const satisfies Routes

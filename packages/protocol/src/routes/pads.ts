import * as z from 'zod/mini'
import {
  livePadSchema,
  MAX_PAD_BYTES,
  padIdSchema,
  padListSchema,
  padOutcomeSchema,
  ruleSetChangeSchema,
  savedPadSchema,
  savedRuleSetsSchema,
  savePadSchema,
} from '../pads.ts'
import type { Routes } from './route.ts'

const own = { token: 'needed', params: { id: padIdSchema } } as const
const link = z.object({ key: padIdSchema })

export const PAD_ROUTES = {
  'GET /api/me/pads': {
    summary: 'List the versions of this player’s games on the pad',
    token: 'needed',
    query: z.object({ player: z.optional(padIdSchema) }),
    answer: padListSchema,
  },
  'GET /api/me/pads/:id': { summary: 'Get a game of the pad', ...own, answer: savedPadSchema },
  'PUT /api/me/pads/:id': {
    summary: 'Save a game of the pad, if it is new or grew from the saved version',
    ...own,
    body: savePadSchema,
    upload: MAX_PAD_BYTES,
    answer: padOutcomeSchema,
  },
  'DELETE /api/me/pads/:id': { summary: 'Delete a game of the pad for good', ...own },
  'PUT /api/me/pads/:id/link': {
    summary: 'Get the key that shows a game of the pad live',
    ...own,
    answer: link,
  },
  'PATCH /api/me/pads/:id/link': {
    summary: 'Tell those who watch a game that its pad is still there',
    ...own,
  },
  'DELETE /api/me/pads/:id/link': { summary: 'End a game’s live link', ...own },
  // A key in an address would end up in the logs of proxies.
  'POST /api/pads/live': {
    summary: 'Get a game of a pad with its live key',
    body: link,
    answer: livePadSchema,
  },
  'PATCH /api/me/rule-sets': {
    summary: 'Add and remove named rule sets, and list them all',
    token: 'needed',
    body: ruleSetChangeSchema,
    upload: MAX_PAD_BYTES,
    answer: savedRuleSetsSchema,
  },
} as const satisfies Routes

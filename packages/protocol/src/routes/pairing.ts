import * as z from 'zod/mini'
import { pairedSchema, pairingRequestSchema, unpairedSchema } from '../pairing.ts'
import type { Routes } from './route.ts'

export const PAIRING_ROUTES = {
  'POST /api/pairing': {
    summary: 'Take or keep a place in the queue for a stranger, and get their table once paired',
    token: 'needed',
    body: z.nullish(pairingRequestSchema),
    answer: pairedSchema,
    waits: unpairedSchema,
  },
  'DELETE /api/pairing': {
    summary: 'Leave the queue, and a stranger’s table unless its game is in play',
    token: 'needed',
  },
  'PUT /api/pairing/avoided/:code': {
    summary: 'Never be paired again with the stranger at this table',
    token: 'needed',
  },
  'DELETE /api/pairing/avoided': {
    summary: 'Forget whom this player has asked not to meet again',
    token: 'needed',
  },
} as const satisfies Routes

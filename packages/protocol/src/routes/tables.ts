import * as z from 'zod/mini'
import { handshakeSchema } from '../commands.ts'
import {
  createRoomSchema,
  createdRoomSchema,
  roomSummarySchema,
  serverInfoSchema,
} from '../http.ts'
import type { Routes } from './route.ts'

const okSchema = z.object({ ok: z.literal(true) })

export const TABLE_ROUTES = {
  'GET /healthz': { summary: 'Say that the process lives', answer: okSchema },
  'GET /readyz': { summary: 'Say that games can be served, or else answer 503', answer: okSchema },
  'GET /api/server': { summary: 'Describe this server', answer: serverInfoSchema },
  'POST /api/rooms': {
    summary: 'Make a table; one for a club takes a member’s token, and its link has a key',
    token: 'optional',
    body: z.nullish(createRoomSchema),
    answer: createdRoomSchema,
    creates: true,
  },
  'GET /api/rooms/:code': {
    summary: 'Summarise a table; a private one takes its key, or the token of a seat or member',
    token: 'optional',
    query: z.object({ key: z.optional(z.string()) }),
    answer: roomSummarySchema,
  },
  'POST /api/rooms/:code/own': {
    summary: 'Summarise a table where this token has a seat, which never counts as a wrong code',
    body: z.pick(handshakeSchema, { token: true }),
    answer: roomSummarySchema,
  },
} as const satisfies Routes

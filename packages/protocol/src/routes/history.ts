import * as z from 'zod/mini'
import { giveGameSchema, meSchema, ownFiguresSchema, pastGamesSchema } from '../history.ts'
import { personIdSchema } from '../players.ts'
import { pageQuerySchema, type Routes } from './route.ts'

/** Leaves out what belongs to the player's other people. */
const onePerson = { person: z.optional(personIdSchema) }

export const HISTORY_ROUTES = {
  'GET /api/me': {
    summary: 'List this player’s tables and clubs',
    token: 'needed',
    query: z.object(onePerson),
    answer: meSchema,
  },
  'GET /api/me/games': {
    summary: 'List this player’s games, newest first',
    token: 'needed',
    query: z.extend(pageQuerySchema, onePerson),
    answer: pastGamesSchema,
  },
  'GET /api/me/games/:id/places': {
    summary: 'Say which places in an ended game were this player’s',
    token: 'needed',
    query: z.object(onePerson),
    answer: z.object({ you: z.array(z.int()) }),
  },
  'PUT /api/me/games/:id/person': {
    summary: 'Give a place in a game to another of this player’s people',
    token: 'needed',
    body: giveGameSchema,
  },
  'GET /api/me/figures': {
    summary: 'Add up the games of each of this player’s people',
    token: 'needed',
    answer: ownFiguresSchema,
  },
  'PUT /api/me/put-away/:code': {
    summary: 'Take a table off this player’s home page',
    token: 'needed',
  },
  'DELETE /api/me/put-away/:code': {
    summary: 'Bring a table back to this player’s home page',
    token: 'needed',
  },
  'GET /api/rooms/:code/games': {
    summary: 'List a table’s games, newest first; for someone who has left it, only their own',
    token: 'needed',
    query: pageQuerySchema,
    answer: pastGamesSchema,
  },
} as const satisfies Routes

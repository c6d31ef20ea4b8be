import { meSchema, ownFiguresSchema, pastGamesSchema } from '../history.ts'
import { pageQuerySchema, type Routes } from './route.ts'

export const HISTORY_ROUTES = {
  'GET /api/me': {
    summary: 'List this player’s tables and clubs',
    token: 'needed',
    answer: meSchema,
  },
  'GET /api/me/games': {
    summary: 'List this player’s games, newest first',
    token: 'needed',
    query: pageQuerySchema,
    answer: pastGamesSchema,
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

import * as z from 'zod/mini'
import {
  checkInSchema,
  nextRoundSchema,
  nightBoardSchema,
  nightPageSchema,
  nightSchema,
  openNightSchema,
  pastNightsSchema,
  seatLatecomerSchema,
} from '../nights.ts'
import { pageQuerySchema, type Routes } from './route.ts'

/** Each change is answered with the night as it is afterwards. */
const nightNow = z.nullable(nightSchema)

export const NIGHT_ROUTES = {
  'GET /api/clubs/:code/night': {
    summary: 'Get a club’s latest night',
    token: 'member',
    answer: nightPageSchema,
  },
  // A key in an address would end up in the logs of proxies.
  'POST /api/clubs/:code/night/tv': {
    summary: 'Get a club’s latest night with its TV key',
    body: z.object({ key: z.string() }),
    answer: nightBoardSchema,
  },
  'GET /api/clubs/:code/nights': {
    summary: 'List the results of a club’s earlier nights',
    token: 'member',
    query: pageQuerySchema,
    answer: pastNightsSchema,
  },
  'POST /api/clubs/:code/night': {
    summary: 'Open a club night, as an organiser',
    token: 'member',
    body: openNightSchema,
    answer: nightNow,
    creates: true,
  },
  'DELETE /api/clubs/:code/night': {
    summary: 'End a club night early, as an organiser',
    token: 'member',
    answer: nightNow,
  },
  'POST /api/clubs/:code/night/checkin': {
    summary: 'Check in, from the next round',
    token: 'member',
    body: z.nullish(checkInSchema),
    answer: nightNow,
  },
  'DELETE /api/clubs/:code/night/checkin/:member': {
    summary: 'Excuse a member from their game and from later rounds',
    token: 'member',
    answer: nightNow,
  },
  'POST /api/clubs/:code/night/next': {
    summary: 'Seat the next round, as an organiser',
    token: 'member',
    body: z.nullish(nextRoundSchema),
    answer: nightNow,
  },
  'POST /api/clubs/:code/night/seats': {
    summary: 'Seat a latecomer in this round, as an organiser',
    token: 'member',
    body: seatLatecomerSchema,
    answer: nightNow,
  },
  'POST /api/clubs/:code/night/tables/:table/end': {
    summary: 'End the game at one of this round’s tables, as an organiser',
    token: 'member',
    answer: nightNow,
  },
} as const satisfies Routes

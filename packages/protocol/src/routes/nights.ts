import * as z from 'zod/mini'
import {
  checkInSchema,
  dropResultSchema,
  nextRoundSchema,
  nightBoardSchema,
  nightPageSchema,
  nightSchema,
  nightTableSchema,
  openNightSchema,
  pastNightsSchema,
  seatLatecomerSchema,
  tableResultSchema,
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
  'PUT /api/clubs/:code/night/tables/:table/result': {
    summary:
      'Give or correct the result of a table with real dice, as an organiser or from that table',
    token: 'member',
    body: tableResultSchema,
    answer: nightNow,
  },
  'DELETE /api/clubs/:code/night/tables/:table/result': {
    summary: 'Withdraw the result of a table with real dice, as an organiser or from that table',
    token: 'member',
    body: dropResultSchema,
    answer: nightNow,
  },
  'PUT /api/clubs/:code/night/tables/:table/scores': {
    summary: 'Show the scores so far of a table with real dice, as an organiser or from that table',
    token: 'member',
    body: z.pick(tableResultSchema, { scores: true }),
  },
  'GET /api/clubs/:code/night/rounds/:round': {
    summary: 'Get the tables of any round of a club’s latest night',
    token: 'member',
    params: { round: z.string().check(z.regex(/^\d\d?$/, 'must be the number of a round')) },
    answer: z.object({ tables: z.array(nightTableSchema) }),
  },
  'PUT /api/clubs/:code/next-night': {
    summary: 'Announce a club’s next night or move it, as an organiser',
    token: 'member',
    body: z.object({ startsAt: z.iso.datetime({ offset: true }) }),
  },
  'DELETE /api/clubs/:code/next-night': {
    summary: 'Call the announced night off, as an organiser',
    token: 'member',
  },
  'GET /api/clubs/:code/next-night.ics': {
    summary: 'Get the announced night as a calendar file',
    token: 'member',
    file: 'text/calendar; charset=utf-8',
  },
} as const satisfies Routes

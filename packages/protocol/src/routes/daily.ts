import * as z from 'zod/mini'
import {
  allDailySchema,
  calendarDateSchema,
  dailyClubsSchema,
  dailySchema,
  dailyWeekSchema,
  perfectDailySchema,
  startDailySchema,
  startedDailySchema,
} from '../daily.ts'
import { personIdSchema } from '../players.ts'
import type { Routes } from './route.ts'

export const DAILY_ROUTES = {
  'POST /api/daily': {
    summary: 'Get this player’s table for a day’s game, which is started if need be',
    token: 'needed',
    body: startDailySchema,
    answer: startedDailySchema,
  },
  'GET /api/daily/:date': {
    summary: 'Say how this player’s game of a day stands, with the day’s commitment and secret',
    token: 'needed',
    params: { date: calendarDateSchema },
    answer: dailySchema,
  },
  'GET /api/daily/:date/perfect': {
    summary: 'Say how many turns perfect play takes with a day’s dice',
    token: 'needed',
    params: { date: calendarDateSchema },
    answer: perfectDailySchema,
    solves: true,
  },
  'GET /api/daily/:date/all': {
    summary: 'Count everyone’s finished games of a day by their turns',
    token: 'optional',
    params: { date: calendarDateSchema },
    answer: allDailySchema,
  },
  'GET /api/daily/:date/week': {
    summary: 'Get this player’s turns in the week up to a day, and their best of all days',
    token: 'needed',
    params: { date: calendarDateSchema },
    query: z.object({ person: z.optional(personIdSchema) }),
    answer: dailyWeekSchema,
  },
  'GET /api/daily/:date/clubs': {
    summary: 'Get a day’s results in each of this player’s clubs',
    token: 'needed',
    params: { date: calendarDateSchema },
    answer: dailyClubsSchema,
  },
} as const satisfies Routes

import {
  calendarDateSchema,
  dailyClubsSchema,
  dailySchema,
  perfectDailySchema,
  startDailySchema,
  startedDailySchema,
} from '../daily.ts'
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
  'GET /api/daily/:date/clubs': {
    summary: 'Get a day’s results in each of this player’s clubs',
    token: 'needed',
    params: { date: calendarDateSchema },
    answer: dailyClubsSchema,
  },
} as const satisfies Routes

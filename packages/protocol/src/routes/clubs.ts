import * as z from 'zod/mini'
import {
  changeClubSchema,
  changeMemberSchema,
  clubGamesSchema,
  clubHistorySchema,
  clubPreviewSchema,
  clubRecordsSchema,
  clubRulesRequestSchema,
  clubSchema,
  createClubSchema,
  createdClubSchema,
  headToHeadSchema,
  joinClubSchema,
  memberClaimSchema,
  periodStandingsSchema,
  realDiceGameSchema,
  requestIdSchema,
  tableClubSchema,
} from '../clubs.ts'
import {
  dateOrderSchema,
  importedSchema,
  importPreviewSchema,
  importSchema,
  MAX_FILE_BYTES,
} from '../imports.ts'
import { nightSchema } from '../nights.ts'
import type { Routes } from './route.ts'

const period = z
  .string()
  .check(z.regex(/^(all|\d{4}(-(0[1-9]|1[0-2]))?)$/, 'must be all, YYYY or YYYY-MM'))
const before = z
  .string()
  .check(z.regex(/^\d{1,15}(\.\d+)?-\w{1,64}$/, 'must be the `next` of a page'))
const importId = z
  .string()
  .check(z.regex(/^[\w-]{1,64}$/, 'must be up to 64 letters, digits, - and _'))
const csv = {
  token: 'member',
  query: z.object({
    separator: z.optional(z.enum(['comma', 'semicolon'])),
    decimal: z.optional(z.enum(['point', 'comma'])),
  }),
  file: 'text/csv; charset=utf-8',
} as const

export const CLUB_ROUTES = {
  'POST /api/clubs': {
    summary: 'Make a club, perhaps from a table that this player owns',
    token: 'needed',
    body: createClubSchema,
    answer: createdClubSchema,
    creates: true,
  },
  'GET /api/clubs/:code': {
    summary: 'Get a club’s members, tables, standings and latest games',
    token: 'member',
    answer: z.extend(clubSchema, {
      night: z.nullable(nightSchema),
      nextNight: z.nullable(z.string()),
    }),
  },
  'PATCH /api/clubs/:code': {
    summary: 'Change a club’s name or time zone, as an organiser',
    token: 'member',
    body: changeClubSchema,
  },
  'DELETE /api/clubs/:code': { summary: 'Close a club for good, as an organiser', token: 'member' },
  'POST /api/clubs/:code/invite': {
    summary: 'Replace a club’s invite, as an organiser',
    token: 'member',
    answer: createdClubSchema,
  },
  'PUT /api/clubs/:code/rules/:id': {
    summary:
      'Add or replace one of a club’s rule sets under an id of the sender’s making, as an organiser',
    token: 'member',
    params: { id: requestIdSchema },
    body: clubRulesRequestSchema,
  },
  'DELETE /api/clubs/:code/rules/:id': {
    summary: 'Delete one of a club’s rule sets, as an organiser',
    token: 'member',
    params: { id: requestIdSchema },
  },
  'POST /api/clubs/:code/tables': {
    summary: 'Bring a table and its past games into a club, as its owner, and invite its players',
    token: 'member',
    body: z.required(z.pick(createClubSchema, { table: true })),
  },
  'GET /api/rooms/:code/club': {
    summary: 'Get a table’s club, and whom it has invited of this player’s people',
    token: 'needed',
    answer: tableClubSchema,
  },
  'DELETE /api/rooms/:code/club': {
    summary: 'Take a table out of its club, as its owner',
    token: 'needed',
  },
  'POST /api/clubs/:code/preview': {
    summary: 'Get the name and size of a club, as someone who is invited to it',
    token: 'needed',
    body: z.pick(joinClubSchema, { invite: true }),
    answer: clubPreviewSchema,
  },
  'DELETE /api/clubs/:code/invitation': {
    summary: 'Turn down a table’s invitation to a club, or withdraw a claim',
    token: 'needed',
  },
  'POST /api/clubs/:code/members': {
    summary: 'Join a club, or as an organiser add a member by name',
    token: 'needed',
    body: joinClubSchema,
    answer: z.object({ id: z.string() }),
  },
  'PATCH /api/clubs/:code/members/:id': {
    summary: 'Rename or merge a member, or give or take the organiser’s role',
    token: 'member',
    body: changeMemberSchema,
  },
  'DELETE /api/clubs/:code/members/:id': {
    summary: 'Leave a club, or remove a member',
    token: 'member',
  },
  'POST /api/clubs/:code/take-over': {
    summary: 'Become an organiser of a club that has been without one for 60 days',
    token: 'member',
  },
  'POST /api/clubs/:code/claims': {
    summary: 'Ask to be counted as the member of this name',
    token: 'needed',
    body: z.omit(joinClubSchema, { askIfTaken: true, byName: true }),
    answer: memberClaimSchema,
  },
  'GET /api/clubs/:code/claims': {
    summary: 'List the claims that this player may answer',
    token: 'member',
    answer: z.object({ claims: z.array(memberClaimSchema) }),
  },
  'PUT /api/clubs/:code/claims/:id': { summary: 'Allow a claim', token: 'member' },
  'DELETE /api/clubs/:code/claims/:id': { summary: 'Refuse a claim', token: 'member' },
  'GET /api/clubs/:code/standings': {
    summary: 'Get a club’s standings in a month, a year or all time',
    token: 'member',
    query: z.object({ period: z.optional(period) }),
    answer: periodStandingsSchema,
  },
  'GET /api/clubs/:code/members/:id/rivals': {
    summary: 'Get a member’s head-to-head scores',
    token: 'member',
    answer: headToHeadSchema,
  },
  'GET /api/clubs/:code/records': {
    summary: 'Get a club’s records',
    token: 'member',
    answer: clubRecordsSchema,
  },
  'GET /api/clubs/:code/history': {
    summary: 'Get a club’s champions, its wins by month and its longest runs',
    token: 'member',
    answer: clubHistorySchema,
  },
  'GET /api/clubs/:code/games': {
    summary: 'List a club’s games, newest first',
    token: 'member',
    query: z.object({ before: z.optional(before) }),
    answer: clubGamesSchema,
  },
  'PATCH /api/clubs/:code/games/:id': {
    summary: 'Leave a game out of the standings and records or put it back, as an organiser',
    token: 'member',
    params: { id: requestIdSchema },
    body: z.object({ leftOut: z.boolean() }),
  },
  'GET /api/clubs/:code/games.csv': { summary: 'Get a club’s games as CSV', ...csv },
  'GET /api/clubs/:code/standings.csv': { summary: 'Get a club’s standings as CSV', ...csv },
  'GET /api/clubs/:code/real-dice/:id': {
    summary: 'Say whether the club has the game with real dice that was sent under this id',
    token: 'member',
    params: { id: requestIdSchema },
    answer: z.object({ inClub: z.boolean(), removable: z.boolean() }),
  },
  'PUT /api/clubs/:code/real-dice/:id': {
    summary:
      'Put a game with real dice into the standings, once for each id of the sender’s making',
    token: 'member',
    params: { id: requestIdSchema },
    body: realDiceGameSchema,
    answer: z.object({ id: z.string() }),
  },
  'DELETE /api/clubs/:code/real-dice/:id': {
    summary: 'Take a game with real dice out again',
    token: 'member',
    params: { id: requestIdSchema },
  },
  'POST /api/clubs/:code/imports/preview': {
    summary: 'Find the games in a CSV or Excel file, as an organiser. Nothing is stored',
    token: 'member',
    query: z.object({ dates: z.optional(dateOrderSchema) }),
    upload: MAX_FILE_BYTES,
    answer: importPreviewSchema,
  },
  'GET /api/clubs/:code/imports': {
    summary: 'List a club’s imports, as an organiser',
    token: 'member',
    answer: z.object({ imports: z.array(importedSchema) }),
  },
  'PUT /api/clubs/:code/imports/:id': {
    summary:
      'Add a preview’s games that the club lacks, all or none, once for each id of the sender’s making, as an organiser',
    token: 'member',
    params: { id: importId },
    upload: 8e6,
    body: importSchema,
    answer: importedSchema,
  },
  'DELETE /api/clubs/:code/imports/:id': {
    summary: 'Take an import’s games out again, as an organiser',
    token: 'member',
    params: { id: importId },
  },
} as const satisfies Routes

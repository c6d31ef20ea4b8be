// The one contract for HTTP. It drives the server's checks, the client's types and the reference.
import type * as z from 'zod/mini'
import { ALERT_ROUTES } from './alerts.ts'
import { CLUB_ROUTES } from './clubs.ts'
import { DAILY_ROUTES } from './daily.ts'
import { HISTORY_ROUTES } from './history.ts'
import { NIGHT_ROUTES } from './nights.ts'
import { PAD_ROUTES } from './pads.ts'
import { PAIRING_ROUTES } from './pairing.ts'
import { PLAYER_ROUTES } from './players.ts'
import { REVIEW_ROUTES } from './reviews.ts'
import { RIVAL_ROUTES } from './rivals.ts'
import { TABLE_ROUTES } from './tables.ts'

export { solvingSchema, type Route } from './route.ts'

export const ROUTES = {
  ...TABLE_ROUTES,
  ...REVIEW_ROUTES,
  ...PLAYER_ROUTES,
  ...HISTORY_ROUTES,
  ...RIVAL_ROUTES,
  ...CLUB_ROUTES,
  ...NIGHT_ROUTES,
  ...DAILY_ROUTES,
  ...PAIRING_ROUTES,
  ...PAD_ROUTES,
  ...ALERT_ROUTES,
}

export type RouteName = keyof typeof ROUTES
export type RouteOf<Name extends RouteName> = (typeof ROUTES)[Name]

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Param}/${infer More}`
    ? Param | ParamNames<More>
    : Rest
  : never

export type ParamsOf<Name extends RouteName> = Record<ParamNames<Name>, string>

/** A route's query, body or answer, once it has been parsed. */
export type PartOf<Name extends RouteName, Part extends 'query' | 'body' | 'answer'> =
  RouteOf<Name> extends Record<Part, infer Schema> ? z.output<Schema> : undefined

export type AnswerOf<Name extends RouteName> = PartOf<Name, 'answer'>

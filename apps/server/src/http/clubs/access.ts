import { errorSchema, type Refusal } from '@tenk/protocol'
import type { FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { refusalOf, type Change, type Role, type Visit } from '../../clubs/access.ts'
import type { ClubRow } from '../../store/clubs/tables.ts'
import { playerOf, rootUrl, tokenOf, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'

export const params = z.object({ code: z.string() })
export const NO_CONTENT = { 204: z.undefined(), default: errorSchema }

const isRefusal = (outcome: unknown): outcome is Refusal =>
  typeof outcome === 'object' && outcome !== null && 'ok' in outcome && outcome.ok === false

export function orRefuse<T>(outcome: T | Refusal): T {
  if (isRefusal(outcome)) throw new HttpRefusal(outcome.code, outcome.message)
  return outcome
}

/** The inside of a club is refused in the same way with no token as with a stranger's. */
function memberToBe(request: FastifyRequest, context: HttpContext) {
  if (!tokenOf(request)) throw new HttpRefusal('not_member')
  return playerOf(request, context)
}

/** Refuses a player who has not this role in the club. */
export async function enterClub(
  request: FastifyRequest,
  context: HttpContext,
  code: string,
  needed: Role,
): Promise<Visit> {
  const visit = await context.clubs.visit(code, await memberToBe(request, context))
  if (!visit) throw new HttpRefusal('club_not_found')
  return orRefuse(refusalOf(visit, needed) ?? visit)
}

/** Makes a change to the club that the address names, as a player with this role in it. */
export async function changeAs<T>(
  request: FastifyRequest & { params: { code: string } },
  context: HttpContext,
  needed: Role,
  change: Change<T>,
): Promise<T> {
  // A stranger is refused before the club is locked.
  const { club, player } = await enterClub(request, context, request.params.code, needed)
  return orRefuse(await context.clubs.change(club.code, player, needed, change))
}

export function linkTo({ code, invite }: ClubRow, request: FastifyRequest, context: HttpContext) {
  return { code, invite, url: `${rootUrl(request, context.config)}c/${code}#invite=${invite}` }
}

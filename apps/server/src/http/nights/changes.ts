import {
  checkInSchema,
  errorSchema,
  nextRoundSchema,
  nightSchema,
  openNightSchema,
  seatLatecomerSchema,
  type Answer,
} from '@tenk/protocol'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { eachPersonOnce, type Role, type Visit } from '../../clubs/access.ts'
import { enterClub, orRefuse, params } from '../clubs/access.ts'
import { limitedTo, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'

const night = z.nullable(nightSchema)
const common = { security: WITH_TOKEN, params, response: { 200: night, default: errorSchema } }

/** One of the sender's own people, or any member if the sender is an organiser. */
function memberFor({ organiser, members, own }: Visit, id: string) {
  const member = (organiser ? members : own).find((each) => each.id === id)
  if (member) return member
  throw organiser
    ? new HttpRefusal('not_found', 'The club has no such member.')
    : new HttpRefusal('not_organiser')
}

/** The routes that change a night. Each answers with the night as it is afterwards. */
export function nightChangeRoutes(http: FastifyInstance, context: HttpContext): void {
  const { nights, limits } = context

  async function change(
    request: FastifyRequest & { params: { code: string } },
    role: Role,
    act: (code: string, visit: Visit) => Promise<Answer>,
  ) {
    const visit = await enterClub(request, context, request.params.code, role)
    orRefuse(await act(visit.club.code, visit))
    return nights.find(visit.club.code, visit.members)
  }

  typed(http).post(
    '/api/clubs/:code/night',
    {
      config: limitedTo(limits.nightsPerAddress),
      schema: {
        ...common,
        summary: 'Open a club night',
        body: openNightSchema,
        response: { 201: night, default: errorSchema },
      },
    },
    async (request, reply) => {
      const opened = await change(request, 'organiser', (code, { player }) =>
        nights.open(code, request.body, player.id),
      )
      return reply.code(201).send(opened)
    },
  )

  typed(http).delete(
    '/api/clubs/:code/night',
    { schema: { ...common, summary: 'End a club night early' } },
    (request) => change(request, 'organiser', (code) => nights.close(code)),
  )

  typed(http).post(
    '/api/clubs/:code/night/checkin',
    {
      schema: {
        ...common,
        summary: 'Check in, from the next round',
        body: z.nullish(checkInSchema),
      },
    },
    (request) =>
      change(request, 'member', (code, visit) => {
        const { member, person } = request.body ?? {}
        const coming = member
          ? [memberFor(visit, member)]
          : eachPersonOnce(visit.own.filter((it) => person === undefined || it.person === person))
        if (coming.length === 0) throw new HttpRefusal('not_member', 'Join the club to play.')
        return nights.checkIn(code, visit.members, coming)
      }),
  )

  typed(http).delete(
    '/api/clubs/:code/night/checkin/:member',
    {
      schema: {
        ...common,
        summary: 'Excuse a member from their game and from later rounds',
        params: z.extend(params, { member: z.string() }),
      },
    },
    (request) =>
      change(request, 'member', (code, visit) =>
        nights.excuse(
          code,
          visit.organiser ? request.params.member : memberFor(visit, request.params.member).id,
        ),
      ),
  )

  typed(http).post(
    '/api/clubs/:code/night/next',
    {
      config: limitedTo(limits.roundsPerAddress),
      schema: { ...common, summary: 'Seat the next round', body: z.nullish(nextRoundSchema) },
    },
    (request) =>
      change(request, 'organiser', (code, { members }) =>
        nights.next(code, members, request.body?.round),
      ),
  )

  typed(http).post(
    '/api/clubs/:code/night/seats',
    { schema: { ...common, summary: 'Seat a latecomer in this round', body: seatLatecomerSchema } },
    (request) =>
      change(request, 'organiser', (code, visit) => {
        const { member, table } = request.body
        return nights.seatLatecomer(code, visit.members, memberFor(visit, member), table)
      }),
  )

  typed(http).post(
    '/api/clubs/:code/night/tables/:table/end',
    {
      schema: {
        ...common,
        summary: 'End the game at one of this round’s tables',
        params: z.extend(params, { table: z.string() }),
      },
    },
    (request) =>
      change(request, 'organiser', (code) =>
        nights.endTable(code, request.params.table.toUpperCase()),
      ),
  )
}

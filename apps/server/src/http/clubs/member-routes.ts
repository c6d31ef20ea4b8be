import {
  changeMemberSchema,
  clubPreviewSchema,
  createdClubSchema,
  errorSchema,
  joinClubSchema,
} from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { roleIn } from '../../clubs/access.ts'
import { ownClaim } from '../../clubs/claims.ts'
import { invitedPeople, isInviteTo } from '../../clubs/joining.ts'
import { changeMember, MEMBER_GONE, removeMember } from '../../clubs/members.ts'
import { clubCodeOf } from '../../clubs/names.ts'
import { replaceInvite } from '../../clubs/settings.ts'
import { limitedTo, playerOf, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'
import { changeAs, linkTo, NO_CONTENT, orRefuse, params } from './access.ts'

const memberParams = z.extend(params, { id: z.string() })

export function memberRoutes(http: FastifyInstance, context: HttpContext): void {
  const { clubs, clock, limits } = context
  const config = limitedTo(limits.clubChangesPerAddress)
  const security = WITH_TOKEN

  typed(http).post(
    '/api/clubs/:code/preview',
    {
      config: limitedTo(limits.clubPagesPerAddress),
      schema: {
        summary: 'The name and size of a club, for someone who is invited to it',
        security,
        params,
        body: z.pick(joinClubSchema, { invite: true }),
        response: { 200: clubPreviewSchema, default: errorSchema },
      },
    },
    async (request) => {
      const visit = await clubs.visit(request.params.code, await playerOf(request, context))
      if (!visit) throw new HttpRefusal('club_not_found')
      const { invite } = request.body
      const invited = await invitedPeople(clubs.stores, visit)
      const member = roleIn(visit) !== null
      if (!member && invited.length === 0 && !isInviteTo(visit, invite ?? '')) {
        throw new HttpRefusal(invite === undefined ? 'not_member' : 'wrong_invite')
      }
      const claim = await ownClaim(clubs.stores, visit)
      return { name: visit.club.name, members: visit.members.length, member, invited, claim }
    },
  )

  typed(http).delete(
    '/api/clubs/:code/invitation',
    {
      config,
      schema: {
        summary: "Turn down a table's invitation to a club, or withdraw a claim",
        security,
        params,
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      const { holders } = await playerOf(request, context)
      await clubs.stores.invitations.drop({ club: clubCodeOf(request.params.code), holders })
      return reply.code(204).send()
    },
  )

  typed(http).post(
    '/api/clubs/:code/members',
    {
      config,
      schema: {
        summary: 'Join a club',
        security,
        params,
        body: joinClubSchema,
        response: { 200: z.object({ id: z.string() }), default: errorSchema },
      },
    },
    async (request) =>
      orRefuse(
        await clubs.join(request.params.code, await playerOf(request, context), request.body),
      ),
  )

  typed(http).patch(
    '/api/clubs/:code/members/:id',
    {
      config,
      schema: {
        summary: "Rename or merge a member, or give or take the organiser's role",
        security,
        params: memberParams,
        body: changeMemberSchema,
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      await changeAs(request, context, 'member', changeMember(request.params.id, request.body))
      return reply.code(204).send()
    },
  )

  typed(http).delete(
    '/api/clubs/:code/members/:id',
    {
      config,
      schema: {
        summary: 'Leave a club, or remove a member',
        security,
        params: memberParams,
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      const removal = removeMember(request.params.id, { now: clock.now(), parting: clubs.parting })
      await changeAs(request, context, 'member', removal)
      context.broadcast.send(MEMBER_GONE, clubCodeOf(request.params.code))
      return reply.code(204).send()
    },
  )

  typed(http).post(
    '/api/clubs/:code/take-over',
    {
      config,
      schema: {
        summary: 'Become an organiser of a club that has been without one for 60 days',
        security,
        params,
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      await changeAs(request, context, 'member', clubs.organisers.takeOver)
      return reply.code(204).send()
    },
  )

  typed(http).post(
    '/api/clubs/:code/invite',
    {
      config,
      schema: {
        summary: "Replace a club's invite",
        security,
        params,
        response: { 200: createdClubSchema, default: errorSchema },
      },
    },
    async (request) =>
      linkTo(await changeAs(request, context, 'organiser', replaceInvite), request, context),
  )
}

import { createClubSchema, createdClubSchema, errorSchema } from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import { isSameSecret } from '../../lib/fingerprint.ts'
import { limitedTo, playerOf, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'
import { linkTo, orRefuse } from './access.ts'

const asTyped = (password: string) => password.trim().normalize('NFC')

/** Making a club, and bringing a table into one. */
export function makingRoutes(http: FastifyInstance, context: HttpContext): void {
  const { clubs, config, limits } = context

  typed(http).post(
    '/api/clubs',
    {
      config: limitedTo(limits.clubsPerAddress),
      schema: {
        summary: 'Make a club, perhaps from a table',
        security: WITH_TOKEN,
        body: createClubSchema,
        response: { 201: createdClubSchema, default: errorSchema },
      },
    },
    async (request, reply) => {
      const { password = '' } = request.body
      const player = await playerOf(request, context)
      const needed = config.CREATE_PASSWORD
      if (needed && !isSameSecret(asTyped(password), asTyped(needed))) {
        throw new HttpRefusal('wrong_password', 'Making a club on this server needs its password.')
      }
      const club = orRefuse(await clubs.create(player, request.body))
      return reply.code(201).send(linkTo(club, request, context))
    },
  )
}

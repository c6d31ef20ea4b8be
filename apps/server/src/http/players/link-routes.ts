import {
  claimSchema,
  devicesSchema,
  errorSchema,
  linkKeySchema,
  profileSchema,
  recoverSchema,
  recoveryLinkSchema,
} from '@tenk/protocol'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { clientAddress } from '../../lib/addresses.ts'
import { Allowance } from '../../lib/allowance.ts'
import { PlayerRefusal } from '../../players/identity.ts'
import { limitedTo, rootUrl, typed, WITH_TOKEN as security, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'
import { callerOf, checkSameOrigin, profileOf } from './caller.ts'

const noContent = { 204: z.undefined(), default: errorSchema }
const linked = { 200: profileSchema, default: errorSchema }

export function linkRoutes(http: FastifyInstance, context: HttpContext): void {
  const { links, devices } = context.players
  const changes = limitedTo(context.limits.linkChangesPerAddress)
  const wrongKeys = new Allowance(context.limits.wrongKeysPerAddress, context.clock)

  /** Only a wrong key counts, but an address that has sent too many learns nothing of right ones. */
  async function tryKey(request: FastifyRequest, claim: () => Promise<void>): Promise<void> {
    const address = clientAddress(request.raw, context.config.TRUST_PROXY)
    if (wrongKeys.isSpent(address)) throw new HttpRefusal('rate_limited')
    await claim().catch((error: unknown) => {
      if (error instanceof PlayerRefusal && error.code === 'invalid_key')
        wrongKeys.spend(address, 1)
      throw error
    })
  }

  typed(http).post(
    '/api/me/links',
    {
      config: changes,
      schema: {
        summary: 'Make a key that links one more device to this player',
        security,
        response: { 201: linkKeySchema, default: errorSchema },
      },
    },
    async (request, reply) => reply.code(201).send(await links.makeKey(callerOf(request))),
  )

  typed(http).post(
    '/api/me/links/claim',
    {
      config: changes,
      schema: {
        summary: 'Become one player with the maker of a key',
        security,
        body: claimSchema,
        response: linked,
      },
    },
    async (request) => {
      const caller = callerOf(request)
      await tryKey(request, () => links.claim(caller, request.body.key))
      return profileOf(caller, context)
    },
  )

  typed(http).post(
    '/api/me/recovery',
    {
      config: changes,
      schema: {
        summary: 'Make a recovery link, in place of any other',
        security,
        response: { 201: recoveryLinkSchema, default: errorSchema },
      },
    },
    async (request, reply) => {
      const secret = await links.makeRecovery(callerOf(request))
      const url = `${rootUrl(request, context.config)}me/recover#secret=${secret}`
      return reply.code(201).send({ secret, url })
    },
  )

  typed(http).delete(
    '/api/me/recovery',
    {
      config: changes,
      schema: { summary: 'Cancel the recovery link', security, response: noContent },
    },
    async (request, reply) => {
      await links.cancelRecovery(callerOf(request).device)
      return reply.code(204).send()
    },
  )

  typed(http).post(
    '/api/me/recovery/claim',
    {
      config: changes,
      schema: {
        summary: 'Link this token to the player of a recovery link',
        security,
        body: recoverSchema,
        response: linked,
      },
    },
    async (request) => {
      checkSameOrigin(request, context)
      const caller = callerOf(request)
      await tryKey(request, () => links.recover(caller, request.body.secret))
      return profileOf(caller, context)
    },
  )

  typed(http).get(
    '/api/me/devices',
    {
      schema: {
        summary: 'List this player’s devices',
        security,
        response: { 200: devicesSchema, default: errorSchema },
      },
    },
    (request) => devices.list(callerOf(request)),
  )

  typed(http).delete(
    '/api/me/devices/:id',
    {
      config: changes,
      schema: {
        summary: 'Unlink a device, and cancel open keys and the recovery link',
        security,
        params: z.object({ id: z.string() }),
        response: noContent,
      },
    },
    async (request, reply) => {
      await devices.unlink(callerOf(request), request.params.id)
      return reply.code(204).send()
    },
  )
}

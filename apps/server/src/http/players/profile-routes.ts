import {
  errorSchema,
  personChangeSchema,
  profileChangeSchema,
  profileSchema,
  retentionSchema,
} from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { BACKUPS_KEPT } from '../../lib/limits/index.ts'
import { limitedTo, typed, WITH_TOKEN as security, type HttpContext } from '../context.ts'
import { callerOf, profileOf } from './caller.ts'

const params = z.object({ id: z.string() })
const response = { 200: profileSchema, default: errorSchema }

export function profileRoutes(http: FastifyInstance, context: HttpContext): void {
  const { limits, players } = context
  const { profiles } = players
  const config = limitedTo(limits.profileChangesPerAddress)

  typed(http).get(
    '/api/me/profile',
    { schema: { summary: 'Get this player’s name, look and people', security, response } },
    (request) => profileOf(callerOf(request), context),
  )

  typed(http).patch(
    '/api/me/profile',
    {
      config,
      schema: {
        summary: 'Change this player’s name or look',
        security,
        body: profileChangeSchema,
        response,
      },
    },
    (request) => profiles.change(callerOf(request).device, request.body),
  )

  typed(http).post(
    '/api/me/people',
    {
      config,
      schema: {
        summary: 'Add someone who shares this player’s devices',
        security,
        body: personChangeSchema,
        response,
      },
    },
    (request) => profiles.addPerson(callerOf(request).device, request.body),
  )

  typed(http).put(
    '/api/me/people/:id',
    {
      config,
      schema: {
        summary: 'Change a person’s name or look',
        security,
        params,
        body: personChangeSchema,
        response,
      },
    },
    (request) => profiles.changePerson(callerOf(request).device, request.params.id, request.body),
  )

  typed(http).delete(
    '/api/me/people/:id',
    { config, schema: { summary: 'Take a person off the list', security, params, response } },
    (request) => profiles.removePerson(callerOf(request).device, request.params.id),
  )

  typed(http).get(
    '/api/me/export',
    {
      config: limitedTo(limits.exportsPerAddress),
      schema: {
        summary: 'Get all that is stored about this player',
        security,
        response: { 200: z.record(z.string(), z.unknown()), default: errorSchema },
      },
    },
    (request) => players.export(callerOf(request)),
  )

  typed(http).get(
    '/api/retention',
    {
      schema: {
        summary: 'Say how long this server keeps records and backups',
        response: { 200: retentionSchema },
      },
    },
    () => ({
      recordDays: context.config.RETENTION_DAYS ?? null,
      backupDays: context.config.BACKUP_DIR ? BACKUPS_KEPT : null,
    }),
  )
}

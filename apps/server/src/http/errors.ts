import { REFUSALS, type RefusalCode } from '@tenk/protocol'
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify'
import { Refused } from '../lib/refused.ts'

const STATUSES: Partial<Record<RefusalCode, number>> = {
  token_needed: 401,
  wrong_password: 403,
  forbidden: 403,
  room_private: 403,
  put_out: 403,
  not_member: 403,
  not_organiser: 403,
  wrong_invite: 403,
  last_organiser: 409,
  table_in_club: 409,
  club_not_found: 404,
  not_found: 404,
  room_not_found: 404,
  game_not_found: 404,
  wrong_phase: 409,
  stale: 409,
  limit_reached: 409,
  name_taken: 409,
  too_large: 413,
  rate_limited: 429,
  room_damaged: 500,
  unavailable: 503,
}

export const statusOf = (code: RefusalCode) => STATUSES[code] ?? 400

export function refuse(reply: FastifyReply, code: RefusalCode, message: string = REFUSALS[code]) {
  return reply.code(statusOf(code)).header('cache-control', 'no-store').send({ code, message })
}

export function answerError(
  error: FastifyError | Refused,
  request: FastifyRequest,
  reply: FastifyReply,
) {
  if (error instanceof Refused) return refuse(reply, error.code, error.message)
  const status = error.statusCode ?? 500
  const { bodyLimit, config, schema } = request.routeOptions
  const type = config.upload && !schema?.body ? 'octet-stream' : 'json'
  if (status === 413)
    return refuse(reply, 'too_large', `The body is longer than ${bodyLimit} bytes.`)
  if (status === 415) return refuse(reply, 'bad_request', `Send the body as application/${type}.`)
  if (status === 403 || status === 404) return refuse(reply, 'not_found')
  if (status < 500) return refuse(reply, 'bad_request', error.message.slice(0, 300))
  request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed')
  return refuse(reply, 'unavailable')
}

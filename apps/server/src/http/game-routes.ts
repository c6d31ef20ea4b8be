import { Readable } from 'node:stream'
import {
  adviceProblem,
  adviceRequestSchema,
  adviceSchema,
  errorSchema,
  recordSchema,
  reviewSchema,
} from '@tenk/protocol'
import { resolveRules } from '@tenk/rules'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { clientAddress } from '../lib/addresses.ts'
import { bytesIn, recordJson } from '../rooms/record-text.ts'
import { limitedTo, tokenOf, typed, type HttpContext } from './context.ts'
import { HttpRefusal } from './errors.ts'

const params = z.object({ id: z.string() })
const solvingSchema = z.object({
  code: z.literal('solving'),
  message: z.string(),
  progress: z.number(),
})
const SOLVING = {
  code: 'solving',
  message: 'These rules are still being solved. Ask again.',
} as const
const SEALED = 'Until its date has ended everywhere, only its player can read a daily game.'
const QUEUE_FULL = 'The solver has too much to do. Try again in a minute.'

/** Sends JSON that is ready, without copying it or checking it against the schema again. */
function sendJson(reply: FastifyReply, pieces: Buffer[]) {
  return reply
    .type('application/json; charset=utf-8')
    .header('content-length', bytesIn(pieces))
    .send(Readable.from(pieces, { objectMode: false }))
}

export function gameRoutes(http: FastifyInstance, context: HttpContext): void {
  const { records, limits, analysis, daily, players } = context
  const askerOf = ({ raw }: FastifyRequest) => clientAddress(raw, context.config.TRUST_PROXY)

  async function findRecord(request: FastifyRequest<{ Params: { id: string } }>) {
    const record = await records.find(request.params.id)
    if (typeof record === 'string') throw new HttpRefusal(record)
    if (!record.sealed) return record
    const token = tokenOf(request)
    if (token && (await daily.isOwn(await players.of(token), record))) return record
    throw new HttpRefusal('forbidden', SEALED)
  }

  typed(http).get(
    '/api/games/:id',
    {
      schema: {
        summary: "A game's record",
        params,
        response: { 200: recordSchema, default: errorSchema },
      },
    },
    async (request, reply) => sendJson(reply, recordJson(await findRecord(request))),
  )

  typed(http).get(
    '/api/games/:id/review',
    {
      config: limitedTo(limits.reviewsPerAddress),
      schema: {
        summary: 'The review of a finished game',
        params,
        response: { 200: reviewSchema, 202: solvingSchema, default: errorSchema },
      },
    },
    async (request, reply) => {
      const record = await findRecord(request)
      const { match, game } = record
      if (!game.over) throw new HttpRefusal('wrong_phase', 'This game is still being played.')
      const review = await analysis.review(
        {
          id: match.id,
          rules: match.rules,
          players: record.fewestPlayers,
          record: recordJson(record),
        },
        askerOf(request),
      )
      if (review === 'queue_full') throw new HttpRefusal('rate_limited', QUEUE_FULL)
      return 'progress' in review
        ? reply.code(202).send({ ...SOLVING, ...review })
        : sendJson(reply, [review])
    },
  )

  typed(http).post(
    '/api/advice',
    {
      config: limitedTo(limits.advicePerAddress),
      schema: {
        summary: 'Rank the choices in a position',
        body: adviceRequestSchema,
        response: {
          200: adviceSchema,
          202: z.extend(solvingSchema, { estimate: adviceSchema }),
          default: errorSchema,
        },
      },
    },
    async (request, reply) => {
      const { body } = request
      const position = { ...body, rules: resolveRules(body.rules).rules }
      const problem = adviceProblem(position.rules, body)
      if (problem) throw new HttpRefusal('bad_request', problem)
      const answer = await analysis.advise(position, askerOf(request))
      if (answer === 'queue_full') throw new HttpRefusal('rate_limited', QUEUE_FULL)
      const { advice, solving } = answer
      return solving ? reply.code(202).send({ ...SOLVING, ...solving, estimate: advice }) : advice
    },
  )
}

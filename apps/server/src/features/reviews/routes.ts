import { randomInt } from 'node:crypto'
import { Readable } from 'node:stream'
import { adviceProblem, refusal } from '@tenk/protocol'
import { resolveRules } from '@tenk/rules'
import type { FastifyReply } from 'fastify'
import { Solving, type Router } from '../../http/router.ts'
import { Refused } from '../../lib/refused.ts'
import { bytesIn, recordJson } from '../../rooms/record-text.ts'
import type { Daily } from '../daily/daily.ts'
import type { Players } from '../players/players.ts'
import type { Services } from '../services.ts'

interface Needs extends Pick<Services, 'limits' | 'records' | 'analysis'> {
  players: Players
  daily: Daily
}

const SEALED = 'Until its date has ended everywhere, only its player can read a daily game.'
const BUSY = refusal('rate_limited', 'The solver has too much to do. Try again in a minute.')

/** JSON that is ready goes out without being copied or checked against the schema again. */
function readyJson(reply: FastifyReply, pieces: Buffer[]): Readable {
  void reply.type('application/json; charset=utf-8').header('content-length', bytesIn(pieces))
  return Readable.from(pieces, { objectMode: false })
}

/** Games' records, and what the solver makes of games and positions. */
export function reviewRoutes(route: Router, needs: Needs): void {
  const { limits, records, analysis, players, daily } = needs

  async function findRecord(id: string, token: string | undefined) {
    const record = await records.find(id)
    if (typeof record === 'string') throw new Refused(record)
    if (!record.sealed || (token && (await daily.isOwn(await players.of(token), record))))
      return record
    throw new Refused('forbidden', SEALED)
  }

  route('GET /api/games/:id', async ({ params, token, reply }) =>
    readyJson(reply, recordJson(await findRecord(params.id, token))),
  )

  route.limitedTo(limits.reviewsPerAddress)('GET /api/games/:id/review', async (call) => {
    const record = await findRecord(call.params.id, call.token)
    const { match, game, fewestPlayers } = record
    if (!game.over) return refusal('wrong_phase', 'This game is still being played.')
    const { id, rules } = match
    const finished = { id, rules, players: fewestPlayers, record: recordJson(record) }
    const review = await analysis.review(finished, call.address)
    if (review === 'queue_full') return BUSY
    return 'progress' in review ? new Solving(review.progress) : readyJson(call.reply, [review])
  })

  route.limitedTo(limits.advicePerAddress)('POST /api/advice', async ({ body, address }) => {
    const position = { ...body, rules: resolveRules(body.rules).rules }
    const problem = adviceProblem(position.rules, body)
    if (problem) return refusal('bad_request', problem)
    const answer = await analysis.advise(position, address)
    if (answer === 'queue_full') return BUSY
    return answer.solving ? new Solving(answer.solving.progress, answer.advice) : answer.advice
  })

  route.limitedTo(limits.puzzlesPerAddress)('POST /api/puzzles', async ({ body, address }) => {
    const { rules, habit, level = 1, seed = randomInt(2 ** 31) } = body
    const puzzle = await analysis.puzzle(resolveRules(rules).rules, habit ?? level, seed, address)
    if (puzzle === 'queue_full') return BUSY
    return puzzle ?? refusal('not_found', 'No puzzle was found under these rules.')
  })
}

import type { FastifyRequest } from 'fastify'
import { fingerprint } from '../../lib/fingerprint.ts'
import type { Caller } from '../../players/devices.ts'
import { labelOf } from '../../players/label.ts'
import { tokenOf, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'

/** Refuses a request without a token. */
export function callerOf(request: FastifyRequest, installed?: boolean): Caller {
  const token = tokenOf(request)
  if (!token) throw new HttpRefusal('token_needed')
  return { device: fingerprint(token), label: labelOf(request.headers['user-agent'], installed) }
}

export const profileOf = async ({ device }: Caller, { players }: HttpContext) =>
  players.profile(await players.ofDevice(device))

/**
 * Refuses what a page of another origin has sent. Over plain HTTP a browser sends no
 * `Sec-Fetch-Site`, so `Origin` must say. A program sends neither.
 */
export function checkSameOrigin(request: FastifyRequest, { config }: HttpContext): void {
  const { origin, host, 'sec-fetch-site': site } = request.headers
  const own = [host, request.host, config.PUBLIC_URL && new URL(config.PUBLIC_URL).host]
  const isOwn = (from: string) => URL.canParse(from) && own.includes(new URL(from).host)
  if (site ? site !== 'same-origin' : origin !== undefined && !isOwn(origin)) {
    throw new HttpRefusal('forbidden', 'Only the game’s own pages can ask for this.')
  }
}

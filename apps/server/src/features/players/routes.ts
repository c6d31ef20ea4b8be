import type { FastifyRequest } from 'fastify'
import type { Router } from '../../http/router.ts'
import { Allowance } from '../../lib/allowance.ts'
import { fingerprint } from '../../lib/fingerprint.ts'
import { BACKUPS_KEPT } from '../../lib/limits.ts'
import { Refused } from '../../lib/refused.ts'
import type { Services } from '../services.ts'
import { BrowserCookie } from './browser-cookie.ts'
import type { Caller } from './devices.ts'
import { labelOf } from './label.ts'
import type { Players } from './players.ts'

interface Needs extends Pick<Services, 'config' | 'limits' | 'clock'> {
  players: Players
}

interface Call {
  token: string
  address: string
  request: FastifyRequest
}

function callerOf({ token, request }: Call, installed?: boolean): Caller {
  return { device: fingerprint(token), label: labelOf(request.headers['user-agent'], installed) }
}

export function playerRoutes(route: Router, { config, limits, clock, players }: Needs): void {
  const { people, keys, devices, cookies, moves, erasure } = players
  const browserCookie = new BrowserCookie(config, cookies)
  const wrongKeys = new Allowance(limits.wrongKeysPerAddress, clock)
  const profileChange = route.limitedTo(limits.profileChangesPerAddress)
  const linkChange = route.limitedTo(limits.linkChangesPerAddress)
  const profileOf = async ({ token }: Call) => players.profile(await players.of(token))

  /** Only a wrong key counts, but an address that has sent too many learns nothing of right ones. */
  async function tryKey<T>(call: Call, use: (caller: Caller) => Promise<T>) {
    if (wrongKeys.isSpent(call.address)) throw new Refused('rate_limited')
    return use(callerOf(call)).catch((error: unknown) => {
      if (error instanceof Refused && error.code === 'invalid_key') wrongKeys.spend(call.address, 1)
      throw error
    })
  }

  route('GET /api/me/profile', profileOf)
  profileChange('PATCH /api/me/profile', ({ token, body }) =>
    people.change(fingerprint(token), body),
  )
  profileChange('POST /api/me/people', ({ token, body }) => people.add(fingerprint(token), body))
  profileChange('PUT /api/me/people/:id', ({ token, params, body }) =>
    people.rename(fingerprint(token), params.id, body),
  )
  profileChange('DELETE /api/me/people/:id', ({ token, params }) =>
    people.hide(fingerprint(token), params.id),
  )
  linkChange('POST /api/me/people/:id/merge', async (call) => {
    await moves.merge(fingerprint(call.token), call.params.id, call.body.into)
    return profileOf(call)
  })
  linkChange('POST /api/me/people/:id/move', (call) => keys.makeKey(callerOf(call), call.params.id))
  linkChange('POST /api/me/people/:id/erase', async (call) => {
    await erasure.erasePerson(fingerprint(call.token), call.params.id)
    return profileOf(call)
  })

  linkChange('POST /api/me/links', (call) => keys.makeKey(callerOf(call)))
  linkChange('POST /api/me/links/preview', (call) =>
    tryKey(call, (caller) => keys.preview(caller, call.body)),
  )
  linkChange('POST /api/me/links/claim', async (call) => {
    await tryKey(call, (caller) => keys.claim(caller, call.body.key, call.body.same))
    return profileOf(call)
  })
  linkChange('POST /api/me/recovery', async (call) => {
    const secret = await keys.makeRecovery(callerOf(call))
    return { secret, url: `${call.root}me/recover#secret=${secret}` }
  })
  linkChange('DELETE /api/me/recovery', ({ token }) => keys.cancelRecovery(fingerprint(token)))
  linkChange('POST /api/me/recovery/claim', async (call) => {
    browserCookie.checkOrigin(call.request)
    await tryKey(call, (caller) => keys.recover(caller, call.body.secret, call.body.same))
    return profileOf(call)
  })
  route('GET /api/me/devices', (call) => devices.list(callerOf(call)))
  linkChange('DELETE /api/me/devices/:id', (call) => devices.unlink(callerOf(call), call.params.id))

  route('POST /api/me/restore', async (call) => {
    const cookie = await browserCookie.read(call.request)
    const restored = await cookies.restore(callerOf(call, call.body?.installed), cookie)
    return { profile: restored ? await profileOf(call) : null }
  })
  profileChange('POST /api/me/cookie', async (call) => {
    const sent = await browserCookie.read(call.request)
    const cookie = await cookies.renew(callerOf(call, call.body?.installed), sent)
    browserCookie.set(call.reply, cookie, sent, call.body?.root)
    return profileOf(call)
  })
  linkChange('POST /api/me/forget', async (call) => {
    await devices.forget(callerOf(call))
    browserCookie.clear(call.reply, call.body?.root)
  })

  route.limitedTo(limits.exportsPerAddress)('GET /api/me/export', (call) =>
    players.export(callerOf(call)),
  )
  linkChange('DELETE /api/me', async ({ token, reply }) => {
    await erasure.erasePlayer(fingerprint(token))
    browserCookie.clear(reply)
  })
  route('GET /api/retention', () => ({
    recordDays: config.RETENTION_DAYS ?? null,
    backupDays: config.BACKUP_DIR ? BACKUPS_KEPT : null,
  }))
}

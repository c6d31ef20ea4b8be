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

interface Asking {
  token: string
  address: string
  request: FastifyRequest
}

function callerOf({ token, request }: Asking, installed?: boolean): Caller {
  return { device: fingerprint(token), label: labelOf(request.headers['user-agent'], installed) }
}

export function playerRoutes(route: Router, { config, limits, clock, players }: Needs): void {
  const { profiles, links, devices, cookies } = players
  const browserCookie = new BrowserCookie(config, cookies)
  const wrongKeys = new Allowance(limits.wrongKeysPerAddress, clock)
  const profileChange = route.limitedTo(limits.profileChangesPerAddress)
  const linkChange = route.limitedTo(limits.linkChangesPerAddress)
  const profileOf = async ({ token }: Asking) => players.profile(await players.of(token))

  /** Only a wrong key counts, but an address that has sent too many learns nothing of right ones. */
  async function tryKey(call: Asking, claim: (caller: Caller) => Promise<void>) {
    if (wrongKeys.isSpent(call.address)) throw new Refused('rate_limited')
    await claim(callerOf(call)).catch((error: unknown) => {
      if (error instanceof Refused && error.code === 'invalid_key') wrongKeys.spend(call.address, 1)
      throw error
    })
    return profileOf(call)
  }

  route('GET /api/me/profile', profileOf)
  profileChange('PATCH /api/me/profile', ({ token, body }) =>
    profiles.change(fingerprint(token), body),
  )
  profileChange('POST /api/me/people', ({ token, body }) =>
    profiles.addPerson(fingerprint(token), body),
  )
  profileChange('PUT /api/me/people/:id', ({ token, params, body }) =>
    profiles.changePerson(fingerprint(token), params.id, body),
  )
  profileChange('DELETE /api/me/people/:id', ({ token, params }) =>
    profiles.removePerson(fingerprint(token), params.id),
  )

  linkChange('POST /api/me/links', (call) => links.makeKey(callerOf(call)))
  linkChange('POST /api/me/links/claim', (call) =>
    tryKey(call, (caller) => links.claim(caller, call.body.key)),
  )
  linkChange('POST /api/me/recovery', async (call) => {
    const secret = await links.makeRecovery(callerOf(call))
    return { secret, url: `${call.root}me/recover#secret=${secret}` }
  })
  linkChange('DELETE /api/me/recovery', ({ token }) => links.cancelRecovery(fingerprint(token)))
  linkChange('POST /api/me/recovery/claim', (call) => {
    browserCookie.checkOrigin(call.request)
    return tryKey(call, (caller) => links.recover(caller, call.body.secret))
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
    await players.erasure.erase(fingerprint(token))
    browserCookie.clear(reply)
  })
  route('GET /api/retention', () => ({
    recordDays: config.RETENTION_DAYS ?? null,
    backupDays: config.BACKUP_DIR ? BACKUPS_KEPT : null,
  }))
}

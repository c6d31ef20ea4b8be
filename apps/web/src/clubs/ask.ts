import type { Sending } from '@tenk/client'
import type { RouteName } from '@tenk/protocol'
import { api } from '../device/api.ts'
import { explainForClub } from './words/index.ts'
import { announcer } from '../ui/announcer.svelte.ts'

/** Sends a change that is safe to send again. If it fails, the page says why and this gives false. */
export async function ask<Name extends RouteName>(
  route: Name,
  ...sent: Sending<Name>
): Promise<boolean> {
  const answer = await api(route, ...sent)
  if (!answer.ok) announcer.show(explainForClub(answer.code))
  return answer.ok
}

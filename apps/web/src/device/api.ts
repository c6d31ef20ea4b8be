import { request, type ResultOf, type Sending } from '@tenk/client'
import type { RouteName } from '@tenk/protocol'
import { deviceToken } from './memory.ts'
import { root } from './router.svelte.ts'

/** Asks the server as this device's player. */
export function api<Name extends RouteName>(
  route: Name,
  ...[options]: Sending<Name>
): Promise<ResultOf<Name>> {
  return request(root, route, ...([{ ...options, token: deviceToken() }] as Sending<Name>))
}

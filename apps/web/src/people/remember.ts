import type { Result } from '@tenk/client'
import { isWorthResending } from '@tenk/protocol'
import { isSameName, tidyText } from '@tenk/rules'
import { settings } from '../device/settings.svelte.ts'
import { me } from './profile.svelte.ts'

/** Offers this name next time. It is only a convenience, so a failure goes unsaid. */
export function rememberPerson(name: string): void {
  if (tidyText(name) !== '') void me.ask('POST /api/me/people', { body: { name } })
}

/**
 * Renames the one of this device's people who sat as `was`, so that their results stay theirs. Gives
 * the id of the person who has the new name, where the name alone does not say it. Fails only where
 * another attempt may work.
 */
export async function renamePerson(was: string, name: string): Promise<Result<string | undefined>> {
  const other = me.other(was)
  let answer: Result<unknown> | undefined
  if (other) answer = await me.ask('PUT /api/me/people/:id', { id: other.id, body: { name } })
  else if (isSameName(was, settings.name.value))
    answer = await me.change({ name, samePerson: true }, true)
  if (answer && !answer.ok && isWorthResending(answer.code)) return answer
  return { ok: true, value: me.profile?.people.find((it) => isSameName(it.name, name))?.id }
}

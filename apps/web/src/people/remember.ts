import { tidyText } from '@tenk/rules'
import { settings } from '../device/settings.svelte.ts'
import { isSameName, me } from './profile.svelte.ts'

/** Offers this name next time. It is only a convenience, so a failure goes unsaid. */
export function rememberPerson(name: string): void {
  if (tidyText(name) !== '') void me.ask('POST', 'me/people', { name })
}

/**
 * Renames the one of this device's people who sat as `was`, so that their results stay theirs. Gives
 * the id of the person who has the new name, where the name alone does not say it.
 */
export async function renamePerson(was: string, name: string): Promise<string | undefined> {
  const other = me.other(was)
  if (other) await me.ask('PUT', `me/people/${other.id}`, { name })
  else if (isSameName(was, settings.name.value)) await me.change({ name, samePerson: true }, true)
  return me.profile?.people.find((person) => isSameName(person.name, name))?.id
}

import { tidyText } from '@tenk/rules'
import { isSameName, me } from './profile.svelte.ts'

/** Offers this name next time. It is only a convenience, so a failure goes unsaid. */
export function rememberPerson(name: string): void {
  if (tidyText(name) !== '') void me.ask('POST', 'me/people', { name })
}

/** A player who renames their own seat stays the same person at their next table. */
export function rememberRename(was: string, name: string): void {
  if (isSameName(was, me.profile?.name ?? '')) void me.change({ name, samePerson: true })
}

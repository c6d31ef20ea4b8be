import { tidyText } from '@tenk/rules'
import { me } from './profile.svelte.ts'

/** Offers this name next time. It is only a convenience, so a failure goes unsaid. */
export function rememberPerson(name: string): void {
  if (tidyText(name) !== '') void me.ask('POST', 'me/people', { name })
}

import type { Person } from '@tenk/protocol'
import { tidyText } from '@tenk/rules'
import { settings } from '../device/settings.svelte.ts'
import { t } from '../i18n/index.ts'
import { explain } from '../i18n/refusals.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { isolate, shownNames } from '../ui/shown-name.ts'
import { pick } from './pick.ts'
import { me } from './profile.svelte.ts'

/** Whom a seat or a membership is for. Without `person`, the name decides. */
export interface Sitter {
  name: string
  person?: string
}

/** The player's people, each with the way that they are shown. */
export function shownPeople() {
  const shown = shownNames(
    me.people.map((it) => ({ ...it, name: it.name || (me.isShared ? t.who.noName : t.map.you) })),
  )
  return me.people.flatMap((person, at) => (shown[at] ? [{ person, who: shown[at] }] : []))
}

/** How whoever is using this device is shown, even before the server knows them. */
export const shownSelf = () =>
  shownPeople().find(({ person }) => person === me.person)?.who ??
  shownNames([settings.name.value || '?'])[0]

/**
 * Finds out who is meant by a name that was typed over that of `was`, and renames `was` if it is
 * still they. Null if nobody said, or if that failed, which is announced.
 */
export async function whoIs(name: string, was: Person | undefined): Promise<Sitter | null> {
  const known = was?.name === name ? was : me.named(name)
  if (!was || (known && (known.id !== was.id || known.name === name)))
    return { name, person: known?.id }
  if (!known && was.name !== '') {
    const [typed, before] = [isolate(name), isolate(was.name)]
    const isSame = await pick(t.who.question(typed), t.who.why, [
      { label: t.who.same(before), value: true },
      { label: t.who.other, value: false },
    ])
    if (!isSame) return isSame === null ? null : { name }
  }
  const body = { name, look: was.look }
  const answer = await me.ask('PUT /api/me/people/:id', { id: was.id, body })
  if (answer.ok) return { name, person: was.id }
  announcer.show(answer.code === 'name_taken' ? t.who.taken : explain(answer.code))
  void me.ask('GET /api/me/profile')
  return null
}

/** A name that is being typed as one's own. It follows from page to page, and changes nobody. */
let draft = $state<string>()

export const ownName = () => draft ?? settings.name.value

export function switchTo(person: { id?: string; name: string }): void {
  draft = undefined
  me.choose(person)
}

/** What a name field holds, until a tap says that it is meant. */
export class Who {
  /** It is for someone beside the one who is using this device. */
  readonly another: boolean
  private guest = $state('')

  constructor({ another = false } = {}) {
    this.another = another
  }

  get name(): string {
    return this.another ? this.guest : ownName()
  }

  set name(name: string) {
    if (this.another) this.guest = name
    else draft = name
  }

  /** Null if it stays unknown who is meant. */
  async settle(): Promise<Sitter | null> {
    const name = tidyText(this.name)
    if (this.another) {
      const person = name === '' ? undefined : me.named(name)?.id
      // The name is enough for a seat or a club, so nothing waits for the list of people.
      if (name !== '' && !person) void me.ask('POST /api/me/people', { body: { name } })
      return { name, person }
    }
    const { person } = me
    const sitter =
      name === '' ? { name: person?.name ?? '', person: person?.id } : await whoIs(name, person)
    if (sitter) switchTo({ id: sitter.person, name: sitter.name })
    return sitter
  }
}

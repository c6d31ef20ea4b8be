import type { Sending } from '@tenk/client'
import type { Club, ClubMember, Look, Night, RouteName } from '@tenk/protocol'
import { ask } from '../../clubs/ask.ts'
import { shownNames, type ShownName } from '../../ui/shown-name.ts'

export type ClubWithNight = Club & { night: Night | null }
export type Member = ClubMember & { who: ShownName }

export type SheetName =
  'menu' | 'invite' | 'members' | 'addMember' | 'games' | 'records' | 'rules' | 'settings' | 'start'

const lookOf = ({ emoji = null, colour }: { emoji?: string | null; colour?: string }) =>
  colour ? ({ emoji, colour } as Look) : null

function namesOf(members: ClubMember[]) {
  const names = shownNames(members.map((it) => ({ name: it.name, look: lookOf(it) })))
  return new Map(members.map(({ id }, at) => [id, names[at]]))
}

/** A club as its page sees it, with the way to change it. */
export class OpenClub {
  sheet = $state<SheetName | null>(null)
  /** The member whose sheet is open. */
  shown = $state<string | null>(null)
  readonly members: Member[]

  constructor(
    private readonly current: () => ClubWithNight,
    readonly refresh: () => void,
  ) {
    this.members = $derived.by(() => {
      const { members } = current()
      const names = namesOf(members)
      // A line of the standings is not numbered for the sake of a namesake who counts as it.
      const lines = namesOf(members.filter((it) => !it.mergedInto))
      return members.flatMap((member) => {
        const who = lines.get(member.id) ?? names.get(member.id)
        return who ? [{ ...member, who }] : []
      })
    })
  }

  get view(): ClubWithNight {
    return this.current()
  }

  get code(): string {
    return this.view.code
  }

  member(id: string | null | undefined): Member | undefined {
    return this.members.find((each) => each.id === id)
  }

  /** Says whether it worked. A change whose answer was lost may have, so the page looks again anyway. */
  async change<Name extends RouteName>(route: Name, ...sent: Sending<Name>) {
    const done = await ask(route, ...sent)
    this.refresh()
    return done
  }

  readonly close = (): void => void (this.sheet = null)
}

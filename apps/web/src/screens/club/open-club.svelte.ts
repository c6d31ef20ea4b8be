import type { Club, ClubHistory, ClubMember, ClubRules, Look, Night } from '@tenk/protocol'
import { rulesChoiceOf, seatName } from '@tenk/rules'
import { explainForClub } from '../../clubs/words/index.ts'
import { api } from '../../device/api.ts'
import { router } from '../../device/router.svelte.ts'
import { Who } from '../../people/who.svelte.ts'
import { nextRules } from '../../rules/house-rules.ts'
import { planTable } from '../../session/new-table.svelte.ts'
import { Action } from '../../ui/action.svelte.ts'
import { Request } from '../../ui/request.svelte.ts'
import { shownNames, type ShownName } from '../../ui/shown-name.ts'

export type ClubWithNight = Club & { night: Night | null; nextNight: string | null }
export type Member = ClubMember & { who: ShownName }

export type SheetName =
  | 'menu'
  | 'invite'
  | 'members'
  | 'addMember'
  | 'byName'
  | 'result'
  | 'games'
  | 'records'
  | 'rules'
  | 'settings'
  | 'start'

const lookOf = ({ emoji = null, colour }: { emoji?: string | null; colour?: string }) =>
  colour ? ({ emoji, colour } as Look) : null

function namesOf(members: ClubMember[]) {
  const names = shownNames(members.map((it) => ({ name: it.name, look: lookOf(it) })))
  return new Map(members.map(({ id }, at) => [id, names[at]]))
}

/** A club as its page sees it. Make it while a component is being set up. */
export class OpenClub {
  sheet = $state<SheetName | null>(null)
  /** The table that is to start once its maker has a name that a seat can have. */
  unnamed = $state.raw<{ set?: ClubRules } | null>(null)
  readonly members: Member[]
  readonly history: Request<ClubHistory>
  readonly who = new Who()
  readonly action = new Action(explainForClub)
  /** Someone who has gone on to another page is not pulled away from it. */
  private hasLeft = false

  constructor(
    private readonly current: () => ClubWithNight,
    readonly refresh: () => void,
  ) {
    $effect(() => () => (this.hasLeft = true))
    const ask = (signal: AbortSignal) =>
      api('GET /api/clubs/:code/history', { code: this.code, signal })
    this.history = new Request(ask, { key: () => this.tally })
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

  /** Changes whenever a game has come into the standings, or left them. */
  get tally(): string {
    return this.view.standings.map(({ games, wins }) => `${games} ${wins}`).join()
  }

  get code(): string {
    return this.view.code
  }

  member(id: string | null | undefined): Member | undefined {
    return this.members.find((each) => each.id === id)
  }

  pageOf(member: string): string {
    return `c/${this.code}/member/${member}`
  }

  /** Without a rule set, it takes the rules that this device last used. */
  async startTable(set?: ClubRules): Promise<void> {
    this.unnamed = seatName(this.who.name, 1) === null ? { set } : null
    if (this.unnamed || !(await this.who.settle())) return
    const { rules, preset } = set ?? nextRules()
    const body = { club: this.code, rules: rulesChoiceOf(rules, preset) }
    await this.action.run(
      () => api('POST /api/rooms', { body }),
      ({ code }) => {
        if (this.hasLeft) return
        planTable(code)
        router.go(`r/${code}`)
      },
    )
  }

  readonly goToClubs = (): void => void (this.hasLeft || router.go('c'))
  readonly close = (): void => void (this.sheet = null)
}

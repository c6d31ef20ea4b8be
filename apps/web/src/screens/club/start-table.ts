import type { ClubRules } from '@tenk/protocol'
import { rulesChoiceOf } from '@tenk/rules'
import { onDestroy } from 'svelte'
import { api } from '../../device/api.ts'
import { router } from '../../device/router.svelte.ts'
import { explainForClub } from '../../clubs/words/index.ts'
import { nextRules } from '../../rules/house-rules.ts'
import { planTable } from '../../session/new-table.svelte.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import type { OpenClub } from './open-club.svelte.ts'

/** Without a rule set, it takes the rules that this device last used. */
export type StartTable = (set?: ClubRules) => Promise<void>

/** Gives the way to start a table in the club and go there. Call it while a component is being set up. */
export function tableStarter(club: OpenClub): StartTable {
  const left = new AbortController()
  onDestroy(() => left.abort())
  let starting = false

  return async (set) => {
    if (starting) return
    const { rules, preset } = set ?? nextRules()
    const wanted = { club: club.view.code, rules: rulesChoiceOf(rules, preset) }
    starting = true
    const made = await api('POST /api/rooms', { body: wanted, signal: left.signal })
    starting = false
    if (left.signal.aborted) return
    if (!made.ok) return announcer.show(explainForClub(made.code))
    planTable(made.value.code, 'friends')
    router.go(`r/${made.value.code}`)
  }
}

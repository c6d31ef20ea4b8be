<!-- @component What this person has: tables, today's game and news of clubs. It keeps itself current. -->
<script lang="ts">
  import type { Me } from '@tenk/protocol'
  import { showWaiting } from '../../../alerts/badge.ts'
  import { goToNewTable } from '../../../clubs/night-tables.ts'
  import { api } from '../../../device/api.ts'
  import { putAwayLostStarts } from '../../../device/lost-starts.ts'
  import { me as self } from '../../../people/profile.svelte.ts'
  import { poll } from '../../../ui/request.svelte.ts'
  import RequestStatus from '../../../ui/RequestStatus.svelte'
  import ClubNews from './ClubNews.svelte'
  import RecoveryOffer from './RecoveryOffer.svelte'
  import RememberedTables from './RememberedTables.svelte'
  import Tables from './Tables.svelte'
  import Today from './Today.svelte'

  interface Props {
    /** Nothing shows until the player is known to have something. */
    shown: boolean
    onplayed: () => void
    ontoday: (note?: string) => void
  }
  const { shown, onplayed, ontoday }: Props = $props()

  const PAUSE_MS = 3000

  const ask = (person?: string) =>
    poll(async (signal) => {
      await putAwayLostStarts()
      return api('GET /api/me', { query: { person }, signal })
    }, PAUSE_MS)
  /** The badge and a club night concern everyone who shares this device. */
  const everyone = ask()
  const request = self.only ? ask(self.only) : everyone
  const me = $derived(request.value)
  const all = $derived(everyone.value)
  const listed = $derived(all ? [...all.tables, ...all.putAway].map(({ code }) => code) : [])

  /** Whether the player would lose something with this browser's storage. */
  const hasStake = ({ hasGames, clubs, tables, putAway }: Me) =>
    hasGames || clubs.length > 0 || [...tables, ...putAway].some(({ phase }) => phase === 'playing')

  $effect(() => {
    if (!all) return
    showWaiting(all.tables)
    goToNewTable(all.tables.filter(({ night }) => night))
    if (all.hasGames || listed.length + all.clubs.length + all.openDaily.length > 0) onplayed()
  })

  /** Stays through the attempts that follow a failure, so that the list does not jump. */
  let unanswered = $state(false)
  $effect(() => {
    if (request.failed) unanswered = true
  })
</script>

{#if shown}
  {#if request.failed || !me}<RequestStatus {request} />{/if}
  {#if me}
    <ClubNews {me} />
    <Tables {me} onchange={request.retry} />
  {/if}
  {#if all || unanswered}<RememberedTables {listed} lookUp={all !== null} />{/if}
  {#if me}
    <Today open={me.openDaily} {ontoday} />
    {#if hasStake(me)}<RecoveryOffer />{/if}
  {/if}
{/if}

<!-- @component A table's club between games: the offer to make one, its invitation, or the way to it. -->
<script lang="ts">
  import type { TableClub } from '@tenk/protocol'
  import { api } from '../device/api.ts'
  import { c } from '../i18n/clubs.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import { Request } from '../ui/request.svelte.ts'
  import { isolate } from '../ui/shown-name.ts'
  import { ask } from './ask.ts'
  import Keep from './Keep.svelte'
  import Offer from './Offer.svelte'

  interface Props {
    /** The table's code, and that of its club. */
    code: string
    club?: string | null
    /** A game has just ended. */
    over: boolean
    /** For a new club, or empty. */
    name: string
  }
  const { code, club, over, name }: Props = $props()

  const request = new Request(
    (signal) => api<TableClub>('GET', `rooms/${code}/club`, undefined, signal),
    { key: () => `${code} ${club}` },
  )
  const known = $derived(request.value)

  async function join(to: { code: string; name: string }, who: TableClub['invited'][number]) {
    if (await ask('POST', `clubs/${to.code}/members`, who)) {
      announcer.show(c.join.done(isolate(to.name)))
    }
    request.retry()
  }
</script>

{#if known?.club}
  {const own = $derived(known.club)}
  {#each known.invited as who (who.person)}
    <Offer
      marked
      title={c.join.as(isolate(who.name), isolate(own.name))}
      note={c.join.gamesCount}
      onclick={() => join(own, who)}
    />
  {/each}
  {#if own.member}<Offer href="c/{own.code}" title={isolate(own.name)} note={c.join.open} />{/if}
{:else if over && known && !known.inClub}
  <Keep table={code} {name} clubs={known.clubs} onchange={request.retry} />
{/if}

<!-- @component A club's page. It keeps itself current, and shows a newcomer the way in. -->
<script lang="ts">
  import Join from '../../clubs/Join.svelte'
  import { api } from '../../device/api.ts'
  import { keyIn } from '../../device/route.ts'
  import { router } from '../../device/router.svelte.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { c, explainForClub } from '../../i18n/clubs.ts'
  import { t } from '../../i18n/index.ts'
  import Header from '../../ui/Header.svelte'
  import { poll } from '../../ui/poll.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Inside from './Inside.svelte'
  import type { ClubWithNight } from './open-club.svelte.ts'

  const { code }: { code: string } = $props()

  const PAUSE_MS = 4000

  const invite = $derived(keyIn(router.hash, 'invite'))

  /** The last final answer was a refusal. It stands while the page asks again. */
  let refused = $state<'not_member' | 'club_not_found' | null>(null)

  async function look(signal: AbortSignal) {
    const answer = await api<ClubWithNight>('GET', `clubs/${code}`, undefined, signal)
    if (signal.aborted) return answer
    if (answer.ok) refused = null
    else if (answer.code === 'not_member' || answer.code === 'club_not_found') refused = answer.code
    return answer
  }

  const request = poll(look, PAUSE_MS, () => settings.player.value)

  /** The latest view, which stays while a change of player is looked into. */
  let view = $state.raw<ClubWithNight | null>(null)
  $effect.pre(() => {
    if (request.value) view = request.value
  })

  // The address of a member's page is often bookmarked or shown, so the invite leaves it.
  $effect(() => {
    if (view && !refused && router.hash) router.dropHash()
  })
</script>

<svelte:head><title>{(!refused && view?.name) || c.page.club} · {t.app.name}</title></svelte:head>

<main class={['narrow-page stack', { inside: view && !refused }]}>
  {#if view && !refused}
    <Inside {view} refresh={request.retry} stale={request.failed !== null} />
  {:else}
    <Header />
    {#if refused === 'not_member'}
      <Join {code} {invite} onjoined={request.retry} />
      {#if request.failed !== 'not_member'}<RequestStatus {request} />{/if}
    {:else}
      <h1 class="unseen">{c.page.club}</h1>
      <RequestStatus {request} failed={refused ? explainForClub(refused) : undefined} />
    {/if}
  {/if}
</main>

<style>
  /* Its last row keeps the space below it. */
  .inside {
    max-width: 30rem;
    padding-block: max(var(--gap), env(safe-area-inset-top)) 0;
  }
</style>

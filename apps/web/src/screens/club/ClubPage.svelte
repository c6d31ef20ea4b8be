<!-- @component A club's page. It keeps itself current, and shows a newcomer the way in. -->
<script lang="ts">
  import { api } from '../../device/api.ts'
  import Join from '../../clubs/Join.svelte'
  import { goToNewTable, tablesOf } from '../../clubs/night-tables.ts'
  import { Watched } from '../../clubs/watched.svelte.ts'
  import { keyIn } from '../../device/route.ts'
  import { router } from '../../device/router.svelte.ts'
  import { clubWords, explainForClub } from '../../clubs/words/index.ts'
  import Page from '../../ui/Page.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Inside from './Inside.svelte'

  /** `within` is `import`, or `member` and an id, for the pages below the club's own. */
  const { code, within }: { code: string; within: string[] } = $props()

  const PAUSE_MS = 4000

  const invite = $derived(keyIn(router.hash, 'invite'))

  const watched = new Watched((signal) => api('GET /api/clubs/:code', { code, signal }), PAUSE_MS)
  const { request } = watched
  const { page: view, refused } = $derived(watched)

  const own = $derived(view?.members.filter(({ you }) => you) ?? [])
  $effect(() => goToNewTable(tablesOf(view?.night ?? null, own)))
</script>

{#if view}
  <Inside {view} {within} refresh={request.retry} stale={request.failed !== null} />
{:else}
  <Page title={clubWords.page.club} back="c">
    {#if refused === 'not_member'}
      <Join {code} {invite} onjoined={request.retry} />
      {#if request.failed !== 'not_member'}<RequestStatus {request} />{/if}
    {:else}
      <RequestStatus {request} failed={refused ? explainForClub(refused) : undefined} />
    {/if}
  </Page>
{/if}

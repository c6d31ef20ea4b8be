<!-- @component Past games, newest first, a page at a time. -->
<script lang="ts">
  import { api } from '../device/api.ts'
  import { historyWords } from '../i18n/history.ts'
  import { Pages } from '../ui/pages.svelte.ts'
  import RequestStatus from '../ui/RequestStatus.svelte'
  import GameRow from './GameRow.svelte'

  /** A table's games, or without a `code` the player's own. */
  const { code }: { code?: string } = $props()

  const pages = new Pages((query, signal) =>
    code
      ? api('GET /api/rooms/:code/games', { code, query, signal })
      : api('GET /api/me/games', { query, signal }),
  )
  const games = $derived(pages.all.flatMap((page) => page.games))
</script>

{#if games.length > 0}
  <ul class="panel" aria-label={historyWords.games.list}>
    {#each games as game (game.id)}<li><GameRow {game} /></li>{/each}
  </ul>
{:else if pages.request.value}
  <p class="idle">{historyWords.games.none}</p>
{/if}
{#if pages.hasMore && !pages.request.failed}
  <button class="button" aria-busy={pages.request.waiting} onclick={pages.more}>
    {historyWords.games.earlier}
  </button>
{:else}
  <RequestStatus request={pages.request} />
{/if}

<style>
  ul {
    padding-block: 0.25rem;
  }

  li + li {
    border-top: 1px solid var(--raised);
  }
</style>

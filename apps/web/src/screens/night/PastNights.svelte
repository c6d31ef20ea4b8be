<script lang="ts">
  import { api } from '../../device/api.ts'
  import { nightWords } from '../../i18n/night.ts'
  import { dayOf } from '../../ui/dates.ts'
  import { Pages } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { winnersOf } from './night-words.ts'
  import Standings from './Standings.svelte'

  const { code }: { code: string } = $props()

  const pages = new Pages((query, signal) =>
    api('GET /api/clubs/:code/nights', { code, query, signal }),
  )
  const nights = $derived(pages.all.flatMap((page) => page.nights))
</script>

{#if nights.length > 0}<h2 class="label">{nightWords.night.earlier}</h2>{/if}
{#each nights as { id, openedAt, standings } (id)}
  <details>
    <summary>
      <strong>{winnersOf(standings)}</strong>
      <time class="note" datetime={openedAt}>{dayOf(openedAt)}</time>
    </summary>
    <Standings {standings} />
  </details>
{/each}
{#if pages.request.failed}
  <RequestStatus request={pages.request} />
{:else if pages.hasMore}
  <button class="button" aria-busy={pages.request.waiting} onclick={pages.more}>
    {nightWords.night.more}
  </button>
{/if}

<style>
  h2 {
    margin: 0.5rem 0.25rem 0;
  }

  details {
    border-radius: var(--radius);
    background: var(--panel);
  }

  summary {
    padding: 0.625rem 0.75rem;
    cursor: pointer;
    overflow-wrap: anywhere;
  }

  time {
    display: block;
  }
</style>

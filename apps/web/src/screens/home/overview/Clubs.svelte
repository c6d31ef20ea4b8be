<script lang="ts">
  import type { Me } from '@tenk/protocol'
  import { historyWords } from '../../../i18n/history.ts'
  import LinkRow from '../../../ui/LinkRow.svelte'

  const { clubs }: { clubs: Me['clubs'] } = $props()
</script>

<section class="panel">
  <h2 class="label">{clubs.length > 1 ? historyWords.home.clubs : historyWords.home.club}</h2>
  <ul>
    {#each clubs as { code, name, rank, games, night } (code)}
      <li>
        {#if night}
          <LinkRow href="night/{code}" picture="🏆" title={name} note={historyWords.home.night} />
        {:else}
          {const note = $derived(
            rank === null ? historyWords.home.noRank : historyWords.home.rank(rank, games),
          )}
          <LinkRow href="c/{code}" picture="🏠" title={name} {note} />
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding-block: 0.625rem 0.375rem;
  }
</style>

<!-- @component How to check a record with another copy of the game, as commands ready to paste. -->
<script lang="ts">
  import { router } from '../../device/router.svelte.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import Download from '../../results/Download.svelte'
  import { gameInHash, recordFileOf } from '../../results/links.ts'
  import Section from './Section.svelte'

  const id = $derived(gameInHash(router.hash))
  const file = $derived(recordFileOf(id ?? 'ID'))
</script>

<Section title={reviewWords.fair.second}>
  <p>{reviewWords.fair.secondHow}</p>
  {#if id}<Download {id} />{:else}<p>{reviewWords.fair.whichFile}</p>{/if}
  <p class="note">{reviewWords.fair.withNode}</p>
  <code translate="no">npm start -- verify {file}</code>
  <p class="note">{reviewWords.fair.withDocker}</p>
  <code translate="no">docker compose run --rm -T tenk tenk verify - &lt; {file}</code>
</Section>

<style>
  p {
    font-size: 0.9375rem;
  }

  code {
    padding: 0.625rem 0.75rem;
    border-radius: 0.625rem;
    background: var(--ground);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>

<!-- @component How a club's members did in a day's game, the fewest turns first. -->
<script lang="ts">
  import type { DailyClubs } from '@tenk/protocol'
  import { dailyWords } from '../i18n/daily.ts'
  import { locale } from '../i18n/index.ts'
  import { shownAccuracy } from '../results/accuracy.ts'
  import Avatar from '../ui/Avatar.svelte'
  import Row from '../ui/Row.svelte'
  import { shownNames } from '../ui/shown-name.ts'

  interface Props {
    results: DailyClubs['clubs'][number]['results']
    /** The reader's own, which the page has before the club does. */
    accuracy?: number | null
  }
  const { results, accuracy = null }: Props = $props()

  const names = $derived(shownNames(results))
</script>

<ol>
  {#each results as result, at (result.member)}
    {const who = $derived(names[at])}
    {const share = $derived(result.accuracy ?? (result.you ? accuracy : null))}
    <li>
      <Row
        title={who?.name ?? ''}
        note={share === null ? undefined : dailyWords.accuracy(shownAccuracy(share))}
      >
        {#snippet picture()}{#if who}<Avatar {who} />{/if}{/snippet}
        {#if result.finished}
          <span class={['number', { you: result.you }]} aria-hidden="true">
            {locale.format.num(result.turns)}
          </span>
          <span class="unseen">{dailyWords.turns(result.turns)}</span>
        {:else}
          <span class="note">{dailyWords.unfinished}</span>
        {/if}
      </Row>
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
  }

  .number {
    font-size: 1.125rem;
  }

  .you {
    color: var(--accent);
  }
</style>

<script lang="ts">
  import type { RuleSet } from '@tenk/rules'
  import { sheetWords } from '../i18n/sheets.ts'
  import Faces from '../ui/Faces.svelte'
  import { scoringRows, valueOf } from './guide.ts'

  /** `brief` leaves out the names and notes. */
  const { rules, brief = false }: { rules: RuleSet; brief?: boolean } = $props()
</script>

<h2 class="label">{sheetWords.rules.scoring}</h2>
<ul class={{ brief }}>
  {#each scoringRows(rules) as { faces, name, worth } (name)}
    <li class="row">
      <span class="grow">
        <span class={['dice', { six: rules.dice === 6 }]}><Faces {faces} /></span>
        <span class={['note', { unseen: brief }]}>{name}</span>
      </span>
      <span class="number">{worth}</span>
    </li>
  {/each}
</ul>
{#if !brief}
  <p class="note">
    {sheetWords.rules.was(sheetWords.rules.fields.extraOfAKind, valueOf(rules, 'extraOfAKind'))}.
  </p>
{/if}

<style>
  ul {
    margin: 0.25rem 0;
  }

  li {
    padding: 0.3rem 0;
  }

  .brief li {
    padding: 0.17rem 0;
    font-size: 0.9375rem;
  }

  .brief .number {
    font-weight: 600;
  }

  .grow {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5rem;
  }

  .dice {
    flex: none;
    width: 7.25em;
    max-width: 100%;
    font-size: min(0.875rem, 5vw);
  }

  .six {
    width: 8.7em;
  }

  li .note {
    flex: 1 1 5rem;
    font-size: 0.8125rem;
    line-height: 1.15;
  }
</style>

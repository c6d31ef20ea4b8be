<!-- @component How to play under some rules, step by step. -->
<script lang="ts">
  import type { RuleSet } from '@tenk/rules'
  import type { Snippet } from 'svelte'
  import { sheetWords } from '../i18n/sheets.ts'
  import Card from '../ui/Card.svelte'
  import { howToPlay } from './guide.ts'

  interface Props {
    rules: RuleSet
    /** Notes under the steps. */
    children?: Snippet
  }
  const { rules, children }: Props = $props()
</script>

<Card label={sheetWords.rules.howTo}>
  <ol class="stack">
    {#each howToPlay(rules) as step (step)}<li>{step}</li>{/each}
  </ol>
  {@render children?.()}
</Card>

<style>
  ol {
    padding-left: 1.5rem;
    font-size: 0.9375rem;
    list-style: decimal;
  }

  ::marker {
    color: var(--accent);
    font-weight: 800;
  }
</style>

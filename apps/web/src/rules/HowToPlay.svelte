<!-- @component How to play under some rules, beside their scoring table. -->
<script lang="ts">
  import type { RuleSet } from '@tenk/rules'
  import { sheetWords } from '../i18n/sheets.ts'
  import Card from '../ui/Card.svelte'
  import { howToPlay } from './guide.ts'
  import Scoring from './Scoring.svelte'

  const { rules }: { rules: RuleSet } = $props()
</script>

<div class="columns">
  <Card label={sheetWords.rules.howTo}>
    <ol class="stack">
      {#each howToPlay(rules) as step (step)}<li>{step}</li>{/each}
    </ol>
  </Card>
  <section class="panel"><Scoring {rules} /></section>
</div>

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

<script lang="ts">
  import { sheetWords } from '../../i18n/sheets.ts'
  import { howToPlay } from '../../rules/guide.ts'
  import Scoring from '../../rules/Scoring.svelte'
  import RulesButton from '../../teaching/RulesButton.svelte'
  import Card from '../../ui/Card.svelte'
  import Page from '../../ui/Page.svelte'
  import { StudiedRules } from './studied-rules.svelte.ts'
  import { learnWords as words } from './words/index.ts'

  const studied = new StudiedRules()
  const { rules } = $derived(studied.current)
</script>

<Page title={words.rows.rules.title} back="learn" wide>
  {#snippet actions()}
    <RulesButton current={studied.current} use={studied.use}>{words.otherRules}</RulesButton>
  {/snippet}
  <p class="note">{studied.title}</p>
  <div class="columns">
    <Card label={sheetWords.rules.howTo}>
      <ol class="stack">
        {#each howToPlay(rules) as step (step)}<li>{step}</li>{/each}
      </ol>
    </Card>
    <section class="panel"><Scoring {rules} /></section>
  </div>
</Page>

<style>
  p {
    padding-inline: 0.25rem;
  }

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

<script lang="ts">
  import HowToPlay from '../../rules/HowToPlay.svelte'
  import RulesButton from '../../teaching/RulesButton.svelte'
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
  <HowToPlay {rules} />
</Page>

<style>
  p {
    padding-inline: 0.25rem;
  }
</style>

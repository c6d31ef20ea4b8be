<script lang="ts">
  import { t } from '../i18n/index.ts'
  import { asked } from './question.svelte.ts'
  import Sheet from './Sheet.svelte'

  const answer = (yes: boolean) => asked.question?.answer(yes)
</script>

{#if asked.question}
  <Sheet title={asked.question.title} bare onclose={() => answer(false)}>
    <p>{asked.question.detail}</p>
    {#snippet footer()}
      <div class="split">
        <button class="button" data-focus aria-keyshortcuts="N" onclick={() => answer(false)}>
          {t.app.no}<kbd aria-hidden="true">N</kbd>
        </button>
        <button class="button primary" aria-keyshortcuts="Y" onclick={() => answer(true)}>
          {asked.question?.yes}<kbd aria-hidden="true">{t.app.yesKey}</kbd>
        </button>
      </div>
    {/snippet}
  </Sheet>
{/if}

<style>
  p {
    padding: 0 0.25rem;
  }

  kbd {
    padding: 0.1em 0.35em;
    border: 1px solid;
    border-radius: 0.3em;
    font: inherit;
    font-size: 0.75em;
  }

  @media (hover: none) {
    kbd {
      display: none;
    }
  }
</style>

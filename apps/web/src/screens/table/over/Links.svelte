<!-- @component What else there is to do between games. -->
<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'

  const { session }: { session: Session } = $props()
</script>

<div class="split">
  <button class="button small" onclick={() => session.open('scoreSheet')}>
    {sheetWords.menu.sheet}
  </button>
  {#if session.isHost}
    <button class="button small" onclick={() => session.open('ruleSets')}>{t.rules.edit}</button>
    <SendButton class="button small" onclick={() => session.send({ type: 'toLobby' })}>
      {sheetWords.menu.toLobby}
    </SendButton>
  {:else}
    <button class="button small" onclick={() => session.open('players')}>{t.menu.players}</button>
  {/if}
</div>

<style>
  div {
    gap: 0.375rem;
    margin-top: 0.25rem;
  }

  div > :global(.button) {
    flex-basis: 5.5rem;
    padding-inline: 0.375rem;
    font-size: 0.8125rem;
  }
</style>

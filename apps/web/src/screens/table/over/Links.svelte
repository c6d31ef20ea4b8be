<!-- @component What else there is to do between games. -->
<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'

  const { session }: { session: Session } = $props()
</script>

<div>
  <button class="link" onclick={() => session.open('scoreSheet')}>{sheetWords.menu.sheet}</button>
  {#if session.isHost}
    <button class="link" onclick={() => session.open('ruleSets')}>{t.rules.edit}</button>
    <SendButton class="link" onclick={() => session.send({ type: 'toLobby' })}>
      {sheetWords.menu.toLobby}
    </SendButton>
  {:else}
    <button class="link" onclick={() => session.open('players')}>{t.menu.players}</button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    column-gap: 0.625rem;
  }
</style>

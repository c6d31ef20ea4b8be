<!-- @component Asks who is writing, where the seat does not say: on a shared device, or of a watcher. -->
<script lang="ts">
  import { fitsIn, MAX_NAME_GRAPHEMES, tidyText } from '@tenk/rules'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  const fits = $derived(fitsIn(tidyText(session.watcherName), MAX_NAME_GRAPHEMES))
</script>

{#if session.own.length > 1}
  <label class="row">
    <span class="note">{sheetWords.chat.from}</span>
    <select
      class="input grow"
      bind:value={() => session.speaker.seat, (seat) => (session.speakingSeat = seat)}
    >
      {#each session.own as player (player.id)}
        <option value={player.id}>{player.name}</option>
      {/each}
    </select>
  </label>
{:else if session.own.length === 0}
  <label class="row">
    <span class="note">{sheetWords.chat.from}</span>
    <input
      class="input grow"
      dir="auto"
      autocomplete="nickname"
      placeholder={t.home.yourName}
      aria-invalid={!fits}
      bind:value={session.watcherName}
      {@attach (input) => input.setCustomValidity(fits ? '' : t.refusals.invalid_name)}
    />
  </label>
  {#if !fits}<p class="note fault" role="alert">{t.refusals.invalid_name}</p>{/if}
{/if}

<style>
  .input {
    min-height: 2.25rem;
  }
</style>

<!-- @component The field for a chat message, and whom it comes from. With a stranger, the ready phrases. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import { MAX_CHAT_GRAPHEMES, takesCommand } from '@tenk/protocol'
  import { fitsIn, tidyText } from '@tenk/rules'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { say } from '../../../session/chat.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Phrases from './Phrases.svelte'
  import Sender from './Sender.svelte'

  const { session }: { session: Session } = $props()

  /** Moves queue behind chat, so only a few messages may wait for the link. */
  const MOST_UNSENT = 5

  const text = $derived(tidyText(session.talk.draft))
  const fits = $derived(fitsIn(text, MAX_CHAT_GRAPHEMES))
  const backlog = $derived(text !== '' && session.talk.unsent.length >= MOST_UNSENT)

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (!text || !fits || backlog) return
    void say(session, text)
    session.talk.draft = ''
  }
</script>

{#if !takesCommand(session.room, 'chat')}
  {#if !session.lockedOut}<Phrases {session} />{/if}
{:else if session.lockedOut}
  <p class="note">{t.refusals.room_locked}</p>
{:else}
  {#if !fits || backlog}
    <p class="note fault" role="alert">
      {fits ? sheetWords.chat.backlog : t.refusals.invalid_text}
    </p>
  {/if}
  <form class="stack" {onsubmit}>
    <Sender {session} />
    <div class="row">
      <input
        class="input grow"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        placeholder={sheetWords.chat.message}
        aria-label={sheetWords.chat.message}
        aria-invalid={!fits}
        bind:value={session.talk.draft}
      />
      <button class="button icon" aria-label={sheetWords.chat.send}><ArrowUp /></button>
    </div>
  </form>
{/if}

<style>
  form,
  .row {
    gap: 0.375rem;
  }
</style>

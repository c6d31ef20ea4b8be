<script lang="ts">
  import { MAX_CHAT_GRAPHEMES } from '@tenk/protocol'
  import { fitsIn, tidyText } from '@tenk/rules'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Icon from '../../../ui/Icon.svelte'

  const { session }: { session: Session } = $props()

  let typed = $state('')
  const text = $derived(tidyText(typed))
  const fits = $derived(fitsIn(text, MAX_CHAT_GRAPHEMES))

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (!text || !fits) return
    const sent = text
    typed = ''
    if (!(await session.send({ type: 'chat', text: sent }))) typed ||= sent
  }
</script>

{#if !fits}<p class="note fault" role="alert">{t.refusals.invalid_text}</p>{/if}
<form class="row" {onsubmit}>
  <input
    class="input grow"
    dir="auto"
    autocomplete="off"
    enterkeyhint="send"
    placeholder={s.chat.message}
    aria-label={s.chat.message}
    aria-invalid={!fits}
    bind:value={typed}
  />
  <button class="button" aria-label={s.chat.send}><Icon name="send" /></button>
</form>

<style>
  form {
    gap: 0.375rem;
  }
</style>

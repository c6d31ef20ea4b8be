<!-- @component A ready message for the player to move, to send by another app. -->
<script lang="ts">
  import { seatToMove } from '@tenk/client'
  import { untrack } from 'svelte'
  import { isLocalOnly } from '../../../device/route.ts'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { announcer } from '../../../ui/announcer.svelte.ts'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session }: { session: Session } = $props()

  const name = untrack(() => session.seat(seatToMove(session.state)?.id)?.name ?? '')
  let text = $state(untrack(() => `${sheetWords.slow.nudgeText(name)} ${session.link}`))
  let field: HTMLTextAreaElement

  const canShare = 'share' in navigator

  /** Plain HTTP has no clipboard API, but most browsers still copy a selection on request. */
  function copy() {
    field.focus()
    field.select()
    announcer.show(
      document.execCommand('copy') ? sheetWords.slow.copied : sheetWords.slow.copyByHand,
    )
  }

  async function share() {
    try {
      await navigator.share({ text })
      session.close()
    } catch (error) {
      const calledOff = error instanceof DOMException && error.name === 'AbortError'
      if (!calledOff) copy()
    }
  }
</script>

<Sheet title={sheetWords.slow.nudge(name)} onclose={session.close}>
  <p class="note">{sheetWords.slow.nudgeWhy(name)}</p>
  <textarea
    class="input"
    rows="4"
    aria-label={sheetWords.chat.message}
    bind:value={text}
    bind:this={field}></textarea>
  {#if isLocalOnly(session.link)}<p class="note fault">{t.invite.localOnly}</p>{/if}
  {#snippet footer()}
    <button class="button primary" onclick={canShare ? share : copy}>
      {canShare ? sheetWords.slow.share : sheetWords.slow.copy}
    </button>
  {/snippet}
</Sheet>

<style>
  textarea {
    flex: none;
    padding-block: 0.5rem;
    font-family: inherit;
    resize: none;
  }
</style>

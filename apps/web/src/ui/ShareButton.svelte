<!-- @component
Shares a link, or copies it. Where the browser can do neither, it offers the link to select.
-->
<script lang="ts">
  import { t } from '../i18n/index.ts'
  import { announcer } from './announcer.svelte.ts'

  const { url, text }: { url: string; text?: string } = $props()

  const canShare = 'share' in navigator
  let byHand = $state(false)

  /** Plain HTTP has no clipboard API, but most browsers still copy a selection on request. */
  function copySelected(field: HTMLInputElement) {
    field.focus()
    field.select()
    announcer.show(document.execCommand('copy') ? t.invite.copied : t.invite.copyByHand)
  }

  async function share() {
    try {
      if (canShare) return await navigator.share({ url, text })
      await navigator.clipboard.writeText(url)
      announcer.show(t.invite.copied)
    } catch (error) {
      const calledOff = error instanceof DOMException && error.name === 'AbortError'
      byHand = !calledOff
    }
  }
</script>

{#if byHand}
  <input
    class="input"
    readonly
    aria-label={t.invite.link}
    value={url}
    onclick={(event) => copySelected(event.currentTarget)}
    {@attach (field) => queueMicrotask(() => copySelected(field))}
  />
{:else}
  <button class="button" onclick={share}>{canShare ? t.invite.share : t.invite.copy}</button>
{/if}

<style>
  input {
    width: 100%;
  }
</style>

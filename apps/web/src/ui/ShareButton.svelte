<!-- @component
Shares a link, or copies it. Where the browser can do neither, it offers the link to select.
-->
<script lang="ts">
  import { t } from '../i18n/index.ts'
  import { announcer } from './announcer.svelte.ts'

  interface Props {
    url: string
    text?: string
    /** For a text that matters as much as its link, and so is copied with it. */
    line?: { label: string; copied: string; class?: string }
  }
  const { url, text, line }: Props = $props()

  const whole = $derived(line ? `${text} ${url}` : url)
  const copied = $derived(line?.copied ?? t.invite.copied)

  const canShare = 'share' in navigator
  let byHand = $state(false)

  /** Plain HTTP has no clipboard API, but most browsers still copy a selection on request. */
  function copySelected(field: HTMLInputElement) {
    field.focus()
    field.select()
    announcer.show(document.execCommand('copy') ? copied : t.invite.copyByHand)
  }

  async function share() {
    try {
      if (canShare) return await navigator.share(line ? { text: whole } : { url, text })
      await navigator.clipboard.writeText(whole)
      announcer.show(copied)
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
    aria-label={line?.label ?? t.invite.link}
    value={whole}
    onclick={(event) => copySelected(event.currentTarget)}
    {@attach (field) => queueMicrotask(() => copySelected(field))}
  />
{:else}
  <button class={['button', line?.class]} onclick={share}>
    {line?.label ?? (canShare ? t.invite.share : t.invite.copy)}
  </button>
{/if}

<style>
  input {
    width: 100%;
  }
</style>

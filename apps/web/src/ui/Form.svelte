<!-- @component Some fields over the one button that sends them. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    action: string
    big?: boolean
    onsubmit: () => unknown
    children: Snippet
  }
  const { action, big = false, onsubmit, children }: Props = $props()

  /** A double tap sends once. */
  let sending = false

  async function submit(event: SubmitEvent) {
    event.preventDefault()
    if (sending) return
    sending = true
    await onsubmit()
    sending = false
  }
</script>

<form class="stack" onsubmit={submit}>
  {@render children()}
  <button class={['button primary', { big }]}>{action}</button>
</form>

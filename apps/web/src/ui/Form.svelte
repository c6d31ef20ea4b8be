<!-- @component Some fields over the one button that sends them. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { Action } from './action.svelte.ts'

  interface Props {
    action: string
    big?: boolean
    onsubmit: () => unknown
    children: Snippet
  }
  const { action, big = false, onsubmit, children }: Props = $props()

  const sending = new Action()

  function submit(event: SubmitEvent) {
    event.preventDefault()
    void sending.guard(onsubmit)
  }
</script>

<form class="stack" onsubmit={submit}>
  {@render children()}
  <button class={['button primary', { big }]} aria-busy={sending.waiting}>{action}</button>
</form>

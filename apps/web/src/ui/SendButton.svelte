<!-- @component A button that shows that it waits for what `onclick` returns, and ignores taps until then. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { Sending } from './sending.svelte.ts'

  type Named = 'class' | 'disabled' | 'aria-label' | 'aria-pressed' | 'aria-disabled' | 'children'
  // Spreading any other attributes would add a kilobyte of Svelte to the first page.
  const props: Pick<HTMLButtonAttributes, Named> & { onclick: () => unknown } = $props()

  const sending = new Sending()
</script>

<button
  type="button"
  class={props.class ?? 'button'}
  disabled={props.disabled}
  aria-label={props['aria-label']}
  aria-pressed={props['aria-pressed']}
  aria-disabled={props['aria-disabled']}
  aria-busy={sending.busy}
  onclick={() => sending.run(props.onclick)}
>
  {@render props.children?.()}
</button>

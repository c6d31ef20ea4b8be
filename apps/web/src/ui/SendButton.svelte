<!-- @component A button that shows that it waits for what `onclick` returns, and ignores taps until then. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { Action } from './action.svelte.ts'

  type Props = Omit<HTMLButtonAttributes, 'onclick'> & { onclick: () => unknown }
  const { onclick, children, ...attributes }: Props = $props()

  const action = new Action()
</script>

<button
  type="button"
  class="button"
  {...attributes}
  aria-busy={action.waiting}
  onclick={() => action.guard(onclick)}
>
  {@render children?.()}
</button>

<!-- @component A page's main button, which stays under the thumb while the page scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { children }: { children: Snippet } = $props()
</script>

<div class="stack">{@render children()}</div>

<style>
  div {
    position: sticky;
    z-index: 2;
    bottom: var(--map-below);
    margin: auto 0 calc(-1 * var(--gap));
    padding: 0.375rem 0 max(var(--gap), env(safe-area-inset-bottom) - var(--map-below));
    background: var(--ground);
  }
</style>

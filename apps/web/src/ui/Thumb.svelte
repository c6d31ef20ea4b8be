<!-- @component A page's main button, which stays under the thumb while the page scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { children }: { children: Snippet } = $props()
</script>

<div class="stack">{@render children()}</div>

<style>
  div {
    margin: auto 0 calc(-1 * var(--gap));
    padding: 0.375rem 0 max(var(--gap), env(safe-area-inset-bottom) - var(--map-below));
    background: var(--ground);
  }

  /* With large text the buttons would cover most of the page. */
  @media (min-height: 24em) {
    div {
      position: sticky;
      bottom: var(--map-below);
      z-index: 2;
    }
  }

  @media print {
    div {
      display: none;
    }
  }
</style>

<!-- @component Stands where there is nothing yet, and says how there comes to be something. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte'

  interface Props {
    icon: Component
    title: string
    note?: string | undefined
    children?: Snippet
  }
  const { icon: Icon, title, note, children }: Props = $props()
</script>

<div class="stack">
  <span><Icon /></span>
  <strong>{title}</strong>
  {#if note}<p class="note">{note}</p>{/if}
  {@render children?.()}
</div>

<style>
  div {
    align-items: center;
    gap: 0.5rem;
    padding: 1.5rem min(1rem, 4vw);
    text-align: center;
  }

  span {
    display: grid;
    padding: 0.75em;
    border-radius: 50%;
    background: var(--raised);
    color: var(--accent);
    font-size: 24px;
  }

  strong {
    font-size: 1.125rem;
  }

  p {
    max-width: min(26rem, 100%);
    text-wrap: balance;
  }
</style>

<!-- @component Things that belong together, under a small label. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label?: string | undefined
    /** Outlined in brass, as what needs an answer. */
    current?: boolean
    children: Snippet
  }
  const { label, current = false, children }: Props = $props()
</script>

<section class={['panel stack', { current }]}>
  {#if label}<h2 class="label">{label}</h2>{/if}
  {@render children()}
</section>

<style>
  section {
    gap: 0.5rem;
    min-width: 0;
  }

  .current {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
</style>

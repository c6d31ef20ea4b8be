<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import Mark from '../../results/Mark.svelte'

  const { points }: { points: [ComponentProps<typeof Mark>['kind'], string][] } = $props()
</script>

<ul class="stack">
  {#each points as [kind, text] (text)}
    <li><Mark {kind} />{text}</li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    gap: 0.5rem;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte'

  const { title, why, children }: { title: string; why?: string; children: Snippet } = $props()
  const id = $props.id()
</script>

<section class="panel stack" aria-labelledby={id}>
  <div>
    <h2 class="label" {id}>{title}</h2>
    {#if why}<p class="note">{why}</p>{/if}
  </div>
  {@render children()}
</section>

<style>
  p {
    margin-top: 0.25rem;
  }
</style>

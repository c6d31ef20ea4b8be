<script lang="ts">
  import Sheet from '../ui/Sheet.svelte'
  import type { Picking } from './pick.ts'

  const { title, detail, labels, onpick }: Picking = $props()
</script>

<Sheet {title} bare onclose={() => onpick(-1)}>
  <p>{detail}</p>
  {#each labels as label, place (place)}
    <button class="button" onclick={() => onpick(place)}>{label}</button>
  {/each}
</Sheet>

<style>
  p {
    padding: 0 0.25rem;
  }
</style>

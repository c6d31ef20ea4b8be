<!-- @component The pips of one face, filling the element around them. -->
<script lang="ts">
  const { face }: { face: number } = $props()

  /** Cells of a three-by-three grid, by face. */
  const CELLS = ['', '4', '26', '246', '0268', '02468', '023568']
  const cells = $derived(Array.from(CELLS[face] ?? '', Number))
</script>

<svg viewBox="-2 -2 4 4" aria-hidden="true">
  {#each cells as cell (cell)}
    <circle cx={(cell % 3) - 1} cy={Math.floor(cell / 3) - 1} r={face === 1 ? 0.48 : 0.37} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: var(--ink);
  }
</style>

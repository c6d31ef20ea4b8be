<!-- @component Small dice in a line of text, sized by its font. -->
<script lang="ts">
  import Pips from './Pips.svelte'

  const { faces }: { faces: readonly number[] } = $props()
</script>

<span class="faces" role="img" aria-label={faces.join(', ')}>
  {#each faces as face, at (at)}
    <span class="face"><Pips {face} /></span>
  {/each}
</span>

<style>
  .faces {
    display: inline-flex;
    flex: none;
    gap: 0.14em;
    vertical-align: middle;
  }

  .face {
    width: 1.3em;
    height: 1.3em;
    padding: 0.02em;
    border: 1px solid #b3ab94;
    border-radius: 22%;
    background: var(--ivory);
    forced-color-adjust: none;
  }
</style>

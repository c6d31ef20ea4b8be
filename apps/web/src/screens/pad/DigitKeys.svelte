<!-- @component Keys for typing points. A phone's own keyboard would cover the scores and Bank. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete'
  import { padWords } from './words/index.ts'

  const { typed, ontype }: { typed: string; ontype: (typed: string) => void } = $props()

  const KEYS = ['1', '2', '3', 'erase', '4', '5', '6', '00', '7', '8', '9', '0']
</script>

<div role="group" aria-label={padWords.digits} data-fast>
  {#each KEYS as key (key)}
    {const erases = key === 'erase'}
    <button
      class="button number"
      aria-label={erases ? padWords.eraseDigit : undefined}
      onclick={() => ontype(erases ? typed.slice(0, -1) : typed + key)}
    >
      {#if erases}<Delete />{:else}{key}{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3125rem;
  }

  .button {
    min-height: max(44px, min(7.2vh, 3.75rem));
    padding: 0;
    font-size: min(1.25rem, 8vw);
  }
</style>

<!-- @component Bust, Roll on and Bank. When off they can still be pressed, so that they can say why. -->
<script lang="ts">
  import { padWords } from './words/index.ts'
  import type { DraftView } from './draft-view.ts'

  interface Props {
    view: DraftView
    onpress: (move: 'bust' | 'roll' | 'bank') => void
  }
  const { view, onpress }: Props = $props()
</script>

<div>
  <button class="button big bust" aria-keyshortcuts="X" onclick={() => onpress('bust')}>
    {padWords.bust}
  </button>
  {#each ['roll', 'bank'] as const as move (move)}
    {const button = $derived(view[move])}
    {#if button}
      <button
        class={['button big', move === 'bank' ? 'primary' : 'ivory']}
        aria-disabled={!button.enabled}
        aria-keyshortcuts={move === 'bank' ? 'B' : 'R'}
        onclick={() => onpress(move)}
      >
        <span>{button.label}</span>
        {#if button.detail}<small>{button.detail}</small>{/if}
      </button>
    {/if}
  {/each}
</div>

<style>
  /* The height is fixed, so that a longer label does not move the keys. */
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1.2fr);
    grid-auto-flow: column;
    grid-template: minmax(0, 1fr) / minmax(min-content, 0.85fr);
    gap: min(0.5rem, 2vw);
    height: 4.125rem;
  }

  .button.big {
    min-height: 0;
    padding: 0 min(0.25rem, 1vw);
    font-size: min(1.0625rem, 0.25rem + 3.2vw);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .button.big small {
    font-size: min(0.8125rem, 0.25rem + 2.1vw);
    line-height: 1.05;
  }

  .bust {
    --edge: var(--panel);
    white-space: nowrap;
  }
</style>

<!-- @component A game for one: what there is to say, the board, and its two buttons. -->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte'
  import Actions from '../../board/Actions.svelte'
  import Board from '../../board/Board.svelte'
  import type { SoloGame } from './solo-game.svelte.ts'

  interface Props {
    solo: SoloGame
    label: string
    /** Stands above the words. */
    progress?: string
    level?: 1 | 3
    /** Takes the place of the buttons. */
    ending?: Snippet | undefined
  }
  const { solo, label, progress, level, ending }: Props = $props()

  const { controls, guidance, tumbling } = $derived(solo)
  onDestroy(() => solo.stop())

  /** With large text the page scrolls, and new words come back into view. */
  function bringIntoView(text: HTMLElement) {
    if (guidance.text) text.scrollIntoView({ block: 'nearest' })
  }
</script>

<section class="panel" aria-label={label}>
  {#if progress}<p class="label">{progress}</p>{/if}
  <div>
    {#if !tumbling}
      <p {@attach bringIntoView}><strong>{guidance.title}</strong> {guidance.text}</p>
    {/if}
  </div>
</section>
<Board {...solo.board} {controls} {level} />
{#if ending}{@render ending()}{:else}<Actions {controls} />{/if}

<style>
  section {
    flex: none;
    padding-block: 0.5rem;
    border: 1px solid var(--accent);
  }

  /* It has room for the longest words, so that the dice stay put. */
  div {
    min-height: calc(var(--lines, 3) * 1.3em);
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  strong {
    color: var(--accent);
  }
</style>

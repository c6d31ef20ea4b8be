<script lang="ts">
  import type { Snippet } from 'svelte'
  import Avatar from '../ui/Avatar.svelte'
  import type { HeadingProps } from './props.ts'

  interface Props extends HeadingProps {
    level?: number
    left?: Snippet
  }
  const { title, who, loud, goal, urgent, level = 1, left }: Props = $props()

  /** A title that would have to shrink to less than this share of its size wraps instead. */
  const LEAST_SCALE = 0.7

  let width = $state(0)
  /** Props are new with every move, and measuring forces a layout, so `fit` follows the text alone. */
  const text = $derived(title)

  /** Shrinks a long title, so that the heading's height never changes and the dice stay put. */
  function fit({ style, clientWidth, scrollWidth }: HTMLElement) {
    if (!text || width === 0 || scrollWidth <= clientWidth) return
    const scale = (clientWidth - 2) / scrollWidth
    style.setProperty('--scale', String(Math.max(scale, LEAST_SCALE)))
    if (scale < LEAST_SCALE) style.whiteSpace = 'normal'
    return () => (style.cssText = '')
  }
</script>

{#snippet words()}
  {#if loud}
    {#key title}<span class="words loud" {@attach fit}>{title}</span>{/key}
  {:else}
    {#if who}<span class="who"><Avatar {who} /></span>{/if}
    <span class="words" {@attach fit}>{title}</span>
  {/if}
{/snippet}

<div class={['heading', { alone: !left }]}>
  <div class="corner">{@render left?.()}</div>
  <div class="middle" bind:clientWidth={width}>
    {#if level === 1}
      <h1 class="title">{@render words()}</h1>
    {:else}
      <h2 class="title" aria-level={level}>{@render words()}</h2>
    {/if}
    {#if goal}<p class={{ urgent }}>{goal}</p>{/if}
  </div>
  <div class="corner"></div>
</div>

<style>
  /* Where large text leaves no room for three columns, the corners go above the title. */
  .heading {
    display: flex;
    flex-wrap: var(--heading-wrap, nowrap);
    align-items: flex-start;
    justify-content: space-between;
    gap: 0 0.25em;
  }

  .alone {
    --title-width: 100%;
  }

  .corner {
    display: flex;
    flex: 1 1 0;
  }

  .middle {
    flex: 0 1 var(--title-width, max(100% - 9em, 12.5em));
    order: var(--title-order, 0);
    min-width: 0;
    text-align: center;
  }

  .title {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    height: 1.875em;
    font-size: 1em;
    font-weight: 750;
    line-height: 1.15;
  }

  .who {
    font-size: 0.6875em;
  }

  .words {
    max-height: 2.4em;
    padding-bottom: 0.05em;
    overflow: hidden;
    font-size: calc(1.0625em * var(--scale, 1));
    white-space: nowrap;
    overflow-wrap: anywhere;
  }

  .loud {
    color: var(--brass-light);
    font-size: calc(1.625em * var(--scale, 1));
    font-weight: 900;
    animation: stamp 320ms cubic-bezier(0.2, 1.4, 0.5, 1);
  }

  p {
    width: fit-content;
    margin: 0 auto;
    padding: 0.05em 0.6em;
    border-radius: 0.8em;
    color: var(--muted);
    font-size: 0.8125em;
    line-height: 1.25;
  }

  .urgent {
    background: var(--ivory);
    color: var(--ink);
    font-size: 0.75em;
    font-weight: 700;
  }

  @media (max-height: 33.7em) {
    .title {
      height: 1.8em;
      font-size: 0.875em;
    }
  }

  @keyframes stamp {
    from {
      transform: scale(2.2) rotate(-6deg);
    }
  }
</style>

<!-- @component
Arranges the play screen. The window is measured in rem, so large text gets the layout of a small
screen. Every layout has the same elements, and turning a phone loses nothing.
-->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    /** The throw that this device has made. While it lasts, the dice must not move. */
    ownThrow: number | undefined
    notices: Snippet
    scores: Snippet<[paired: boolean]>
    felt: Snippet
    buttons: Snippet
    /** Only a wide screen has room for it. */
    side: Snippet
  }
  const { ownThrow, notices, scores, felt, buttons, side }: Props = $props()

  let pixels = $state({ width: innerWidth, height: innerHeight, rem: 16 })
  const width = $derived(pixels.width / pixels.rem)
  const height = $derived(pixels.height / pixels.rem)

  const layout = $derived.by(() => {
    if (width >= 62 && height >= 33 && width > height) return 'wide'
    if (width >= 34 && height >= 19 && width > height) return 'sideways'
    return width >= 19 && height >= 28 ? 'upright' : 'scrolling'
  })

  /** A notice or a new player takes no room from the felt until the next throw or resize. */
  const holdHeight =
    (where: typeof layout, size: 'height' | 'minHeight') => (part: HTMLElement) => {
      if (layout !== where || ownThrow === undefined || height === 0) return
      // An observer measures after the frame's own layout, and so forces none as the dice set off.
      const observer = new ResizeObserver(() => {
        observer.disconnect()
        part.style[size] = `${part.getBoundingClientRect().height}px`
      })
      observer.observe(part)
      return () => {
        observer.disconnect()
        part.style[size] = ''
      }
    }

  /** Reads the width, so that it runs again when the phone is turned. */
  function showDice(felt: HTMLElement) {
    if (layout !== 'scrolling' || ownThrow === undefined || width === 0) return
    felt.querySelector('[data-dice-area]')?.scrollIntoView({ block: 'nearest' })
  }
</script>

<svelte:window bind:innerWidth={pixels.width} bind:innerHeight={pixels.height} />

<main class={[layout, { narrow: width < 19, picking: ownThrow !== undefined }]} tabindex="-1">
  <span class="rem" bind:offsetWidth={pixels.rem}></span>
  <div class="standing stack" {@attach holdHeight('upright', 'height')}>
    {@render notices()}
    <div class="scores stack">{@render scores(layout === 'upright')}</div>
  </div>
  <div class="felt stack" {@attach holdHeight('scrolling', 'minHeight')} {@attach showDice}>
    {@render felt()}
  </div>
  <div class="buttons stack">{@render buttons()}</div>
  {#if layout === 'wide'}<div class="side stack">{@render side()}</div>{/if}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    min-height: 0;
  }

  .rem {
    position: absolute;
    width: 1rem;
  }

  .standing,
  .scores,
  .side {
    min-height: 0;
  }

  .standing {
    overflow-y: auto;
  }

  /* The scores give way, and scroll, before the dice and buttons lose any room. */
  .felt {
    position: relative;
    flex: 1 0 auto;
  }

  .upright .standing {
    min-height: clamp(2rem, 50vh - 13rem, 2.5rem);
  }

  .upright .felt {
    flex-basis: min(22rem, 62%);
  }

  .sideways,
  .wide {
    display: grid;
    grid-template:
      'felt standing' minmax(0, 1fr)
      'felt buttons' auto / minmax(0, 1fr) minmax(14rem, 36%);
  }

  .wide {
    grid-template:
      'standing felt side' auto
      'aside felt side' minmax(0, 1fr)
      'aside buttons side' auto
      'aside keys side' 1.5rem / 16.5rem minmax(0, 1fr) minmax(17rem, 23%);
    column-gap: 1rem;
  }

  .standing {
    grid-area: standing;
  }

  .felt {
    grid-area: felt;
  }

  .buttons {
    grid-area: buttons;
  }

  .wide .felt {
    font-size: 1.1875rem;
  }

  .wide .standing {
    max-height: 58vh;
  }

  .side {
    display: contents;
  }

  /* Too little room for everything: the page scrolls under its buttons, and the dice come first. */
  .scrolling {
    --actions-height: min(4.375rem, 2rem + 12vh);
    --pad: 0.1em 0.3em;
    flex: 1 0 auto;
  }

  .scrolling .standing {
    display: contents;
  }

  /* While dice are being picked, a notice comes under them, where it pushes nothing. */
  .scrolling.picking .standing > :global(*),
  .scrolling .scores {
    order: 1;
  }

  .scrolling .buttons {
    position: sticky;
    bottom: calc(-1 * var(--gap));
    z-index: 3;
    order: 2;
    padding-block: 0.25rem;
    background: var(--ground);
  }

  .scrolling .felt :global(:is(button, [data-dice-area])) {
    scroll-margin-bottom: calc(var(--actions-height) + 1rem);
  }

  .narrow {
    --avatar: none;
    --caption-height: 2em;
    --note-height: 3.6em;
    --heading-wrap: wrap;
    --title-width: 100%;
    --title-order: 1;
  }
</style>

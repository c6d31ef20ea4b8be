<!-- @component The frame of every page on the map: its title, the way up, and its main button. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import type { Snippet } from 'svelte'
  import { t } from '../i18n/index.ts'
  import Thumb from './Thumb.svelte'

  interface Props {
    title: string
    /** A line under the title. */
    note?: string | undefined
    /** The page above this one. The four places of the map have none. */
    back?: string | undefined
    /** Opened from a table, a list or a club, it leads back to whichever it was, if there was one. */
    returns?: boolean
    /** Takes a desktop's width, for a page with `.columns` or a table of figures. */
    wide?: boolean
    /** Stands before the title, as an avatar does. */
    picture?: Snippet | undefined
    /** Small buttons after the title. */
    actions?: Snippet | undefined
    /** The main button, which stays under the thumb. */
    thumb?: Snippet | undefined
    children?: Snippet
  }
  const {
    title,
    note,
    back,
    returns = false,
    wide = false,
    picture,
    actions,
    thumb,
    children,
  }: Props = $props()

  /** A screen reader learns of a new page by its title, unless the page has put the focus elsewhere. */
  function takeFocus(heading: HTMLElement) {
    const { activeElement, body } = document
    if (activeElement === body || activeElement?.closest('nav'))
      heading.focus({ preventScroll: true })
  }
</script>

<svelte:head><title>{title} · {t.app.name}</title></svelte:head>

<main class={['stack', { wide }]}>
  <header class="row">
    {#if returns && history.length > 1}
      <button class="back" aria-label={t.map.back} onclick={() => history.back()}>
        <ChevronLeft />
      </button>
    {:else if back}
      <a class="back" href={back} aria-label={t.map.back}><ChevronLeft /></a>
    {/if}
    {@render picture?.()}
    <div class="grow">
      <h1 dir="auto" tabindex="-1" {@attach takeFocus}>{title}</h1>
      {#if note}<p class="note">{note}</p>{/if}
    </div>
    {@render actions?.()}
  </header>
  {@render children?.()}
  {#if thumb}<Thumb>{@render thumb()}</Thumb>{/if}
</main>

<style>
  main {
    max-width: 36rem;
    min-height: calc(100vh - var(--map-below));
    min-height: calc(100dvh - var(--map-below));
    margin: auto;
    padding: var(--rim);
    padding-bottom: var(--gap);
  }

  .wide {
    max-width: 64rem;
  }

  header {
    flex-wrap: wrap;
    gap: 0.375rem 0.5rem;
    min-height: 2.75rem;
    padding-left: 0.25rem;
  }

  .grow {
    flex-basis: 7rem;
  }

  .back {
    display: grid;
    place-content: center;
    width: 44px;
    height: 44px;
    margin-inline: -10px -8px;
    border-radius: 50%;
    font-size: 20px;
  }

  h1 {
    font-size: min(1.375rem, 8vw);
    font-weight: 800;
    letter-spacing: -0.02em;
    text-align: left;
  }

  /* With a mouse, the button belongs beside what it acts on, and not at the foot of the screen. */
  @media (min-width: 50em) {
    main {
      min-height: 0;
      padding: 1.375rem 1.75rem var(--gap);
    }

    header {
      margin-bottom: 0.375rem;
    }

    h1 {
      font-size: 1.75rem;
    }
  }

  @media print {
    main {
      min-height: 0;
    }

    .back {
      display: none;
    }
  }
</style>

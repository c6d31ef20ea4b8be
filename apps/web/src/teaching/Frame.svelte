<!-- @component A page around one board, with its buttons under the thumb. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../i18n/index.ts'
  import Header from '../ui/Header.svelte'

  interface Props {
    title: string
    /** Has room for two columns on a large screen. */
    wide?: boolean
    /** The header's buttons. */
    tools?: Snippet
    children: Snippet
  }
  const { title, wide = false, tools, children }: Props = $props()

  /** A page that is returned to may have put the focus on its next step already. */
  function takeFocus(main: HTMLElement) {
    if (!main.contains(document.activeElement)) main.focus({ preventScroll: true })
  }
</script>

<svelte:head><title>{title} · {t.app.name}</title></svelte:head>

<div class={['page stack', { wide }]}>
  <Header place={title}>{@render tools?.()}</Header>
  <main class="stack" tabindex="-1" {@attach takeFocus}>
    {@render children()}
  </main>
</div>

<style>
  .page {
    max-width: 34rem;
    min-height: min(100vh, 52rem);
    min-height: min(100dvh, 52rem);
    margin: 0 auto;
    padding: var(--rim);
  }

  .wide {
    max-width: 62rem;
  }

  main {
    flex: 1;
  }

  /* The scores of a position stand side by side. */
  main :global(ol.scrolls) {
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(min(9.5rem, 100%), 1fr));
  }

  main :global(.thumb) {
    position: sticky;
    bottom: 0;
    z-index: 3;
    margin-block: auto calc(-1 * var(--gap));
    padding-block: 0.25rem var(--gap);
    background: var(--ground);
  }

  main :global(button) {
    scroll-margin-bottom: 6rem;
  }

  main :global(.thumb.split) {
    flex-wrap: nowrap;
  }

  main :global(.thumb.split .button) {
    min-width: 0;
    min-height: min(3.875rem, 2rem + 8vh);
    font-size: min(1.1875rem, 0.5rem + 2.6vw);
  }

  @media (max-width: 24em) {
    .page {
      --avatar: none;
    }
  }

  @media (max-width: 19em) {
    .page {
      --caption-height: 2em;
      --heading-wrap: wrap;
      --actions-height: min(4.375rem, 2rem + 12vh);
    }
  }
</style>

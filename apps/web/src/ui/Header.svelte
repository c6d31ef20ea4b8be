<!-- @component The bar at the top of a page: the way home, where we are, and the page's buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../i18n/index.ts'

  const { place = '', children }: { place?: string; children?: Snippet } = $props()

  /** The bar may wrap, and what floats over the page has to stay below it. */
  function publishHeight(header: HTMLElement) {
    const { style } = document.documentElement
    const observer = new ResizeObserver(() =>
      style.setProperty('--header', `${header.offsetHeight}px`),
    )
    observer.observe(header)
    return () => observer.disconnect()
  }
</script>

<header {@attach publishHeight}>
  <a href="./" aria-label="{t.app.name}: {t.app.home}">{t.app.name}</a>
  <span class="note">{place}</span>
  <div>{@render children?.()}</div>
</header>

<style>
  header,
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: min(0.375rem, 1.7vw);
  }

  header {
    flex: none;
    justify-content: space-between;
    min-height: 2.25rem;
  }

  div {
    justify-content: flex-end;
    margin-left: auto;
  }

  a {
    margin-left: 0.25rem;
    color: var(--accent);
    font-size: min(1.375rem, 6.2vw);
    font-weight: 850;
    letter-spacing: -0.03em;
    text-decoration: none;
    white-space: nowrap;
  }

  /* It takes a second line rather than lose a word. */
  span {
    flex: 1 1 0;
    font-size: 0.8125rem;
    line-height: 1.1;
  }

  /* Where room is short, the buttons need all of it. */
  @media (max-width: 22em) {
    span {
      display: none;
    }

    div :global(.button) {
      min-height: min(2.25rem, 48px);
      padding-inline: min(0.625rem, 2.5vw);
    }
  }
</style>

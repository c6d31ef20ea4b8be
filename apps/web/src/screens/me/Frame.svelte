<!-- @component The frame of the player's pages. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../i18n/index.ts'
  import { meWords } from '../../people/words/index.ts'
  import Header from '../../ui/Header.svelte'

  interface Props {
    title: string
    lead?: string
    /** Stands above the title. */
    picture?: Snippet
    children?: Snippet
  }
  const { title, lead, picture, children }: Props = $props()
</script>

<svelte:head><title>{title} · {t.app.name}</title></svelte:head>

<div class="page stack">
  <Header><a class="button small" href="./">{meWords.page.home}</a></Header>
  <main class="stack">
    <div class="top stack">
      {@render picture?.()}
      <h1 dir="auto" tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
      {#if lead}<p>{lead}</p>{/if}
    </div>
    {@render children?.()}
  </main>
</div>

<style>
  .page {
    max-width: 30rem;
    min-height: 100vh;
    min-height: 100dvh;
    margin: auto;
    padding: var(--rim);
  }

  .top {
    align-items: center;
    padding: 0.75rem 0.25rem 0.375rem;
    text-align: center;
  }

  h1 {
    font-size: min(1.75rem, 9vw);
    font-weight: 850;
    letter-spacing: -0.02em;
  }

  p {
    max-width: 100%;
    color: var(--muted);
    text-wrap: balance;
  }

  /* On a phone the page's last button lies under the thumb. */
  @media (max-width: 559px) {
    main {
      flex: 1;
    }
  }
</style>

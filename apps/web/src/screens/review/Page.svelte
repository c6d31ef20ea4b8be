<!-- @component The frame of a page that is read from top to bottom. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../i18n/index.ts'
  import Header from '../../ui/Header.svelte'
  import LanguageSelect from '../../ui/LanguageSelect.svelte'
  import { reviewWords } from '../../results/words/index.ts'

  interface Props {
    title: string
    heading: string
    lead?: string
    wide?: boolean
    children?: Snippet
  }
  const { title, heading, lead, wide = false, children }: Props = $props()
</script>

<svelte:head><title>{title} · {t.app.name}</title></svelte:head>

<div class={['page stack', { wide }]}>
  <Header place={wide ? title : ''}>
    {#if history.length > 1}
      <button class="button small" onclick={() => history.back()}>{reviewWords.page.back}</button>
    {/if}
  </Header>
  <main class="stack">
    <div class="top">
      <h1 tabindex="-1" {@attach (element) => element.focus()}>{heading}</h1>
      {#if lead}<p>{lead}</p>{/if}
    </div>
    {@render children?.()}
  </main>
  <footer class="row">
    <a class="button primary" href="./">{reviewWords.page.play}</a>
    <LanguageSelect />
  </footer>
</div>

<style>
  .page {
    max-width: 38rem;
    margin: 0 auto;
    padding: 0.75rem max(min(0.75rem, 3.4vw), env(safe-area-inset-left)) 2rem;
    overflow-wrap: break-word;
  }

  .wide {
    max-width: 62rem;
  }

  .top {
    padding: 1rem 0 0.25rem;
    background: radial-gradient(closest-side, #1f735666, transparent);
    text-align: center;
  }

  h1 {
    color: var(--accent);
    font-size: min(2.5rem, 9.5vw);
    font-weight: 850;
    letter-spacing: -0.03em;
  }

  p {
    margin-top: 0.375rem;
    font-size: 1.0625rem;
    text-wrap: balance;
  }

  footer {
    flex-wrap: wrap;
    justify-content: center;
    margin-top: 0.75rem;
  }
</style>

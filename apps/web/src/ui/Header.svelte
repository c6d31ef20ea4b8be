<!-- @component The bar at the top of a page: the way home, where we are, and the page's buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../i18n/index.ts'

  const { place = '', children }: { place?: string; children?: Snippet } = $props()
</script>

<header>
  <a href="./" aria-label="{t.app.name}: {t.app.home}">{t.app.name}</a>
  <span class="note grow clip">{place}</span>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.375rem;
    min-height: 2.25rem;
  }

  a {
    margin: 0 0.25rem;
    color: var(--brass);
    font-size: 1.375rem;
    font-weight: 850;
    letter-spacing: -0.03em;
    text-decoration: none;
    white-space: nowrap;
  }

  @media (max-width: 350px) {
    span:not(:last-child) {
      visibility: hidden;
    }
  }
</style>

<!-- @component All that there is besides a table. -->
<script lang="ts">
  import { h } from '../../../i18n/history.ts'
  import { t } from '../../../i18n/index.ts'
  import Header from '../../../ui/Header.svelte'
  import LinkRow from '../../../ui/LinkRow.svelte'

  const groups = $derived([
    [
      { href: 'daily', picture: '📅', title: h.home.today, note: h.more.daily },
      { href: 'puzzles', picture: '🧩', title: h.more.puzzlesTitle, note: h.more.puzzles },
      { href: 'analysis', picture: '🔍', title: h.more.analysisTitle, note: h.more.analysis },
      { href: 'pad', picture: '📝', title: h.more.padTitle, note: h.more.pad },
    ],
    [
      { href: 'games', picture: '📈', title: h.games.title, note: h.more.games },
      { href: 'c/new', picture: '🏠', title: h.more.clubTitle, note: h.more.club },
      { href: 'me/link', picture: '💻', title: h.more.linkTitle, note: h.more.link },
      { href: 'me/privacy', picture: '🔒', title: h.more.privacyTitle, note: h.more.privacy },
    ],
  ])
</script>

<svelte:head><title>{t.home.more} · {t.app.name}</title></svelte:head>

<main class="narrow-page stack">
  <Header />
  <h1>{t.home.more}</h1>
  {#each groups as links, at (at)}
    <ul class="panel stack">
      {#each links as { href, picture, title, note } (href)}
        <li><LinkRow {href} {picture} {title} {note} /></li>
      {/each}
    </ul>
  {/each}
</main>

<style>
  h1 {
    font-size: 1.5rem;
    text-align: center;
  }
</style>

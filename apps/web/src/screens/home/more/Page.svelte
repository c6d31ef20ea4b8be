<!-- @component All that there is besides a table. -->
<script lang="ts">
  import { historyWords } from '../../../i18n/history.ts'
  import { t } from '../../../i18n/index.ts'
  import Header from '../../../ui/Header.svelte'
  import LinkRow from '../../../ui/LinkRow.svelte'

  const groups = $derived([
    [
      {
        href: 'daily',
        picture: '📅',
        title: historyWords.home.today,
        note: historyWords.more.daily,
      },
      {
        href: 'puzzles',
        picture: '🧩',
        title: t.home.puzzles,
        note: historyWords.more.puzzles,
      },
      {
        href: 'analysis',
        picture: '🔍',
        title: historyWords.more.analysisTitle,
        note: historyWords.more.analysis,
      },
      {
        href: 'pad',
        picture: '📝',
        title: t.home.pad,
        note: historyWords.more.pad,
      },
    ],
    [
      {
        href: 'games',
        picture: '📈',
        title: t.home.games,
        note: historyWords.more.games,
      },
      {
        href: 'c/new',
        picture: '🏠',
        title: historyWords.more.clubTitle,
        note: historyWords.more.club,
      },
      {
        href: 'me/continue',
        picture: '💻',
        title: t.who.continue,
        note: historyWords.more.link,
      },
      {
        href: 'me/privacy',
        picture: '🔒',
        title: historyWords.more.privacyTitle,
        note: historyWords.more.privacy,
      },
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

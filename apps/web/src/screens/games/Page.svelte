<!-- @component A player's games at `games`, and their figures at `games/figures`. -->
<script lang="ts">
  import { settings } from '../../device/settings.svelte.ts'
  import { historyWords } from '../../i18n/history.ts'
  import { t } from '../../i18n/index.ts'
  import GameList from '../../results/GameList.svelte'
  import Header from '../../ui/Header.svelte'
  import Figures from './Figures.svelte'

  const { path }: { path: string[] } = $props()

  const figures = $derived(path[0] === 'figures')
  const title = $derived(figures ? historyWords.figures.title : historyWords.games.title)
</script>

<svelte:head><title>{title} · {t.app.name}</title></svelte:head>

<main class="narrow-page stack">
  <Header>
    <a class="button small" href={figures ? 'games' : 'games/figures'}>
      {figures ? historyWords.games.title : historyWords.figures.title}
    </a>
  </Header>
  <h1>{title}</h1>
  <!-- The cookie may bring the player back after the first answer. -->
  {#key settings.player.value}
    {#if figures}<Figures />{:else}<GameList />{/if}
  {/key}
</main>

<style>
  h1 {
    font-size: 1.5rem;
    text-align: center;
  }
</style>

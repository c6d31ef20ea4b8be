<!-- @component One person's games at `games`, and their figures at `games/figures`. -->
<script lang="ts">
  import { settings } from '../../device/settings.svelte.ts'
  import { historyWords } from '../../i18n/history.ts'
  import { t } from '../../i18n/index.ts'
  import PersonSwitch from '../../people/PersonSwitch.svelte'
  import { me } from '../../people/profile.svelte.ts'
  import GameList from '../../results/GameList.svelte'
  import Header from '../../ui/Header.svelte'
  import Figures from './Figures.svelte'

  const { path }: { path: string[] } = $props()

  const figures = $derived(path[0] === 'figures')
  const title = $derived(figures ? historyWords.figures.title : t.home.games)
</script>

<svelte:head><title>{title} · {t.app.name}</title></svelte:head>

<main class="narrow-page stack">
  <Header>
    <a class="button small" href={figures ? 'games' : 'games/figures'}>
      {figures ? t.home.games : historyWords.figures.title}
    </a>
  </Header>
  <h1>{title}</h1>
  <PersonSwitch />
  <!-- The cookie may bring the player back after the first answer. -->
  {#key `${settings.player.value} ${me.only}`}
    {#if figures}<Figures />{:else}<GameList />{/if}
  {/key}
</main>

<style>
  h1 {
    font-size: 1.5rem;
    text-align: center;
  }
</style>

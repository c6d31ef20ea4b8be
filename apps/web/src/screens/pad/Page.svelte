<script lang="ts">
  import { keepOffline } from '../../alerts/offline.ts'
  import { router } from '../../device/router.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import { KeptGames } from './kept-games.svelte.ts'
  import OpenGame from './OpenGame.svelte'
  import Setup from './Setup.svelte'

  const games = new KeptGames()
  let worksOffline = $state(false)
  const prepare = async () => (worksOffline ||= await keepOffline())
  void prepare()

  const open = $derived(router.hash === '#new' ? undefined : games.all[0])
</script>

<svelte:head><title>{padWords.title} · {t.app.name}</title></svelte:head>
<svelte:window ononline={prepare} onstorage={games.sync} onpageshow={games.sync} />
<svelte:document onvisibilitychange={games.sync} />

{#if open}
  {#key open.id}<OpenGame {games} kept={open} {worksOffline} />{/key}
{:else}
  <Setup {games} />
{/if}

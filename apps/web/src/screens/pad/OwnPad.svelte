<!-- @component The open game, or the way to another. -->
<script lang="ts">
  import { keepOffline } from '../../alerts/offline.ts'
  import { router } from '../../device/router.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import { games } from './kept-games.svelte.ts'
  import OpenGame from './OpenGame.svelte'
  import { saveNow } from './saving.svelte.ts'
  import Setup from './Setup.svelte'

  let worksOffline = $state(false)
  const prepare = async () => (worksOffline ||= await keepOffline())
  void prepare()

  games.sync()
  games.isOpen = games.all.length > 0
  const open = $derived(router.hash === '#new' || !games.isOpen ? undefined : games.all[0])

  $effect(() => {
    games.isShown = true
    saveNow()
    return () => (games.isShown = false)
  })
</script>

<svelte:head><title>{padWords.title} · {t.app.name}</title></svelte:head>
<svelte:window ononline={prepare} />

{#if open}
  {#key open.id}<OpenGame {games} kept={open} {worksOffline} />{/key}
{:else}
  <Setup {games} />
{/if}

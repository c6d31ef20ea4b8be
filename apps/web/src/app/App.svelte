<script lang="ts">
  import { allowSound } from '../device/sound.ts'
  import Home from '../home/Home.svelte'
  import { locale } from '../i18n/index.ts'
  import Visit from '../room/Visit.svelte'
  import Confirm from '../ui/Confirm.svelte'
  import Lazy from '../ui/Lazy.svelte'
  import Speaker from '../ui/Speaker.svelte'
  import { voice } from '../ui/voice.svelte.ts'
  import { router } from './router.svelte.ts'

  const route = $derived(router.route)

  $effect(() => {
    document.documentElement.lang = locale.language
  })
</script>

<svelte:window onpopstate={router.sync} onhashchange={router.sync} />
<svelte:document onclick={router.follow} onclickcapture={allowSound} onkeydown={allowSound} />

{#key route}
  {#if route.page === 'room' || route.page === 'tv'}
    <Visit code={route.code} tv={route.page === 'tv'} />
  {:else if route.page === 'review'}
    <Lazy load={() => import('../review/ReviewPage.svelte')} props={{ id: route.id }} />
  {:else if route.page === 'fair'}
    <Lazy load={() => import('../review/FairPage.svelte')} props={{}} />
  {:else if route.page === 'missing'}
    <Lazy load={() => import('../home/Missing.svelte')} props={{}} />
  {:else}
    <Home />
  {/if}
{/key}

<Confirm />
{#if voice.sheets.length === 0}<Speaker />{/if}

<script lang="ts">
  import { allowSound, resumeSound } from '../device/sound.ts'
  import { signIn } from '../device/sign-in.svelte.ts'
  import Home from '../screens/home/Home.svelte'
  import Map from './Map.svelte'
  import Parts, { loadLadder } from './Parts.svelte'
  import TablePage from './TablePage.svelte'
  import Lazy from '../ui/Lazy.svelte'
  import Announcements from '../ui/Announcements.svelte'
  import SignIn from '../ui/SignIn.svelte'
  import { map } from '../ui/map.svelte.ts'
  import { asked } from '../ui/question.svelte.ts'
  import { sheets } from '../ui/sheets.svelte.ts'
  import { router } from '../device/router.svelte.ts'

  const route = $derived(router.route)

  /** A page about a game or its dice, opened from a table, does not leave that table. */
  let visit: { page: string; code: string } | null = null
  const aside = $derived(
    /^(review|fair|puzzles|analysis)$/.test('section' in route ? route.section : route.page),
  )
  const table = $derived.by(() => {
    if (!aside) visit = 'code' in route ? route : null
    return visit
  })
</script>

<svelte:window onpopstate={router.sync} onhashchange={router.sync} />
<svelte:document
  onclick={router.follow}
  onclickcapture={allowSound}
  onkeydown={allowSound}
  onvisibilitychange={resumeSound}
/>

{#if signIn.isNeeded}<aside><SignIn /></aside>{/if}
{#key route}
  {#if route.page === 'review'}
    <Lazy load={() => import('../screens/review/ReviewPage.svelte')} props={{ id: route.id }} />
  {:else if route.page === 'fair'}
    <Lazy load={() => import('../screens/review/FairPage.svelte')} props={{}} />
  {:else if route.page === 'section' && route.section === 'computer'}
    <Lazy load={loadLadder} props={{ path: route.path }} />
  {:else if route.page === 'section' && route.section === 'local'}
    <Lazy load={() => import('./LocalPage.svelte')} props={{}} />
  {:else if route.page === 'section'}
    <Lazy load={() => import('./Pages.svelte')} props={route} />
  {:else if route.page === 'missing'}
    <Lazy load={() => import('../screens/home/Missing.svelte')} props={{}} />
  {:else if !table}
    <Home />
  {/if}
{/key}
{#if table}
  {#key table.page + table.code}<TablePage
      code={table.code}
      tv={table.page === 'tv'}
      {aside}
    />{/key}
{/if}
{#if (!table || aside) && map.isWanted}<Map {route} />{/if}

<Parts />
{#if asked.question}<Lazy
    load={() => import('../ui/Confirm.svelte')}
    props={{}}
    onclose={() => asked.question?.answer(false)}
  />{/if}
{#if sheets.open.length === 0}<Announcements />{/if}

<style>
  aside {
    position: sticky;
    top: 0;
    z-index: 8;
    padding: max(0.5rem, env(safe-area-inset-top)) var(--gap) 0.5rem;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
</style>

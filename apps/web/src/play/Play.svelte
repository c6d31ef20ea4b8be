<script lang="ts">
  import { untrack } from 'svelte'
  import type { Talk } from '../chat/talk.svelte.ts'
  import { t } from '../i18n/index.ts'
  import Notice from '../room/Notice.svelte'
  import type { Table } from '../room/table.svelte.ts'
  import Lazy from '../ui/Lazy.svelte'
  import Actions from './Actions.svelte'
  import Felt from './Felt.svelte'
  import Help from './Help.svelte'
  import { pressKey } from './keys.ts'
  import type { Scene } from './scene.ts'
  import Scores from './Scores.svelte'
  import { Turn } from './turn.svelte.ts'

  const { table, talk, scene }: { table: Table; talk: Talk; scene: Scene } = $props()

  const turn = untrack(() => new Turn(table, () => scene))
  let width = $state(innerWidth)
  let height = $state(innerHeight)
  const wide = $derived(width >= 1000 && height >= 540 && width > height)
  const sideways = $derived(width >= 480 && width > height)
  const loadSide = () => import('./Side.svelte')
</script>

<svelte:window
  bind:innerWidth={width}
  bind:innerHeight={height}
  onkeydown={(event) => pressKey(turn, event)}
/>

<main class={{ sideways, wide }}>
  <div class="standing stack">
    <Scores {turn} paired={!sideways} />
    <Notice {table} />
  </div>
  <div class="centre stack">
    <Felt {turn}><Help {turn} /></Felt>
    <Actions {turn} />
    {#if wide}<p class="note keys">{t.keys.summary}</p>{/if}
  </div>
  {#if wide}
    <div class="side stack"><Lazy load={loadSide} props={{ table, talk }} /></div>
  {/if}
</main>

<style>
  /* The scores give way, and scroll, before the dice and buttons lose any room. */
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, max-content) minmax(min(20rem, 72%), 1fr) / minmax(0, 1fr);
    gap: var(--gap);
    min-height: 23rem;
  }

  main > div {
    min-height: 0;
  }

  .sideways {
    grid-template: minmax(0, 1fr) / minmax(11rem, 32%) minmax(0, 1fr);
    min-height: 15.5rem;
  }

  .wide {
    grid-template-columns: 17.5rem minmax(0, 1fr) 18rem;
    column-gap: 1rem;
  }

  .keys {
    font-size: 0.8125rem;
    text-align: center;
  }
</style>

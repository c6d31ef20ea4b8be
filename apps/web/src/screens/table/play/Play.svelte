<script lang="ts">
  import { untrack } from 'svelte'
  import type { Talk } from '../../../session/talk.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import Notice from '../parts/Notice.svelte'
  import type { Session } from '../../../session/session.svelte.ts'
  import Lazy from '../../../ui/Lazy.svelte'
  import Actions from '../../../board/Actions.svelte'
  import Felt from '../../../board/Felt.svelte'
  import Help from './Help.svelte'
  import { pressKey } from './keys.ts'
  import type { Frame } from '../../../board/frame.ts'
  import Scores from '../../../board/Scores.svelte'
  import { Turn } from '../../../session/turn.svelte.ts'

  const { session, talk, frame }: { session: Session; talk: Talk; frame: Frame } = $props()

  const turn = untrack(() => new Turn(session, () => frame))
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
    <Notice {session} />
  </div>
  <div class="centre stack">
    <Felt {turn}><Help {turn} /></Felt>
    <Actions {turn} />
    {#if wide}<p class="note keys">{t.keys.summary}</p>{/if}
  </div>
  {#if wide}
    <div class="side stack"><Lazy load={loadSide} props={{ session, talk }} /></div>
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

<!-- @component The night for a screen across the room: the way in, the tables and the standings. -->
<script lang="ts">
  import { request as ask } from '@tenk/client'
  import { root, router } from '../../device/router.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import { nightWords } from '../../i18n/night.ts'
  import { poll } from '../../ui/request.svelte.ts'
  import Qr from '../../ui/Qr.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { SharedRoot } from '../../ui/shared-root.svelte.ts'
  import { hideMap } from '../../ui/map.svelte.ts'
  import KeepAwake from '../../ui/KeepAwake.svelte'
  import { headingOf } from './night-words.ts'
  import Standings from './Standings.svelte'
  import Tables from './Tables.svelte'

  const { code }: { code: string } = $props()

  const PAUSE_MS = 2000

  const key = $derived(/key=([\w-]+)/.exec(router.hash)?.[1] ?? '')
  const request = poll(
    (signal) => ask(root, 'POST /api/clubs/:code/night/tv', { code, body: { key }, signal }),
    PAUSE_MS,
    () => key,
  )
  const refused = $derived(request.failed === 'forbidden')
  const board = $derived(refused ? null : request.value)
  const night = $derived(board?.night)
  const shared = new SharedRoot()
  const link = $derived(`${shared.url}night/${code}#invite=${board?.invite}`)

  /** Nobody scrolls a TV, so the more people there are, the smaller they are written. */
  const people = $derived(night?.standings.length ?? 0)
  const size = $derived(
    people > 36 ? 0.54 : people > 24 ? 0.66 : people > 16 ? 0.8 : people > 11 ? 0.9 : 1,
  )
  const showsTables = $derived(night && !night.over && night.round > 0)
  /** People look for their table from the door, so it is written large where there is room. */
  const few = $derived(
    night && night.tables.length <= 4 && night.tables.every(({ members }) => members.length <= 4),
  )
  const tableColumns = $derived(Math.ceil(Math.sqrt(night?.tables.length ?? 1)))
</script>

<svelte:head><title>{nightWords.night.title} · {t.app.name}</title></svelte:head>
<svelte:body {@attach hideMap} />
<KeepAwake />

<main class="screen stack night-tv">
  <header class="row">
    <div class="grow">
      <p><bdi>{board?.name ?? t.app.name}</bdi></p>
      <h1>{night ? headingOf(night) : nightWords.night.title}</h1>
    </div>
    {#if board?.invite && showsTables}
      <p>{nightWords.night.scan}</p>
      <div class="small"><Qr text={link} label={t.invite.qr} /></div>
    {/if}
  </header>
  {#if request.failed || !board}
    <RequestStatus {request} failed={refused ? nightWords.night.tvGone : undefined} />
  {/if}
  {#if night}
    <div class="body" style:font-size="{size}rem">
      {#if showsTables}
        <div class={['wide', { few }]} style:--columns={tableColumns}><Tables {night} /></div>
      {:else if board?.invite}
        <div class="large">
          <Qr text={link} label={t.invite.qr} />
          <p>{nightWords.night.scan}</p>
        </div>
      {/if}
      <div class="people" style:--columns={Math.ceil(people / (people > 24 ? 20 : 12)) || 1}>
        <Standings standings={night.standings} underWay={!night.over} brief />
      </div>
    </div>
  {/if}
</main>

<style>
  :global(:root:has(.night-tv)) {
    font-size: max(0.75rem, min(1.75vw, 3.1vh));
  }

  main {
    max-width: none;
    padding: 0.75rem 1.25rem;
  }

  h1 {
    color: var(--accent);
    font-size: 2rem;
  }

  p {
    color: var(--muted);
  }

  .small {
    width: 5.5rem;
  }

  .body {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1rem;
  }

  .wide {
    flex: 1 1 20rem;
  }

  .few {
    font-size: 1.45rem;
  }

  .large {
    width: 20rem;
    font-size: 1.25rem;
    text-align: center;
  }

  .people {
    --row-padding: 0.05em;
    width: calc(var(--columns) * 16.5em + 1.5em);
  }
</style>

<!-- @component The night on a phone. It lets a newcomer in, and keeps itself current. -->
<script lang="ts">
  import type { NightPage } from '@tenk/protocol'
  import Join from '../../clubs/Join.svelte'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import { n } from '../../i18n/night.ts'
  import Header from '../../ui/Header.svelte'
  import { poll } from '../../ui/poll.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { NightActions } from './night-actions.ts'
  import { secretIn } from './night-link.ts'
  import { headingOf } from './night-words.ts'
  import OpenForm from './OpenForm.svelte'
  import PastNights from './PastNights.svelte'
  import Standings from './Standings.svelte'
  import UnderWay from './UnderWay.svelte'

  const { code }: { code: string } = $props()

  const PAUSE_MS = 2000

  const request = poll(
    (signal) => api<NightPage>('GET', `clubs/${code}/night`, undefined, signal),
    PAUSE_MS,
    () => settings.player.value,
  )
  const outside = $derived(request.failed === 'not_member')
  const gone = $derived(request.failed === 'club_not_found')
  const page = $derived(outside || gone ? null : request.value)
  const night = $derived(page?.night)
  const invite = $derived(secretIn(router.hash, 'invite'))

  const actions = new NightActions(
    () => code,
    (changed) => {
      if (page && changed !== undefined) request.value = { ...page, night: changed }
      request.retry()
    },
  )

  // A new round, or the result, begins at the top of the page.
  const stage = $derived(night && `${night.round} ${night.over}`)
  $effect(() => {
    if (stage) scrollTo(0, 0)
  })

  /** The tap that made them a member checks them in too. If that fails, the page has the button. */
  async function onjoined() {
    await api('POST', `clubs/${code}/night/checkin`)
    router.dropHash()
    request.retry()
  }
</script>

<svelte:head><title>{n.night.title} · {t.app.name}</title></svelte:head>

<main class="narrow-page stack">
  <Header place={page ? n.night.title : ''}>
    {#if page}<a class="button small" href="c/{code}">{n.night.club}</a>{/if}
  </Header>
  {#if outside && invite}
    <Join {code} {invite} {onjoined} />
  {:else if !page}
    <h1>{n.night.title}</h1>
    <RequestStatus
      {request}
      failed={outside ? n.night.membersOnly : gone ? n.night.noClub : undefined}
    />
  {:else}
    <div class="title">
      <p class="note"><bdi>{page.name}</bdi></p>
      <h1 aria-live="polite">{night ? headingOf(night) : n.night.title}</h1>
    </div>
    {#if request.failed}<RequestStatus {request} />{/if}
    {#if night && !night.over}
      <UnderWay {code} {page} {night} {actions} />
    {:else}
      {#if night}
        <Standings standings={night.standings} own={page.own.map(({ id }) => id)} />
      {/if}
      {#if page.organiser}
        <OpenForm {code} open={actions.open} />
      {:else if !night}
        <p class="idle">{n.night.none}</p>
      {/if}
      <PastNights {code} />
    {/if}
  {/if}
</main>

<style>
  h1,
  .title {
    text-align: center;
    overflow-wrap: anywhere;
  }

  h1 {
    font-size: 1.5rem;
  }
</style>

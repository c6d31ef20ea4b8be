<!-- @component The night on a phone. It lets a newcomer in, and keeps itself current. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { Result } from '@tenk/client'
  import type { Night, NightPage } from '@tenk/protocol'
  import Claims from '../../clubs/Claims.svelte'
  import Join from '../../clubs/Join.svelte'
  import { Watched } from '../../clubs/watched.svelte.ts'
  import { api } from '../../device/api.ts'
  import { keyIn } from '../../device/route.ts'
  import { router } from '../../device/router.svelte.ts'
  import { nightWords } from '../../i18n/night.ts'
  import { Action } from '../../ui/action.svelte.ts'
  import Empty from '../../ui/Empty.svelte'
  import Page from '../../ui/Page.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import EarlierRounds from './EarlierRounds.svelte'
  import NextNight from './NextNight.svelte'
  import { explainForNight, headingOf } from './night-words.ts'
  import OpenForm from './OpenForm.svelte'
  import PastNights from './PastNights.svelte'
  import Standings from './Standings.svelte'
  import UnderWay from './UnderWay.svelte'

  const { code }: { code: string } = $props()

  const PAUSE_MS = 2000

  const watched = new Watched(
    (signal) => api('GET /api/clubs/:code/night', { code, signal }),
    PAUSE_MS,
  )
  const { request } = watched
  const { page, refused } = $derived(watched)
  const outside = $derived(refused === 'not_member')
  const night = $derived(page?.night)
  const invite = $derived(keyIn(router.hash, 'invite'))

  /** Each tap has an action of its own, since an organiser checks in one person after another. */
  async function change(ask: () => Promise<Result<Night | null>>) {
    await new Action(explainForNight).run(
      ask,
      (night) => page && (watched.page = { ...page, night }),
    )
    request.retry()
  }

  // A new round, or the result, begins at the top of the page.
  const stage = $derived(night && `${night.round} ${night.over}`)
  $effect(() => {
    if (!stage) return
    scrollTo(0, 0)
    // The button that began it has gone, and the focus with it.
    if (document.activeElement === document.body) document.querySelector('h1')?.focus()
  })

  /** The tap that made them a member checks them in too. If that fails, the page has the button. */
  async function onjoined(member?: string) {
    await api('POST /api/clubs/:code/night/checkin', { code, body: { member } })
    request.retry()
  }
</script>

{#snippet lastNight(page: NightPage)}
  {#if night}
    <Standings standings={night.standings} own={page.own.map(({ id }) => id)} />
  {/if}
  {#if night?.realDice}<EarlierRounds {code} {page} {night} onchange={request.retry} />{/if}
{/snippet}

<Page
  title={night ? headingOf(night) : nightWords.night.title}
  note={page?.name}
  back={page ? `c/${code}` : 'c'}
  wide={!!night && !night.over}
>
  {#if outside && invite}
    <Join {code} {invite} {onjoined} />
    {#if request.failed !== 'not_member'}<RequestStatus {request} />{/if}
  {:else if !page}
    <RequestStatus
      {request}
      failed={outside
        ? nightWords.night.membersOnly
        : refused
          ? nightWords.night.noClub
          : undefined}
    />
  {:else}
    <Claims {code} />
    {#if request.failed}<RequestStatus {request} />{/if}
    {#if night && !night.over}
      <UnderWay {code} {page} {night} {change} refresh={request.retry} />
    {:else}
      <!-- Once a night is announced, it comes before the last one. -->
      {#if !page.nextNight}{@render lastNight(page)}{/if}
      <NextNight {code} {page} onchange={request.retry} />
      {#if page.organiser}
        <OpenForm
          {code}
          open={(body) => change(() => api('POST /api/clubs/:code/night', { code, body }))}
        />
      {:else if !night && !page.nextNight}
        <Empty icon={Trophy} title={nightWords.night.none} />
      {/if}
      {#if page.nextNight}{@render lastNight(page)}{/if}
      <PastNights {code} />
    {/if}
  {/if}
</Page>

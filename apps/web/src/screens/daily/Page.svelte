<!-- @component A day's game: it leads to the table while there is one to play, and then shows the result. -->
<script lang="ts">
  import CalendarX from '@lucide/svelte/icons/calendar-x'
  import { isCalendarDate } from '@tenk/rules'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { today } from '../../ui/dates.ts'
  import { dailyWords } from '../../i18n/daily.ts'
  import Empty from '../../ui/Empty.svelte'
  import Page from '../../ui/Page.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import ClubResults from './ClubResults.svelte'
  import { nameOfDate } from './date.ts'
  import Everyone from './Everyone.svelte'
  import Result from './Result.svelte'
  import Start from './Start.svelte'

  const { path }: { path: string[] } = $props()

  /** A page that is left open overnight is shown again on another day. */
  let now = $state(today())
  const date = $derived(path[0] ?? now)
  const isDate = $derived(isCalendarDate(date))
  const request = new Request((signal) => api('GET /api/daily/:date', { date, signal }), {
    key: () => `${settings.player.value} ${date}`,
    when: () => isDate,
  })
  const daily = $derived(request.value)

  const heading = $derived({
    title: date === now ? dailyWords.today : dailyWords.title,
    note: isDate ? nameOfDate(date) : undefined,
    back: './',
  })

  $effect(() => {
    if (daily?.game && !daily.game.over) router.replace(`r/${daily.game.code}`)
  })
</script>

<svelte:document onvisibilitychange={() => (now = today())} />

{#snippet toToday()}<a class="button big primary" href="daily">{dailyWords.today}</a>{/snippet}

{#if daily?.game?.over}
  <Result {heading} date={daily.date} game={daily.game} isToday={date === now} />
{:else if daily?.open && !daily.game && date === now}
  <Start {heading} date={daily.date} />
{:else}
  <Page {...heading} thumb={date === now ? undefined : toToday}>
    <RequestStatus {request} />
    {#if !isDate}
      <Empty icon={CalendarX} title={dailyWords.noDate} />
    {:else if daily && !daily.game}
      <Empty icon={CalendarX} title={date === now ? dailyWords.wrongClock : dailyWords.notPlayed} />
      <Everyone {date} own={null} />
      <ClubResults {date} />
    {/if}
  </Page>
{/if}

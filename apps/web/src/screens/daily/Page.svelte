<!-- @component A day's game: it leads to the table while there is one to play, and then shows the result. -->
<script lang="ts">
  import { isCalendarDate } from '@tenk/rules'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { today } from '../../ui/dates.ts'
  import { dailyWords } from '../../i18n/daily.ts'
  import { t } from '../../i18n/index.ts'
  import Header from '../../ui/Header.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import ClubResults from './ClubResults.svelte'
  import { nameOfDate } from './date.ts'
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

  $effect(() => {
    if (daily?.game && !daily.game.over) router.replace(`r/${daily.game.code}`)
  })
</script>

<svelte:head><title>{dailyWords.title} · {t.app.name}</title></svelte:head>
<svelte:document onvisibilitychange={() => (now = today())} />

<div class="narrow-page stack">
  <Header place={isDate ? nameOfDate(date) : ''}>
    <a class="button small" href="./">{dailyWords.home}</a>
  </Header>
  <main class="stack grow">
    {#if daily?.game?.over}
      {#if date !== now}<a class="button" href="daily">{dailyWords.today}</a>{/if}
      <Result date={daily.date} game={daily.game} />
    {:else if daily?.open && !daily.game && date === now}
      <Start date={daily.date} />
    {:else}
      <h1>{dailyWords.title}</h1>
      <RequestStatus {request} />
      {#if !isDate || (daily && !daily.game)}
        <p>
          {!isDate
            ? dailyWords.noDate
            : date === now
              ? dailyWords.wrongClock
              : dailyWords.notPlayed}
        </p>
        {#if isDate}<ClubResults {date} />{/if}
        {#if date !== now}<a class="button big primary" href="daily">{dailyWords.today}</a>{/if}
      {/if}
    {/if}
  </main>
</div>

<style>
  h1 {
    margin-top: 1rem;
    font-size: min(1.75rem, 9vw);
  }

  h1,
  p {
    text-align: center;
  }

  .big {
    margin-top: auto;
  }
</style>

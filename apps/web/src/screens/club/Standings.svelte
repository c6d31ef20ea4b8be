<!-- @component The standings of a month, a year or all time. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { untrack } from 'svelte'
  import { api } from '../../device/api.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import { locale } from '../../i18n/index.ts'
  import Choice from '../../ui/Choice.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import type { OpenClub } from './open-club.svelte.ts'
  import StandingsTable from './StandingsTable.svelte'

  const { club }: { club: OpenClub } = $props()

  const isYear = (period: string) => period.length === 4

  /** The month or year so many before `period`, which is `YYYY-MM` or `YYYY`. */
  function periodBefore(period: string, count: number): string {
    const [year = 0, month = 1] = period.split('-').map(Number)
    const time = Date.UTC(year, month - 1 - count * (isYear(period) ? 12 : 1))
    return new Date(time).toISOString().slice(0, period.length)
  }

  function nameOfPeriod(period: string): string {
    const month = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const
    return isYear(period) ? period : new Date(period).toLocaleDateString(locale.language, month)
  }

  const SPANS = ['month', 'year', 'all'] as const
  const hasGames = (standings: { games: number }[]) => standings.some(({ games }) => games > 0)

  // In January, this year's empty standings would look as if all were lost.
  let span = $state<(typeof SPANS)[number]>(
    untrack(() =>
      !hasGames(club.view.year.standings) && hasGames(club.view.standings) ? 'all' : 'year',
    ),
  )
  /** How many months or years before this one. */
  let back = $state(0)

  const latest = $derived(span === 'all' ? null : club.view[span])
  const period = $derived(latest && periodBefore(latest.period, back))
  const atFirst = $derived(
    period !== null && period <= club.view.firstMonth.slice(0, period.length),
  )
  const earlier = new Request(
    (signal) =>
      api('GET /api/clubs/:code/standings', {
        code: club.code,
        query: { period: period ?? 'all' },
        signal,
      }),
    { key: () => period, when: () => back > 0 },
  )
  const standings = $derived(back > 0 ? earlier.value?.standings : (latest ?? club.view).standings)

  function choose(chosen: typeof span) {
    span = chosen
    back = 0
  }
</script>

<section class="panel stack" aria-label={clubWords.standings.title}>
  <Choice
    label={clubWords.standings.title}
    options={SPANS}
    chosen={span}
    nameOf={(option) => clubWords.standings.spans[option]}
    onchange={choose}
  />
  {#if period && (back > 0 || !atFirst)}
    <div class="period row">
      <button
        aria-label={clubWords.standings.earlier}
        aria-disabled={atFirst}
        onclick={() => atFirst || back++}
      >
        <ChevronLeft />
      </button>
      <strong aria-live="polite">{nameOfPeriod(period)}</strong>
      <button
        aria-label={clubWords.standings.later}
        aria-disabled={back === 0}
        onclick={() => back === 0 || back--}
      >
        <ChevronRight />
      </button>
    </div>
  {/if}
  {#if standings}<StandingsTable {club} {standings} />{:else}<RequestStatus
      request={earlier}
    />{/if}
  <details class="note">
    <summary>{clubWords.standings.explain}</summary>
    <div class="stack">
      <p>{clubWords.standings.counts}</p>
      <p>{clubWords.standings.shareWhy}</p>
      <p>{clubWords.standings.accuracyWhy}</p>
    </div>
  </details>
</section>

<style>
  section {
    gap: 0.25rem;
    padding-bottom: 0.375rem;
  }

  .period {
    justify-content: space-between;
    font-size: 0.9375rem;
    text-align: center;
  }

  button {
    display: flex;
    flex: none;
    padding: min(0.5rem, 2.5vw);
  }

  [aria-disabled='true'] {
    color: var(--raised);
    cursor: default;
  }

  summary {
    padding-block: 0.3125rem;
    font-size: 0.8125rem;
    cursor: pointer;
  }

  details div {
    padding-block: 0.25rem 0.5rem;
  }
</style>

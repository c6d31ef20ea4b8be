<!-- @component One person's turns in the seven days up to a date, and their best of all. -->
<script lang="ts">
  import { api } from '../../device/api.ts'
  import { dailyWords } from '../../i18n/daily.ts'
  import { locale } from '../../i18n/index.ts'
  import Card from '../../ui/Card.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { nameOfDate, weekdayOf } from './date.ts'

  const { date, person }: { date: string; person: string } = $props()

  const request = new Request((signal) =>
    api('GET /api/daily/:date/week', { date, query: { person }, signal }),
  )
  const words = $derived(dailyWords.week)
</script>

{#if request.value}
  {const { days, best } = $derived(request.value)}
  <Card label={words.title}>
    <ol>
      {#each days as { date: day, turns } (day)}
        <li>
          {#if turns === null}
            <span class="day" aria-hidden="true">–</span>
            <span class="unseen">{nameOfDate(day)}: {words.none}</span>
          {:else}
            <a
              class="day"
              href="daily/{day}"
              aria-current={day === date && 'date'}
              aria-label="{dailyWords.turns(turns)}, {nameOfDate(day)}"
            >
              {locale.format.num(turns)}
            </a>
          {/if}
          <span aria-hidden="true">{weekdayOf(day)}</span>
        </li>
      {/each}
    </ol>
    {#if best}
      <p class="note">
        {best.date === date ? words.isBest : words.best(best.turns, nameOfDate(best.date, 'short'))}
      </p>
    {/if}
  </Card>
{:else}
  <RequestStatus {request} />
{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.25rem;
  }

  li {
    position: relative;
    display: grid;
    justify-items: center;
    color: var(--muted);
    font-size: 0.75rem;
  }

  .day {
    display: grid;
    place-content: center;
    width: 2.375rem;
    height: 2.375rem;
    border: 2px solid transparent;
    border-radius: 50%;
    background: var(--raised);
    font-size: 0.9375rem;
    font-weight: 800;
    text-decoration: none;
  }

  a {
    color: var(--text);
  }

  [aria-current='date'] {
    border-color: var(--accent);
  }
</style>

<!-- @component Everyone's turns on a day, as a histogram with no names. -->
<script lang="ts">
  import type { AllDaily } from '@tenk/protocol'
  import { api } from '../../device/api.ts'
  import { dailyWords } from '../../i18n/daily.ts'
  import { locale } from '../../i18n/index.ts'
  import Card from '../../ui/Card.svelte'
  import { poll } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { barsOf, placeAmong } from './histogram.ts'

  /** `own` is the reader's turns, if they finished. */
  const { date, own }: { date: string; own: number | null } = $props()

  const PAUSE_MS = 60_000

  const request = poll((signal) => api('GET /api/daily/:date/all', { date, signal }), PAUSE_MS)
  const words = $derived(dailyWords.everyone)

  function headline(all: AllDaily): string {
    if (own === null) return words.finished(all.players)
    const others = all.players - 1
    if (others < 1) return words.first
    const { behind, ahead } = placeAmong(all, own)
    if (ahead === 0) return words.unbeaten(all.players)
    // Rounded down, so that it is never 100% while someone did better.
    const share = Math.floor((100 * behind) / others) / 100
    return share > 0 ? words.betterThan(share, others) : words.finished(all.players)
  }
</script>

{#if request.value?.players}
  {const bars = $derived(barsOf(request.value))}
  {const tallest = $derived(Math.max(...bars.map(({ players }) => players)))}
  <Card>
    <h2>{headline(request.value)}</h2>
    <ol aria-label={words.title}>
      {#each bars as { turns, orMore, players } (turns)}
        {const you = $derived(own !== null && (own === turns || (orMore && own > turns)))}
        <li class={{ you }} aria-hidden={players === 0}>
          <i style:--share={players / tallest}></i>
          <span aria-hidden="true">{locale.format.num(turns)}{orMore ? '+' : ''}</span>
          <span class="unseen">
            {words.bar(orMore ? words.orMore(turns) : dailyWords.turns(turns), players)}
            {you ? words.withYou : ''}
          </span>
        </li>
      {/each}
    </ol>
  </Card>
{:else if !request.value && request.failed !== 'wrong_phase'}
  <RequestStatus {request} />
{/if}

<style>
  h2 {
    font-size: 1rem;
  }

  ol {
    display: flex;
    align-items: end;
    gap: 0.1875rem;
  }

  li {
    position: relative;
    display: grid;
    flex: 1 1 0;
    gap: 0.125rem;
    min-width: 0;
    color: var(--muted);
    font-size: min(0.75rem, 3.6vw);
    text-align: center;
    white-space: nowrap;
  }

  i {
    height: calc(2px + var(--share) * clamp(3.5rem, 11vh, 7rem));
    border-radius: 0.3125rem 0.3125rem 0 0;
    background: var(--line);
    transform-origin: bottom;
    animation: grow 500ms ease-out;
    forced-color-adjust: none;
  }

  .you {
    color: var(--accent);
    font-weight: 800;
  }

  .you i {
    background: var(--brass);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  @keyframes grow {
    from {
      transform: scaleY(0);
    }
  }
</style>

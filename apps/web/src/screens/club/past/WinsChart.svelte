<!-- @component Each leading member's wins so far, month by month. The list below it gives the totals. -->
<script lang="ts">
  import type { ClubHistory } from '@tenk/protocol'
  import { locale } from '../../../i18n/index.ts'
  import type { OpenClub } from '../open-club.svelte.ts'

  /** With `only`, it is that member's line alone. */
  const { club, months, only }: { club: OpenClub; months: ClubHistory['months']; only?: string } =
    $props()

  /** More could not be told apart. Each has a pattern of its own, for those who cannot tell colours. */
  const DASHES = ['none', '7 3', '2 3', '10 3 2 3', '4 4', '14 4']

  const countOf = (period = '') => Number(period.slice(0, 4)) * 12 + Number(period.slice(5))
  const [first, last] = $derived([months[0]?.period, months.at(-1)?.period])
  const width = $derived(countOf(last) - countOf(first) + 1)

  function lineOf(member: string) {
    let wins = 0
    const steps = months.map(({ period, winners }) => {
      const [x, before] = [countOf(period) - countOf(first), wins]
      wins += winners.find((it) => it.member === member)?.wins ?? 0
      return `${x},${-before} ${x + 1},${-wins}`
    })
    return { wins, points: steps.join(' ') }
  }

  const lines = $derived(
    club.members
      .filter(({ id }) => id === (only ?? id))
      .map(({ id, who }) => ({ id, who, ...lineOf(id) }))
      .filter(({ wins }) => wins > 0)
      .sort((a, b) => b.wins - a.wins)
      .slice(0, DASHES.length),
  )
  const height = $derived(lines[0]?.wins ?? 1)
  const nameOf = (period = '') =>
    new Date(period).toLocaleDateString(locale.language, {
      month: 'short',
      year: 'numeric',
      timeZone: 'UTC',
    })
</script>

<figure class="dark">
  <svg viewBox="0 {-height} {width} {height}" preserveAspectRatio="none" aria-hidden="true">
    {#each lines as { id, who, points }, at (id)}
      <polyline {points} stroke={who.colour} stroke-dasharray={DASHES[at]} />
    {/each}
  </svg>
  <p class="row note ends"><span>{nameOf(first)}</span> <span>{nameOf(last)}</span></p>
  <ul class="row">
    {#each lines as { id, who, wins }, at (id)}
      <li class="row">
        <svg class="key" aria-hidden="true">
          <polyline points="0,2 24,2" stroke={who.colour} stroke-dasharray={DASHES[at]} />
        </svg>
        {who.name} <span class="number">{locale.format.num(wins)}</span>
      </li>
    {/each}
  </ul>
</figure>

<style>
  /* The members' colours are made for a dark ground. */
  figure {
    padding: 0.75rem;
    border-radius: 0.75rem;
    background: var(--ground);
  }

  svg {
    display: block;
    width: 100%;
    height: 8rem;
    overflow: visible;
  }

  polyline {
    fill: none;
    stroke-linejoin: round;
    stroke-width: 2.5px;
    vector-effect: non-scaling-stroke;
  }

  .ends {
    justify-content: space-between;
    margin-block: 0.25rem 0.5rem;
    font-size: 0.75rem;
  }

  ul {
    flex-wrap: wrap;
    gap: 0.125rem 0.875rem;
    font-size: 0.875rem;
  }

  li {
    gap: 0.375rem;
  }

  .key {
    flex: none;
    width: 24px;
    height: 4px;
  }
</style>

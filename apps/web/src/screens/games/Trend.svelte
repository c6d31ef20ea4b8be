<!-- @component Accuracy from the earliest games to the latest. -->
<script lang="ts">
  import type { OwnFigures } from '@tenk/protocol'
  import { historyWords } from '../../i18n/history.ts'
  import { locale } from '../../i18n/index.ts'
  import { shownAccuracy } from '../../results/accuracy.ts'
  import { dayOf } from '../../ui/dates.ts'

  const { trend }: Pick<OwnFigures['people'][number], 'trend'> = $props()

  /** The scale goes down to the tenth below the worst, and at least to a half. */
  const floor = $derived(
    Math.min(0.5, Math.floor(10 * Math.min(...trend.map(({ accuracy }) => accuracy))) / 10),
  )
  const points = $derived(
    trend.map(({ accuracy }, at) => `${at},${(100 * (1 - accuracy)) / (1 - floor)}`).join(' '),
  )
  const days = $derived(trend.map(({ until }) => dayOf(until, 'short')))
  const spoken = $derived(
    trend.map(
      ({ accuracy }, at) => `${days[at] ?? ''}: ${locale.format.percent(shownAccuracy(accuracy))}`,
    ),
  )
  const last = $derived(trend.length - 1)
</script>

<figure>
  <figcaption class="label">{historyWords.figures.trend}</figcaption>
  <div class="ticks note" aria-hidden="true">
    <span>{locale.format.percent(1)}</span>{locale.format.percent(floor)}
  </div>
  <svg
    viewBox="0 0 {last} 100"
    preserveAspectRatio="none"
    role="img"
    aria-label={spoken.join('; ')}
  >
    <path d="M0 0H{last}M0 50H{last}M0 100H{last}" />
    <polyline {points} />
  </svg>
  <div class="ends note" aria-hidden="true"><span>{days[0]}</span>{days[last]}</div>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5rem;
  }

  figcaption {
    grid-column: span 2;
  }

  .ticks,
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
    line-height: 1;
  }

  .ticks {
    flex-direction: column;
    margin-block: -0.4em;
    text-align: end;
  }

  .ends {
    grid-column: 2;
  }

  svg {
    width: 100%;
    height: 6rem;
    overflow: visible;
    fill: none;
  }

  path,
  polyline {
    vector-effect: non-scaling-stroke;
  }

  path {
    stroke: var(--raised);
  }

  polyline {
    stroke: var(--good);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
  }
</style>

<!-- @component One player's forecast through the game, over those of the others. -->
<script lang="ts">
  import type { Review } from '@tenk/protocol'
  import type { Snippet } from 'svelte'
  import type { ShownName } from '../../ui/shown-name.ts'
  import { movesToDraw } from './chart-points.ts'
  import { amount, percentOf } from './figures.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import Section from './Section.svelte'

  interface Props {
    review: Review
    names: ShownName[]
    player: number
    /** How many moves the replay has shown. */
    cursor: number
    onpoint: (cursor: number) => void
    children: Snippet
  }
  const { review, names, player, cursor, onpoint, children }: Props = $props()

  const { measure, forecasts } = $derived(review)
  const alone = $derived(measure === 'expectedTurns')
  const own = $derived(forecasts.map((each) => each[player] ?? 0))
  const [lowest, highest] = $derived([Math.min(...own), Math.max(...own)])
  const [floor, ceiling] = $derived(
    alone ? [Math.ceil(lowest) - 1, Math.floor(highest) + 1] : [0, 1],
  )
  const ticks = $derived([ceiling, (floor + ceiling) / 2, floor])
  const last = $derived(Math.max(own.length - 1, 1))
  const summary = $derived.by(() => {
    const say = (value = 0) => amount(measure, value)
    return reviewWords.chart.summary(say(own[0]), say(lowest), say(highest), say(own.at(-1)))
  })

  const depth = (value = 0) => (ceiling - value) / (ceiling - floor)
  const lineOf = (at: number) =>
    movesToDraw(forecasts.length)
      .map((move) => `${move},${(100 * depth(forecasts[move]?.[at])).toFixed(1)}`)
      .join(' ')

  function point(event: PointerEvent & { currentTarget: Element }) {
    if (event.buttons === 0) return
    const { left, width } = event.currentTarget.getBoundingClientRect()
    const move = Math.round(((event.clientX - left) / width) * last)
    onpoint(Math.min(Math.max(move, 0), own.length - 1))
  }
</script>

<Section
  title={alone
    ? reviewWords.chart.turns
    : names[player]?.isYou
      ? reviewWords.you.chance
      : reviewWords.chart.chance(names[player]?.name ?? '')}
  estimate={!review.exact}
>
  <div class="chart" style:--own={names[player]?.colour}>
    <div class="ticks" aria-hidden="true">
      {#each ticks as tick (tick)}
        <span>{amount(measure, tick)}</span>
      {/each}
    </div>
    <div class="plot" role="img" aria-label={summary} onpointerdown={point} onpointermove={point}>
      <svg viewBox="0 0 {last} 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="grid" d="M0 0H{last}M0 50H{last}M0 100H{last}" />
        {#if names.length > 2}
          {#each names as { colour }, at (at)}
            {#if at !== player}<polyline stroke={colour} points={lineOf(at)} />{/if}
          {/each}
        {/if}
        <polygon points="0,100 {lineOf(player)} {last},100" />
        <polyline class="own" points={lineOf(player)} />
      </svg>
      {#if cursor}
        <div class="cursor" style:left={percentOf(cursor / last)}>
          <span style:top={percentOf(depth(own[cursor]))}></span>
        </div>
      {/if}
    </div>
    <div class="ends" aria-hidden="true">
      <span>{reviewWords.chart.start}</span>{reviewWords.chart.end}
    </div>
  </div>
  {@render children()}
</Section>

<style>
  .chart {
    display: grid;
    grid-template: clamp(9rem, 22vw, 13rem) auto / auto 1fr;
    gap: 0.375rem 0.5rem;
    padding-top: 0.5rem;
    color: var(--muted);
    font-size: 0.75rem;
  }

  .ticks,
  .ends {
    display: flex;
    justify-content: space-between;
  }

  .ticks {
    flex-direction: column;
    margin: -0.7em 0;
    text-align: right;
  }

  .ends {
    grid-column: 2;
  }

  .plot {
    position: relative;
    touch-action: pan-y pinch-zoom;
    user-select: none;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
  }

  svg * {
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .grid {
    stroke: var(--line);
    stroke-dasharray: 2 5;
  }

  polygon {
    fill: var(--own);
    opacity: 0.13;
  }

  polyline {
    opacity: 0.45;
  }

  .own {
    stroke: var(--own);
    stroke-width: 2.5;
    opacity: 1;
  }

  .cursor {
    position: absolute;
    height: 100%;
    border-left: 1px solid var(--text);
  }

  .cursor span {
    position: absolute;
    padding: 0.25rem;
    border: 2px solid var(--text);
    border-radius: 50%;
    background: var(--own);
    transform: translate(-54%, -50%);
  }
</style>

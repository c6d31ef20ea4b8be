<!-- @component How a figure has moved, oldest first. Up is better. -->
<script lang="ts">
  interface Props {
    values: number[]
    /** The scale covers at least this much, so that a tiny change looks tiny. */
    span: number
    label: string
  }
  const { values, span, label }: Props = $props()

  const points = $derived.by(() => {
    const [low, high] = [Math.min(...values), Math.max(...values)]
    const scale = Math.max(high - low, span)
    return values.map((value, at) => ({
      x: (120 * at) / (values.length - 1),
      y: 18 - (36 * (value - (low + high) / 2)) / scale,
    }))
  })
  const last = $derived(points.at(-1))
</script>

{#if values.length > 1}
  <svg viewBox="-4 -4 128 44" role="img" aria-label={label}>
    <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
    <circle cx={last?.x} cy={last?.y} r="4" />
  </svg>
{/if}

<style>
  svg {
    flex: none;
    width: min(7.5rem, 34vw);
    margin-inline-start: auto;
    fill: var(--accent);
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
</style>

<script lang="ts">
  import { POINT_STEP } from '@tenk/rules'
  import { locale, t } from '../i18n/index.ts'
  import { s } from '../i18n/sheets.ts'
  import Icon from '../ui/Icon.svelte'
  import { nearestPoints, parsePoints, type Range } from './points.ts'

  interface Props {
    label: string
    range: Range
    value: number
    onchange: (value: number) => void
  }
  const { label, range, value, onchange }: Props = $props()

  /** A long range takes long strides. Any multiple of 50 can still be typed. */
  const stride = $derived(range[1] >= 10_000 ? 1000 : range[1] >= 3000 ? 250 : POINT_STEP)
  const shown = (points: number) => (points === 0 ? '' : locale.format.num(points))

  function take(field: HTMLInputElement) {
    const wanted = field.value.trim() === '' ? 0 : parsePoints(field.value)
    const points = nearestPoints(wanted ?? value, range)
    field.value = shown(points)
    onchange(points)
  }
</script>

{#snippet stepper(icon: 'minus' | 'plus', name: string, by: number)}
  {const next = $derived(nearestPoints(value + by, range))}
  <button
    class="button"
    aria-label={name}
    aria-disabled={next === value}
    onclick={() => onchange(next)}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<div class="row">
  {@render stepper('minus', s.rules.less(label), -stride)}
  <input
    class="input number"
    inputmode="numeric"
    aria-label={label}
    placeholder={range[0] === 0 ? t.rules.off : ''}
    value={shown(value)}
    onchange={(event) => take(event.currentTarget)}
  />
  {@render stepper('plus', s.rules.more(label), stride)}
</div>

<style>
  div {
    gap: 0.1875rem;
  }

  button {
    width: 2.125rem;
    padding: 0;
    border-radius: 0.625rem;
  }

  input {
    width: 4.625rem;
    padding: 0;
    font-size: 1rem;
    text-align: center;
  }
</style>

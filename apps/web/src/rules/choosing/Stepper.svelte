<!-- @component A number of points, stepped or typed. What cannot be used stops the form, and says why. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus'
  import Plus from '@lucide/svelte/icons/plus'
  import type { Snippet } from 'svelte'
  import { locale, t } from '../../i18n/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import { nearestPoints, readPoints, type Range } from './points.ts'

  interface Props {
    label: string
    range: Range
    value: number
    onchange: (value: number) => void
    /** What the number means, shown beside it. */
    children: Snippet
  }
  const { label, range, value, onchange, children }: Props = $props()
  const id = $props.id()

  /** What is being typed. It stays for as long as it cannot be used. */
  let typed = $state<string | null>(null)
  /** Half a number is no mistake yet, so a fault waits until the field is left. */
  let finished = $state(false)

  const reading = $derived(typed === null ? null : readPoints(typed, range))
  const fault = $derived(reading?.ok === false ? reading : null)
  const complaint = $derived.by(() => {
    const { faults } = sheetWords.rules
    if (fault?.fault === 'range') return faults.range(range.min, range.max)
    return fault ? (fault.fault === 'step' ? faults.step(range.step) : faults.unreadable) : ''
  })
  /** A long range takes long strides. Any step can still be typed. */
  const stride = $derived(range.max >= 10_000 ? 1000 : range.max >= 3000 ? 250 : range.step)
  const shown = (points: number) => (points === 0 ? t.rules.off : locale.format.num(points))

  function set(points: number) {
    typed = null
    finished = false
    onchange(points)
  }

  function type(text: string) {
    typed = text
    if (reading?.ok) onchange(reading.points)
  }

  function leave() {
    finished = fault !== null
    if (!fault) typed = null
  }
</script>

{#snippet stepper(Icon: typeof Minus, name: string, by: number)}
  {const next = $derived(nearestPoints(value + by, range))}
  <button
    type="button"
    class="button step"
    aria-label={name}
    aria-disabled={next === value}
    onclick={() => set(next)}
  >
    <Icon />
  </button>
{/snippet}

<div class="row line">
  {@render children()}
  <div>
    <div class="row controls">
      {@render stepper(Minus, sheetWords.rules.less(label), -stride)}
      <input
        class="input number"
        inputmode="numeric"
        autocomplete="off"
        aria-label={label}
        aria-describedby="{id}-range {id}-fault"
        aria-invalid={fault !== null}
        placeholder={range.min === 0 ? t.rules.off : ''}
        bind:value={() => typed ?? (value === 0 ? '' : shown(value)), type}
        onblur={leave}
        oninvalid={leave}
        {@attach (input) => input.setCustomValidity(complaint)}
      />
      {@render stepper(Plus, sheetWords.rules.more(label), stride)}
    </div>
    <p class="note range" id="{id}-range">{sheetWords.rules.range(range.min, range.max)}</p>
  </div>
</div>
{#if fault && finished}
  {const nearest = $derived(fault?.nearest)}
  <div class="row line">
    <p class="note fault" id="{id}-fault" role="alert">{complaint}</p>
    {#if nearest !== undefined}
      <button type="button" class="button small" onclick={() => set(nearest ?? value)}>
        {nearest === 0 ? sheetWords.rules.turnOff : sheetWords.rules.use(nearest)}
      </button>
    {/if}
  </div>
{/if}

<style>
  .line {
    flex-wrap: wrap;
    justify-content: flex-end;
  }

  .controls {
    gap: 0.1875rem;
  }

  .step {
    width: min(2.125rem, 15vw);
    padding: 0;
    border-radius: 0.625rem;
  }

  input {
    width: min(4.625rem, 36vw);
    padding: 0;
    font-size: 1rem;
    text-align: center;
  }

  .range {
    margin-top: 0.25rem;
    font-size: 0.75rem;
    text-align: center;
  }

  .fault {
    flex: 1 1 8rem;
    margin: 0.375rem 0;
  }
</style>

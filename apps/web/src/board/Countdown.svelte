<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock'
  import { untrack } from 'svelte'
  import { t } from '../i18n/index.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import type { ClockProps } from './props.ts'

  const { deadline, seconds, warns }: ClockProps = $props()

  const TICK_MS = 200
  const WARNING_SECONDS = 7

  let now = $state(performance.now())
  const remaining = $derived(Math.min(seconds, Math.max(0, (deadline ?? Infinity) - now) / 1000))
  const left = $derived(Math.ceil(remaining))

  $effect(() => {
    const timer = setInterval(() => (now = performance.now()), TICK_MS)
    return () => clearInterval(timer)
  })
  $effect(() => {
    if (left === WARNING_SECONDS)
      untrack(() => warns && announcer.announce(t.table.secondsLeft(left)))
  })
</script>

<div class="bar" style:transform="scaleX({remaining / seconds})"></div>
<p
  class={['number', { late: left <= WARNING_SECONDS }]}
  role="timer"
  aria-label={t.table.secondsLeft(left)}
>
  <Clock />{left}
</p>

<style>
  .bar {
    position: absolute;
    inset: 0 0 auto;
    height: 0.25em;
    background: var(--brass);
    transition: transform 200ms linear;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 4.2em;
    gap: 0.2em;
    padding: 0.35em 0.45em;
    border-radius: 1em;
    background: #0000004d;
    font-size: 0.8125em;
  }

  .late {
    background: var(--alarm);
    color: var(--ink);
  }
</style>

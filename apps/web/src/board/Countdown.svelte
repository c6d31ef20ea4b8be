<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '../i18n/index.ts'
  import Icon from '../ui/Icon.svelte'
  import { announcer } from '../ui/announcer.svelte.ts'

  interface Props {
    /** On the scale of `performance.now()`, which a wrong clock cannot upset. Null while stopped. */
    deadline: number | null
    /** The whole allowance. */
    seconds: number
    mine: boolean
  }
  const { deadline, seconds, mine }: Props = $props()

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
      untrack(() => mine && announcer.announce(t.table.secondsLeft(left)))
  })
</script>

<div class="fuse" style:transform="scaleX({remaining / seconds})"></div>
<p
  class={['number', { late: left <= WARNING_SECONDS }]}
  role="timer"
  aria-label={t.table.secondsLeft(left)}
>
  <Icon name="clock" />{left}
</p>

<style>
  .fuse {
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
    min-width: 4.4em;
    margin-right: 0.5em;
    gap: 0.2em;
    padding: 0.15em 0.45em;
    border-radius: 1em;
    background: var(--ground);
    font-size: 0.8125em;
  }

  .late {
    background: var(--alarm);
    color: var(--ink);
  }
</style>

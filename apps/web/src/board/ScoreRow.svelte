<script lang="ts">
  import { untrack } from 'svelte'
  import { locale } from '../i18n/index.ts'
  import Avatar from '../ui/Avatar.svelte'
  import Name from '../ui/Name.svelte'
  import type { ScoreProps } from './props.ts'
  import CountUp from './throw/CountUp.svelte'

  interface Props extends ScoreProps {
    target: number
    showsHand: boolean
  }
  const { who, score, status, remark, left, hand, target, showsHand }: Props = $props()

  const toMove = $derived(hand !== undefined)
  const fill = (points: number) => `${Math.min(100, (100 * points) / target) - 100}%`

  /** What the score last rose by. It is shown flying in, while the score counts up. */
  let gain = $state.raw<{ points: number }>()
  let counted = untrack(() => score)
  $effect(() => {
    if (score !== counted) gain = score > counted ? { points: score - counted } : undefined
    counted = score
  })

  /** Scrolls the list alone: `scrollIntoView` would move the page too. */
  function keepInView(row: HTMLElement) {
    const list = row.parentElement
    if (!toMove || !list) return
    const { offsetTop, offsetHeight } = row
    const least = offsetTop + offsetHeight - list.clientHeight
    list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, least))
  }
</script>

<li class={{ left }} aria-current={toMove} style:--own={who.colour} {@attach keepInView}>
  <span class="avatar"><Avatar {who} /></span>
  <div class="grow">
    <div class="who"><Name {who} /></div>
    <span class="status clip">{status}</span>
    <span class="number score">
      {#if hand && showsHand}<span class="hand">+{locale.format.num(hand)}</span>{/if}
      <CountUp value={score} ms={750} />
      {#key gain}
        {#if gain}<i data-gain="+{locale.format.num(gain.points)}" aria-hidden="true"></i>{/if}
      {/key}
    </span>
    {#if remark}<p class="remark">{remark}</p>{/if}
    <div class="track">
      <span class="unbanked" style:translate={fill(score + (hand ?? 0))}></span>
      <span style:translate={fill(score)}></span>
    </div>
  </div>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: var(--pad);
    border: 0.125em solid transparent;
    border-radius: 0.8em;
    background: var(--panel);
    line-height: 1.25;
  }

  [aria-current='true'] {
    border-color: var(--accent);
  }

  .avatar {
    display: var(--avatar, block);
  }

  .grow {
    display: grid;
    grid-template:
      'who who score' auto
      'status track track' minmax(0.9em, auto)
      'remark remark remark' auto / minmax(0, max-content) minmax(0, 1fr) auto;
    align-items: center;
  }

  .who {
    display: flex;
    grid-area: who;
    padding-right: 0.3em;
  }

  .status,
  .remark {
    grid-area: status;
    color: var(--muted);
    font-size: 0.8125em;
    line-height: 1.1;
  }

  .status:not(:empty) {
    padding-right: 0.4em;
  }

  .remark {
    grid-area: remark;
  }

  .score {
    position: relative;
    grid-area: score;
  }

  .hand {
    display: var(--avatar, inline);
    color: var(--accent);
    font-size: 0.8125em;
  }

  i {
    position: absolute;
    top: 0;
    right: calc(100% + 0.2em);
    z-index: 1;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--ink);
    font-style: normal;
    visibility: hidden;
    animation: gain 1100ms ease-out;
  }

  i::before {
    content: attr(data-gain);
  }

  @keyframes gain {
    0% {
      visibility: visible;
      opacity: 0;
      transform: translateY(0.9em) scale(0.6);
    }
    18%,
    70% {
      opacity: 1;
      transform: none;
    }
    100% {
      visibility: visible;
      opacity: 0;
      transform: translateX(60%) scale(0.5);
    }
  }

  .left {
    --own: var(--line) !important;
    color: var(--muted);
  }

  .track {
    position: relative;
    grid-area: track;
    height: 0.35em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--raised);
  }

  .track span {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--own);
    transition: translate 750ms ease-out;
  }

  .track .unbanked {
    background: repeating-linear-gradient(120deg, var(--own) 0 0.2em, transparent 0.2em 0.35em);
    transition-duration: 260ms;
  }

  @media (forced-colors: active) {
    [aria-current='false'] {
      border-color: Canvas;
    }
  }
</style>

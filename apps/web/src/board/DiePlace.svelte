<!-- @component One die. What takes the touch stands still, however the die inside it moves. -->
<script lang="ts">
  import { t } from '../i18n/index.ts'
  import Die from '../ui/Die.svelte'
  import { wantsStillness } from '../ui/motion.ts'
  import { middleOf, type Place } from './layout.ts'
  import type { DiceProps, DieProps } from './props.ts'

  interface Props extends DiceProps, DieProps {
    at: number
    place: Place
    /** It lies in the tray, or is on its way there. */
    aside: boolean
    /** It is in the hand, or being thrown. */
    moves: boolean
    /** A cube is drawn in its stead. */
    hidden: boolean
  }
  const { face, state, at, place, aside, moves, hidden, motion, ondie, ...board }: Props = $props()

  const MARKS = { free: 'roll', idle: 'roll', held: 'hold', waiting: 'wait' } as const

  const TRAVEL = { duration: 340, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' }

  const mark = $derived(aside ? 'wait' : MARKS[state])
  const bust = $derived(board.mood === 'bust')
  const isInHand = $derived(moves && motion === 'shaking')

  const label = $derived.by(() => {
    if (face === null) return t.table.unthrown(at + 1)
    const remark = { free: '', held: '', idle: t.table.dieIdle, waiting: t.table.dieWaits }[state]
    return [t.table.die(at + 1, face), board.remark ?? remark].filter(Boolean).join(', ')
  })

  let before: { place: Place; hidden: boolean; isInHand: boolean } | undefined

  /** Carries the die from where it lay, or puts it down again after a roll that was refused. */
  function travel(body: HTMLElement) {
    const was = before
    before = { place, hidden, isInHand }
    if (!was || hidden || wantsStillness()) return
    const [from, to] = [middleOf(was.place), middleOf(place)]
    if (was.hidden) {
      if (was.isInHand) body.animate({ opacity: 0, scale: 1.3, offset: 0 }, TRAVEL)
    } else if (from.x !== to.x || from.y !== to.y) {
      const translate = `${from.x - to.x}px ${from.y - to.y}px`
      body.animate({ translate, scale: was.place.size / place.size, offset: 0 }, TRAVEL)
    }
  }
</script>

{#snippet body()}
  <span class="body" {@attach travel}><Die face={isInHand ? 0 : (face ?? 0)} /></span>
{/snippet}

<div
  class={[
    'place',
    {
      held: state === 'held' && !aside && !moves,
      aside,
      bust,
      cheers: !motion && (board.mood === 'hot' || board.mood === 'win'),
      blank: face === null || isInHand,
      back: state === 'idle' && !moves && !bust,
      hidden,
      refused: board.complaint?.at === at,
      marked: board.tenkWords,
    },
  ]}
  style:transform="translate({place.left}px, {place.top}px)"
  style:width="{place.width}px"
  style:height="{place.height}px"
  style:font-size="{place.size}px"
  style:--tilt="{place.tilt}deg"
  style:--turn={at}
>
  {#if ondie}
    <button
      class="target"
      data-control={at}
      aria-label={label}
      aria-pressed={state === 'held'}
      aria-disabled={!board.live || state === 'waiting'}
      onclick={() => ondie(at)}
    >
      {@render body()}
    </button>
  {:else}
    <div class="target" role="img" aria-label={label}>{@render body()}</div>
  {/if}
  {#if board.showsKeys && board.live && state !== 'waiting'}
    <kbd aria-hidden="true">{at + 1}</kbd>
  {/if}
  {#if board.tenkWords && (aside || !bust)}
    <span class="mark" aria-hidden="true">{t.table.marks[mark]}</span>
  {/if}
</div>

<style>
  .place {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1;
  }

  .target {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    border-radius: 0.24em;
    outline-offset: -2px;
    pointer-events: auto;
  }

  .marked .target {
    padding-bottom: 0.45em;
  }

  .marked.aside .target {
    padding-bottom: 0.75rem;
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  /* A die that travels passes over its neighbours, and must not catch their touches. */
  .body {
    border-radius: 20%;
    transform: rotate(var(--tilt));
    transition:
      transform 160ms cubic-bezier(0.3, 1.8, 0.6, 1),
      opacity 220ms;
    pointer-events: none;
  }

  .hidden :is(.body, .mark, kbd) {
    visibility: hidden;
    transition: none;
  }

  .held .body {
    --ring: 0.07em;
    transform: translateY(-0.05em) rotate(var(--tilt)) scale(1.04);
  }

  .back .body {
    opacity: 0.55;
    transform: rotate(var(--tilt)) scale(0.9);
  }

  .blank .body {
    opacity: 0.42;
    transform: rotate(var(--tilt)) scale(0.9);
  }

  .bust:not(.aside) .body {
    --tint: linear-gradient(150deg, #ffe4de, #efb3a7);
    animation: shake 130ms 2;
  }

  /* What was kept is lost: it topples, one die after another. */
  .bust.aside .body {
    opacity: 0.3;
    transform: translateY(0.14em) rotate(24deg) scale(0.8);
    transition: 300ms calc(160ms + var(--turn) * 50ms) ease-in;
    transition-property: transform, opacity;
  }

  .cheers .body {
    --tint: linear-gradient(150deg, #fff8df 20%, #ffd982);
    animation: hop 460ms calc(var(--turn) * 55ms);
  }

  .refused .body {
    animation: shake 110ms 3;
  }

  .mark {
    position: absolute;
    inset: auto -0.2em 0.06em;
    color: var(--muted);
    font-size: max(0.625rem, 0.15em);
    font-weight: 750;
    letter-spacing: 0.03em;
    line-height: 1.3;
    text-align: center;
    text-transform: uppercase;
  }

  kbd {
    position: absolute;
    top: 0;
    left: 50%;
    padding: 0 0.45em;
    border: 1px solid var(--line);
    border-radius: 0.35em;
    background: var(--ground);
    font: inherit;
    font-size: max(0.625rem, 0.13em);
    font-weight: 700;
    line-height: 1.2;
    transform: translate(-50%, -65%);
  }

  .held .mark {
    color: #fff;
  }

  .aside .mark {
    font-size: 0.4em;
    letter-spacing: 0;
  }

  @media (forced-colors: active) {
    .held .body {
      outline: 0.07em solid Highlight;
    }
  }

  @keyframes shake {
    25% {
      translate: -0.06em;
    }
    75% {
      translate: 0.06em;
    }
  }

  @keyframes hop {
    35% {
      translate: 0 -0.32em;
      scale: 1.16;
      animation-timing-function: ease-in;
    }
    70% {
      translate: 0;
      scale: 0.97;
    }
  }
</style>

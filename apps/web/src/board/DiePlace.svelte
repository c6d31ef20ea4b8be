<!-- @component One die. What takes the touch stands still, however the die inside it moves. -->
<script lang="ts">
  import { t } from '../i18n/index.ts'
  import Die from '../ui/Die.svelte'
  import type { Place } from './layout.ts'
  import type { DiceProps, DieProps } from './props.ts'

  interface Props extends DiceProps, DieProps {
    at: number
    place: Place
    /** Hot dice: a roll throws the kept dice too. */
    allKept: boolean
  }
  const { face, state, at, place, allKept, throwId = 0, motion, ondie, ...board }: Props = $props()

  const MARKS = { free: 'roll', idle: 'roll', held: 'hold', waiting: 'wait' } as const

  const mark = $derived(MARKS[state])
  const tumbling = $derived(motion === 'tumbling' && state !== 'waiting')
  const bust = $derived(board.mood === 'bust' && state !== 'waiting')
  const seed = $derived(throwId * 7 + at * 13)

  const label = $derived.by(() => {
    if (face === null) return t.table.unthrown(at + 1)
    const remark = { free: '', held: '', idle: t.table.dieIdle, waiting: t.table.dieWaits }[state]
    return [t.table.die(at + 1, face), board.remark ?? remark].filter(Boolean).join(', ')
  })
</script>

{#snippet body()}
  <span class="body">
    {#key throwId}<Die face={face ?? 0} {seed} {tumbling} />{/key}
  </span>
{/snippet}

<div
  class={[
    'place',
    {
      held: state === 'held',
      waiting: state === 'waiting',
      bust,
      blank: face === null,
      back: state === 'idle' && !tumbling && !bust,
      shaking: motion === 'shaking' && (mark === 'roll' || allKept),
      refused: board.complaint?.at === at,
      marked: board.tenkWords,
    },
  ]}
  style:transform="translate({place.left}px, {place.top}px)"
  style:width="{place.width}px"
  style:height="{place.height}px"
  style:font-size="{place.size}px"
  style:--tilt="{((seed * 29) % 11) - 5}deg"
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
  {#if board.tenkWords && !bust}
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

  .waiting {
    z-index: 0;
    transition: 280ms ease-in-out;
    transition-property: transform, width, height, font-size;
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
    padding-bottom: max(0.3em, 0.75rem);
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  /* A tumbling die swings over its neighbours, and must not catch their touches. */
  .body {
    border-radius: 20%;
    transform: rotate(var(--tilt));
    transition:
      transform 130ms ease-out,
      opacity 130ms;
    pointer-events: none;
  }

  .held .body {
    box-shadow:
      0 0.03em 0 0.075em var(--brass),
      0 0.26em 0.2em #0006;
    transform: translateY(-0.11em);
  }

  .back .body {
    opacity: 0.55;
    transform: rotate(var(--tilt)) scale(0.88);
  }

  .blank .body {
    opacity: 0.42;
    transform: scale(0.9);
  }

  .waiting .body {
    transform: none;
  }

  .bust {
    --tint: linear-gradient(150deg, #ffe4de, #efb3a7);
  }

  .shaking .body {
    animation: shake 160ms infinite;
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
    transform: translate(-50%, -25%);
  }

  .held .mark {
    color: #fff;
  }

  .waiting .mark {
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
      transform: translateX(-0.05em) rotate(-6deg);
    }
    75% {
      transform: translateX(0.05em) rotate(6deg);
    }
  }
</style>
